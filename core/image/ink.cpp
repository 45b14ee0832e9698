#include "image/ink.hpp"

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

/// Returns the first run of ink at or after `from`, which is empty if there is none.
InkRun nextRun(std::span<const Rgba> row, int from) {
  const auto inked = [](Rgba pixel) { return pixel.a != 0; };
  const auto start = std::find_if(row.begin() + from, row.end(), inked);
  const auto end = std::find_if_not(start, row.end(), inked);
  return {static_cast<int>(start - row.begin()), static_cast<int>(end - row.begin()), -1};
}

/// Finds the bounds and the parts. Each run goes to `count`, with its row and its pixels that have ink just above
/// them, and that returns whether to go on.
template <class Count>
void traceInk(const Bitmap& sheet, Ink& ink, Count count) {
  GrowingParts parts;
  std::vector<InkRun> above, runs;
  for (int y = 0; y < sheet.height(); ++y) {
    reportDone(y, sheet.height(), sheet.width());
    const std::span row(&sheet.at(0, y), sheet.width());
    auto first = above.begin();
    runs.clear();
    for (InkRun run = nextRun(row, 0); run.start < run.end; run = nextRun(row, run.end)) {
      checkpoint(8);
      int joined = 0;
      while (first != above.end() && first->end < run.start) ++first;
      for (auto other = first; other != above.end() && other->start <= run.end; ++other) {
        joined += std::min(run.end, other->end) - std::max(run.start, other->start);
        if (!ink.tooManyParts) run.part = run.part < 0 ? parts.owner(other->part) : parts.join(run.part, other->part);
      }
      const Rect box{run.start, y, run.end - run.start, 1};
      ink.bounds = united(ink.bounds, box);
      if (run.part < 0 && parts.isFull()) ink.tooManyParts = true;
      if (!ink.tooManyParts) {
        if (run.part < 0) run.part = parts.add();
        parts.grow(run.part, {box, box.w});
      }
      if (!count(run, y, joined)) return;
      if (y + 1 < sheet.height()) runs.push_back(run);
    }
    std::swap(above, runs);
  }
  if (!ink.tooManyParts) ink.parts = parts.finish();
}

}  // namespace

Ink measureInk(const Bitmap& sheet) {
  Ink ink;
  for (auto* counts : {&ink.columns.pixels, &ink.columns.joined}) counts->resize(sheet.width() + 1);
  for (auto* counts : {&ink.rows.pixels, &ink.rows.joined}) counts->resize(sheet.height() + 1);
  traceInk(sheet, ink, [&](InkRun run, int y, int joined) {
    ink.rows.pixels[y] += run.end - run.start;
    ink.rows.joined[y] += joined;
    // Columns hold changes for now, and are summed below.
    ++ink.columns.pixels[run.start];
    --ink.columns.pixels[run.end];
    ++ink.columns.joined[run.start + 1];
    --ink.columns.joined[run.end];
    return true;
  });
  for (auto* changes : {&ink.columns.pixels, &ink.columns.joined}) {
    std::partial_sum(changes->begin(), changes->end(), changes->begin());
  }
  for (InkProfile* profile : {&ink.columns, &ink.rows}) {
    profile->before.resize(profile->pixels.size());
    std::exclusive_scan(profile->pixels.begin(), profile->pixels.end(), profile->before.begin(), 0);
  }
  return ink;
}

Ink measureInkParts(const Bitmap& sheet) {
  Ink ink;
  traceInk(sheet, ink, [&](InkRun /*run*/, int /*y*/, int /*joined*/) { return !ink.tooManyParts; });
  return ink;
}

bool hasInkOnAllEdges(const Bitmap& pixels, Rect box) {
  return hasInk(pixels, {box.x, box.y, box.w, 1}) && hasInk(pixels, {box.x, box.y + box.h - 1, box.w, 1}) &&
         hasInk(pixels, {box.x, box.y, 1, box.h}) && hasInk(pixels, {box.x + box.w - 1, box.y, 1, box.h});
}

}  // namespace fb
