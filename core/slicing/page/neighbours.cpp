#include "slicing/page/neighbours.hpp"

#include <map>

#include "base/box_index.hpp"
#include "base/cancellation.hpp"
#include "slicing/page/measures.hpp"

namespace fb {
namespace {

constexpr std::size_t nearestConsidered = 4;
constexpr int farAway = 1000;
/// Counts stop here, so that a very large sheet is judged as a crowded one is.
constexpr int manyPieces = 60;

/// Tallies the pieces by size, to tell how usual a size is on this sheet.
class SizeCensus {
 public:
  explicit SizeCensus(const std::vector<Piece>& pieces) {
    for (const Piece& piece : pieces) ++counts_[binOf(piece.box.w)][binOf(piece.box.h)];
  }

  /// Pieces within about a fifth of that width and height.
  int countLike(Rect box) const {
    int count = 0;
    for (int w = binOf(box.w) - 1; w <= binOf(box.w) + 1; ++w) {
      for (int h = binOf(box.h) - 1; h <= binOf(box.h) + 1; ++h) count += counts_[w][h];
    }
    return std::min(count, manyPieces);
  }

 private:
  static constexpr int bins = 64;
  static int binOf(int length) { return std::min(bins - 2, static_cast<int>(7 * std::log(length + 2.f)) - 6); }

  std::array<std::array<int, bins>, bins> counts_{};
};

float diameterOf(Rect box) { return std::sqrt(areaOf(box)); }

/// What is known of all the pieces, and of what lies round each.
class Surroundings {
 public:
  Surroundings(const Pieces& all, const Ink& ink)
      : pieces_(all.pieces), ink_(ink), index_(boxesOf(pieces_)), census_(pieces_) {
    for (int i = 0; i < std::ssize(pieces_); ++i) nearest_.push_back(index_.nearest(i, nearestConsidered));
    measureSheet();
  }

  const std::vector<int>& nearestTo(int piece) const { return nearest_[piece]; }

  Evidence evidenceOn(int lesser, int greater, Contact contact) const {
    Evidence evidence;
    evidence.reserve(80);
    addSizes(evidence, pieces_[lesser], pieces_[greater]);
    addPlacing(evidence, pieces_[lesser].box, pieces_[greater].box);
    addInk(evidence, pieces_[lesser], pieces_[greater], contact);
    addOthers(evidence, lesser, greater);
    addHistory(evidence, pieces_[lesser], pieces_[greater]);
    addMass(evidence, pieces_[lesser], pieces_[greater]);
    evidence.insert(evidence.end(), ofSheet_.begin(), ofSheet_.end());
    return evidence;
  }

 private:
  /// The median over the pieces, in which large ones count for more, but one huge one does not decide alone.
  template <class Measure>
  float typical(Measure measure) const {
    std::vector<std::pair<float, float>> values;
    values.reserve(pieces_.size());
    for (int i = 0; i < std::ssize(pieces_); ++i) values.emplace_back(measure(i), std::pow(pieces_[i].pixels, 0.75f));
    return weightedMedian(std::move(values));
  }

  void measureSheet() {
    width_ = typical([&](int i) { return pieces_[i].box.w; });
    height_ = typical([&](int i) { return pieces_[i].box.h; });
    gap_ = typical([&](int i) { return gapToOthers(i, i); });
    typicalPixels_ = typical([&](int i) { return pieces_[i].pixels; });
    std::vector<Rect> largest(std::min<std::size_t>(3, pieces_.size()));
    std::ranges::partial_sort_copy(boxesOf(pieces_), largest, std::greater{}, areaOf, areaOf);
    thirdLargestArea_ = areaOf(largest.back());
    float covered = 0, specks = 0, bodies = 0;
    for (const Piece& piece : pieces_) {
      covered += areaOf(piece.box) / areaOf(ink_.bounds);
      ++(10.f * piece.pixels < typicalPixels_ ? specks : bodies);
    }
    ofSheet_ = {std::clamp(covered, 0.2f, 1.5f), logRatio(specks + 1, bodies),
                std::log(std::min<float>(bodies, manyPieces)), std::log1p(gap_),
                logRatio(gap_ + 1, std::sqrt(width_ * height_))};
  }

