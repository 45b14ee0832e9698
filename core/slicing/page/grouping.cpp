#include "slicing/page/grouping.hpp"

#include <map>
#include <numeric>

#include "base/box_index.hpp"
#include "base/cancellation.hpp"
#include "base/union_find.hpp"

namespace fb {

Grouping::Grouping(Pieces pieces) : all_(std::move(pieces)) {
  for (int i = 0; i < std::ssize(all_.pieces); ++i) groups_.push_back({i});
}

Rect Grouping::boxOf(const Members& members) const {
  checkpoint(members.size());
  Rect box;
  for (const int member : members) box = united(box, all_.pieces[member].box);
  return box;
}

int Grouping::pixelsOf(const Members& members) const {
  return std::accumulate(members.begin(), members.end(), 0,
                         [&](int sum, int i) { return sum + all_.pieces[i].pixels; });
}

void Grouping::join(int kept, int other, float odds) {
  if (odds < Piece::sureOdds && 4 * pixelsOf(groups_[other]) > pixelsOf(groups_[kept])) {
    Piece& first = all_.pieces[groups_[other].front()];
    first.weakestJoin = std::min(first.weakestJoin, odds);
  }
  groups_[kept].insert(groups_[kept].end(), groups_[other].begin(), groups_[other].end());
  groups_[other].clear();
}

void Grouping::returnStrayPieces() {
  std::vector<Rect> boxes(groups_.size());
  std::ranges::transform(groups_, boxes.begin(), [&](const Members& members) { return boxOf(members); });
  const BoxIndex index(boxes);
  for (int from = 0; from < std::ssize(groups_); ++from) {
    if (groups_[from].size() < 2) continue;
    for (const int to : index.overlapping(boxes[from])) {
      if (to == from || !overlap(boxes[from], boxes[to])) continue;
      Members staying, moving;
      for (const int member : groups_[from]) {
        (shareIn(all_.pieces[member].box, widened(boxes[to], 1)) > 0.5f ? moving : staying).push_back(member);
      }
      const Rect shrunk = boxOf(staying), grown = united(boxes[to], boxOf(moving));
      if (3 * pixelsOf(moving) > std::min(pixelsOf(staying), pixelsOf(groups_[to])) || overlap(shrunk, grown)) continue;
      groups_[from] = std::move(staying);
      groups_[to].insert(groups_[to].end(), moving.begin(), moving.end());
      boxes[from] = shrunk;
      boxes[to] = grown;
    }
  }
}

Pieces Grouping::regroup() {
  std::erase(groups_, Members{});
  Pieces joined{std::vector<Piece>(groups_.size())};
  std::vector<int> groupOf(all_.pieces.size());
  for (int group = 0; group < std::ssize(groups_); ++group) {
    checkpoint(32 * groups_[group].size());
    for (const int member : groups_[group]) {
      joined.pieces[group].add(all_.pieces[member]);
      groupOf[member] = group;
    }
  }
  UnionFind bodies(all_.pieces.size());
  std::map<std::pair<int, int>, Contact> contacts;
  for (const Contact& contact : all_.contacts) {
    const auto [a, b] = std::minmax({groupOf[contact.a], groupOf[contact.b]});
    if (a == b) {
      bodies.join(contact.a, contact.b);
      continue;
    }
    Contact& sum = contacts[{a, b}];
    sum = {a, b, sum.length + contact.length, sum.flow + contact.flow};
  }
  for (const auto& [pair, contact] : contacts) joined.contacts.push_back(contact);
  std::vector<int> bodyPixels(all_.pieces.size());
  for (int i = 0; i < std::ssize(all_.pieces); ++i) {
    const Piece& piece = all_.pieces[i];
    int& body = joined.pieces[groupOf[i]].body;
    // A piece that has been grouped before knows its body. Any other is all body.
    body = std::max(body, bodyPixels[bodies.owner(i)] += piece.body > 0 ? piece.body : piece.pixels);
  }
  return joined;
}

}  // namespace fb
