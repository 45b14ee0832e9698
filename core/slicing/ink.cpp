#include "slicing/ink.hpp"

#include <numeric>
#include <utility>

#include "base/cancellation.hpp"

namespace fb {
namespace {

struct InkRun {
  int start, end, part;
};

/// A union-find of ink parts. When two parts join, the earlier one absorbs the later.
class GrowingParts {
 public:
  int add() {
    owners_.push_back(static_cast<int>(parts_.size()));
    parts_.emplace_back();
    return owners_.back();
  }

  bool isFull() const { return parts_.size() >= maxInkParts; }

  int owner(int part) {
    while (owners_[part] != part) part = owners_[part] = owners_[owners_[part]];
    return part;
  }

  int join(int a, int b) {
    const auto [first, second] = std::minmax({owner(a), owner(b)});
    if (first != second) {
      owners_[second] = first;
      grow(first, std::exchange(parts_[second], {}));
    }
    return first;
  }

  void grow(int part, InkPart more) {
    parts_[part] = {united(parts_[part].box, more.box), parts_[part].pixels + more.pixels};
  }

  std::vector<InkPart> finish() {
    std::erase_if(parts_, [](const InkPart& part) { return part.pixels == 0; });
    return std::move(parts_);
  }

 private:
  std::vector<int> owners_;
  std::vector<InkPart> parts_;
};

void findRuns(std::span<const Rgba> row, std::vector<InkRun>& runs) {
  const auto inked = [](Rgba pixel) { return pixel.a != 0; };
  runs.clear();
  for (auto at = std::find_if(row.begin(), row.end(), inked); at != row.end();) {
    checkpoint(4);
    const auto end = std::find_if_not(at, row.end(), inked);
    runs.push_back({static_cast<int>(at - row.begin()), static_cast<int>(end - row.begin()), -1});
    at = std::find_if(end, row.end(), inked);
  }
}

}  // namespace

Ink measureInk(const Bitmap& sheet) {
  Ink ink;
  for (auto* counts : {&ink.columns.pixels, &ink.columns.joined}) counts->resize(sheet.width() + 1);
  for (auto* counts : {&ink.rows.pixels, &ink.rows.joined}) counts->resize(sheet.height() + 1);
  GrowingParts parts;
  std::vector<InkRun> above, runs;
  for (int y = 0; y < sheet.height(); ++y) {
    reportDone(y, sheet.height(), sheet.width());
    findRuns({&sheet.at(0, y), static_cast<std::size_t>(sheet.width())}, runs);
    auto first = above.begin();
    for (InkRun& run : runs) {
      checkpoint(4);
      while (first != above.end() && first->end < run.start) ++first;
      for (auto other = first; other != above.end() && other->start <= run.end; ++other) {
        ink.rows.joined[y] += std::min(run.end, other->end) - std::max(run.start, other->start);
        if (ink.tooManyParts) continue;
        run.part = run.part < 0 ? parts.owner(other->part) : parts.join(run.part, other->part);
      }
      const int length = run.end - run.start;
      const Rect box{run.start, y, length, 1};
      ink.bounds = united(ink.bounds, box);
      if (run.part < 0 && parts.isFull()) ink.tooManyParts = true;
      if (!ink.tooManyParts) {
        if (run.part < 0) run.part = parts.add();
        parts.grow(run.part, {box, length});
      }
      ink.rows.pixels[y] += length;
      // Columns hold changes for now, and are summed below.
      ++ink.columns.pixels[run.start];
      --ink.columns.pixels[run.end];
      ++ink.columns.joined[run.start + 1];
      --ink.columns.joined[run.end];
    }
    std::swap(above, runs);
  }
  for (auto* changes : {&ink.columns.pixels, &ink.columns.joined}) {
    std::partial_sum(changes->begin(), changes->end(), changes->begin());
  }
  for (InkProfile* profile : {&ink.columns, &ink.rows}) {
    profile->before.resize(profile->pixels.size());
    std::exclusive_scan(profile->pixels.begin(), profile->pixels.end(), profile->before.begin(), 0);
  }
  if (!ink.tooManyParts) ink.parts = parts.finish();
  return ink;
}

}  // namespace fb