  /// A piece that has outgrown the others through doubtful joins is likely several drawings already.
  void addHistory(Evidence& evidence, const Piece& lesser, const Piece& greater) const {
    evidence.insert(evidence.end(), {lesser.weakestJoin, greater.weakestJoin, 1.f * lesser.body / lesser.pixels,
                                     1.f * greater.body / greater.pixels, logRatio(lesser.body, greater.body),
                                     logRatio(areaOf(lesser.box), thirdLargestArea_),
                                     logRatio(areaOf(united(lesser.box, greater.box)), thirdLargestArea_)});
  }

  static void addMass(Evidence& evidence, const Piece& a, const Piece& b) {
    const auto separation = [](const Moments& one, const Moments& other) {
      return std::abs(one.centre() - other.centre()) / (one.deviation() + other.deviation());
    };
    const float across = separation(a.across, b.across), down = separation(a.down, b.down);
    const auto spread = [](const Piece& piece) { return piece.across.deviation() * piece.down.deviation(); };
    evidence.insert(evidence.end(), {std::log1p(std::max(across, down)), std::log1p(std::min(across, down)),
                                     logRatio(a.opacity(), b.opacity()), logRatio(spread(a), areaOf(a.box)),
                                     logRatio(spread(b), areaOf(b.box))});
  }

  /// To the nearest piece that is no speck beside it, leaving out `except`.
  int gapToOthers(int piece, int except) const {
    int gap = 0;
    for (const int other : nearest_[piece]) {
      gap = std::max(0, clearanceBetween(pieces_[piece].box, pieces_[other].box));
      if (other != except && 8 * pieces_[other].pixels >= pieces_[piece].pixels) return gap;
    }
    return nearest_[piece].size() < nearestConsidered ? farAway : gap;
  }

  void addSizes(Evidence& evidence, const Piece& lesser, const Piece& greater) const {
    const Rect a = lesser.box, b = greater.box, both = united(a, b);
    const float usual = std::sqrt(width_ * height_);
    evidence.insert(
        evidence.end(),
        {std::log(static_cast<float>(std::min(lesser.pixels, 400))), std::log(std::min(diameterOf(b), 100.f)),
         logRatio(lesser.pixels, greater.pixels), logRatio(diameterOf(a), usual), logRatio(diameterOf(b), usual),
         logRatio(both.w, width_), logRatio(both.h, height_), logRatio(areaOf(both), areaOf(a) + areaOf(b)),
         logRatio(areaOf(both), areaOf(b)), std::abs(logRatio(a.w, a.h)), std::abs(logRatio(b.w, b.h)),
         std::abs(logRatio(both.w, both.h)), std::log(static_cast<float>(census_.countLike(a))),
         std::log(static_cast<float>(census_.countLike(b))), std::log1p(static_cast<float>(census_.countLike(both)))});
  }

  /// How much ink the best line between two boxes would cut, all the way across the sheet, beside an average line.
  static float costOfLineBetween(const InkProfile& profile, Rect a, Rect b) {
    const int from = std::min(rightOf(a), rightOf(b)), to = std::max(a.x, b.x);
    if (to < from) return 1;
    const int least = *std::min_element(profile.joined.begin() + from, profile.joined.begin() + to + 1);
    const int start = std::min(a.x, b.x), end = std::max(rightOf(a), rightOf(b));
    const float mean = static_cast<float>(profile.before[end] - profile.before[start]) / (end - start);
    return std::sqrt(std::min(1.f, least / mean));
  }

  void addPlacing(Evidence& evidence, Rect a, Rect b) const {
    const bool stacked = gapDown(a, b) > gapAcross(a, b);
    const float inside = shareIn(a, b);
    // From here on the two stand side by side.
    if (stacked) {
      a = transposed(a);
      b = transposed(b);
    }
    const int gap = gapAcross(a, b);
    const auto apart = static_cast<float>(std::max(0, gap));
    const int edgesApart = std::min(std::abs(a.y - b.y), std::abs(bottomOf(a) - bottomOf(b)));
    evidence.insert(evidence.end(), {asNumber(stacked), std::sqrt(inside), std::log1p(std::max(0.f, -1.f * gap)),
                                     std::log1p(apart), asNumber(gap == 0), logRatio(apart + 1, diameterOf(a)),
                                     logRatio(apart + 1, diameterOf(b)), logRatio(apart + 1, gap_ + 1),
                                     std::clamp(-1.f * gapDown(a, b) / a.h, -1.f, 1.f), std::abs(logRatio(a.w, b.w)),
                                     std::abs(logRatio(a.h, b.h)), std::log1p(static_cast<float>(edgesApart)),
                                     costOfLineBetween(stacked ? ink_.rows : ink_.columns, a, b)});
  }

