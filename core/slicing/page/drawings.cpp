#include "slicing/page/drawings.hpp"

#include "base/box_index.hpp"
#include "slicing/page/grouping.hpp"

namespace fb {
namespace {

/// The log odds that a pair needs in each of the first rounds. Later rounds ask only for better than even.
constexpr std::array oddsByRound{5.f, 4.f, 3.f, 3.f, 2.f, 2.f, 1.f, 1.f};
constexpr std::size_t mostRounds = 18;

struct JudgedPair {
  float odds;
  int lesser, greater;
};

/// A figure may have a shadow or a weapon beside it, but many solid bodies of like size are frames. Without this rule,
/// one wrong join can draw in a whole block of them.
bool wouldGatherFrames(const Piece& lesser, const Piece& greater) {
  constexpr int smallestBody = 150;
  constexpr float mostBodies = 3.2f;
  const auto [least, most] = std::minmax(lesser.body, greater.body);
  return least >= smallestBody && 3 * least >= most && lesser.pixels + greater.pixels > mostBodies * most;
}

/// Each group joins at most one other, and one that has been joined stays, so that no chain forms within a round.
void joinPairs(Grouping& grouping, const std::vector<JudgedPair>& surestFirst, float leastOdds) {
  std::vector<bool> hasGrown(grouping.count()), hasJoined(grouping.count());
  for (const auto [odds, lesser, greater] : surestFirst) {
    if (odds < leastOdds) break;
    if (hasGrown[lesser] || hasJoined[lesser] || hasJoined[greater]) continue;
    grouping.join(greater, lesser, odds);
    hasGrown[greater] = true;
    hasJoined[lesser] = true;
  }
}

}  // namespace

Pieces withoutInnerSpecks(Pieces pieces) {
  constexpr int speckDivisor = 12;
  const std::vector<Piece> all = pieces.pieces;
  const BoxIndex index(boxesOf(all));
  Grouping grouping(std::move(pieces));
  for (int speck = 0; speck < std::ssize(all); ++speck) {
    int holder = -1;
    for (const int other : index.overlapping(all[speck].box)) {
      if (all[other].pixels / speckDivisor < all[speck].pixels || !encloses(all[other].box, all[speck].box)) continue;
      if (holder < 0 || all[other].pixels > all[holder].pixels) holder = other;
    }
    // The largest holder is itself no speck, as whatever held it would hold this one too.
    if (holder >= 0) grouping.join(holder, speck, Piece::sureOdds);
  }
  return grouping.regroup();
}

std::vector<Piece> joinIntoDrawings(Pieces pieces, const Ink& ink, const PairJudge& judge) {
  Grouping grouping(pieces);
  for (std::size_t round = 0;; ++round) {
    std::vector<JudgedPair> pairs;
    for (const Neighbours& pair : findNeighbours(pieces, ink)) {
      const float odds = judge(pieces.pieces, pair);
      for (const int piece : {pair.lesser, pair.greater}) {
        pieces.pieces[piece].strongestPull = std::max(pieces.pieces[piece].strongestPull, std::min(odds, 0.f));
      }
      if (odds > 0 && (pair.touch || !wouldGatherFrames(pieces.pieces[pair.lesser], pieces.pieces[pair.greater]))) {
        pairs.push_back({odds, pair.lesser, pair.greater});
      }
    }
    if (pairs.empty() || round >= mostRounds) return std::move(pieces.pieces);
    std::ranges::stable_sort(pairs, std::greater{}, &JudgedPair::odds);
    while (round < oddsByRound.size() && pairs.front().odds < oddsByRound[round]) ++round;
    joinPairs(grouping, pairs, round < oddsByRound.size() ? oddsByRound[round] : 0);
    grouping.returnStrayPieces();
    pieces = grouping.regroup();
  }
}

}  // namespace fb