  void addInk(Evidence& evidence, const Piece& lesser, const Piece& greater, Contact contact) const {
    const auto opacity = [](const Piece& piece) { return piece.opacity() / piece.pixels; };
    const float flowPerPixel = contact.flow / std::max(1, contact.length);
    evidence.insert(evidence.end(), {lesser.pixels / areaOf(lesser.box), greater.pixels / areaOf(greater.box),
                                     opacity(lesser), opacity(greater), colourLikeness(lesser, greater),
                                     asNumber(contact.length > 0), std::log1p(contact.flow), std::sqrt(flowPerPixel),
                                     std::sqrt(std::min(1.f, flowPerPixel / opacity(lesser))),
                                     std::sqrt(std::min(3.f, contact.length / diameterOf(lesser.box))),
                                     std::log(0.002f + (contact.flow / std::sqrt(lesser.opacity() * opacity(lesser)))),
                                     logRatio(lesser.pixels, typicalPixels_)});
  }

  void addOthers(Evidence& evidence, int lesser, int greater) const {
    const Piece &a = pieces_[lesser], &b = pieces_[greater];
    const Rect both = united(a.box, b.box);
    float sliced = 0, swallowed = 0;
    for (const int other : index_.overlapping(both)) {
      if (other == lesser || other == greater) continue;
      const Rect box = pieces_[other].box;
      const float share = shareIn(box, both);
      const float newly = std::max(0.f, share - shareIn(box, a.box) - shareIn(box, b.box));
      (share < 0.9f ? sliced : swallowed) += newly * pieces_[other].pixels;
    }
    int largestNear = b.pixels;
    for (const int piece : {lesser, greater}) {
      for (const int other : nearest_[piece]) largestNear = std::max(largestNear, pieces_[other].pixels);
    }
    const float gap = std::max(0, clearanceBetween(a.box, b.box)) + 1.f;
    const auto rank = std::ranges::find(nearest_[lesser], greater) - nearest_[lesser].begin();
    const auto against = [&](float pixels) { return std::sqrt(std::min(2.f, pixels / (a.pixels + b.pixels))); };
    evidence.insert(evidence.end(), {against(sliced), against(swallowed), logRatio(largestNear, b.pixels),
                                     logRatio(gap, gapToOthers(lesser, greater) + 1),
                                     logRatio(gap, gapToOthers(greater, lesser) + 1), static_cast<float>(rank)});
  }

  const std::vector<Piece>& pieces_;
  const Ink& ink_;
  BoxIndex index_;
  SizeCensus census_;
  std::vector<std::vector<int>> nearest_;
  float width_ = 1, height_ = 1, gap_ = 0, typicalPixels_ = 1;  ///< Of the typical piece.
  float thirdLargestArea_ = 1;
  Evidence ofSheet_;
};

}  // namespace

std::vector<Neighbours> findNeighbours(const Pieces& pieces, const Ink& ink) {
  if (pieces.pieces.size() < 2) return {};
  const Surroundings surroundings(pieces, ink);
  std::map<std::pair<int, int>, Contact> pairs;
  for (const Contact& contact : pieces.contacts) pairs[std::minmax(contact.a, contact.b)] = contact;
  for (int piece = 0; piece < std::ssize(pieces.pieces); ++piece) {
    for (const int other : surroundings.nearestTo(piece)) pairs.try_emplace(std::minmax(piece, other));
  }
  std::vector<Neighbours> neighbours;
  neighbours.reserve(pairs.size());
  for (const auto& [pair, contact] : pairs) {
    checkpoint(2000);
    auto [greater, lesser] = pair;
    if (pieces.pieces[lesser].pixels > pieces.pieces[greater].pixels) std::swap(lesser, greater);
    neighbours.push_back({lesser, greater, contact.length > 0, surroundings.evidenceOn(lesser, greater, contact)});
  }
  return neighbours;
}

}  // namespace fb
