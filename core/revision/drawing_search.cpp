#include "revision/drawing_search.hpp"

#include <set>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "image/fingerprinting.hpp"
#include "image/ink.hpp"
#include "slicing/detect.hpp"

namespace fb {
namespace {

Point shiftOfInk(Rect cell, const Fingerprint& print, Rect ink) {
  if (print.isUsed()) return {ink.x - print.ink.x - cell.x, ink.y - print.ink.y - cell.y};
  // Where an unused drawing lay in its cell is not remembered, so it stands on the bottom centre.
  return {ink.x - ((cell.w - ink.w) / 2) - cell.x, ink.y - (cell.h - ink.h) - cell.y};
}

/// Compares one pixel of the thumbnail, which rules out most places for a hundredth of the cost of a hash.
bool hasSameMiddle(const Bitmap& pixels, Rect ink, const Fingerprint& print) {
  const Size size = thumbnailSize(print.ink);
  const Point at{size.w / 2, size.h / 2};
  const Point from{at.x * ink.w / size.w, at.y * ink.h / size.h};
  const Rect block{ink.x + from.x, ink.y + from.y, ((at.x + 1) * ink.w / size.w) - from.x,
                   ((at.y + 1) * ink.h / size.h) - from.y};
  return thumbnailOf(pixels, ink, block, {1, 1}).front() == print.thumbnail[(at.y * size.w) + at.x];
}

struct SampledCell {
  Rect rect;
  const Fingerprint* print = nullptr;
  double weight = 0;
};

/// Only a used drawing remembers where it lay in its cell, so those weigh as much as the others, however few they are.
std::vector<SampledCell> sampleOfCells(const Sheet& old) {
  std::vector<SampledCell> sample;
  for (const bool used : {true, false}) {
    std::vector<SampledCell> all;
    for (const auto& [key, print] : *old.drawings) {
      const auto rect = cellRect(old, key);
      if (rect && !print.isBlank() && print.isUsed() == used) all.push_back({*rect, &print});
    }
    const std::size_t count = std::min<std::size_t>(all.size(), 24);
    for (std::size_t i = 0; i < count; ++i) {
      sample.push_back(all[i * all.size() / count]);
      sample.back().weight = 1 / static_cast<double>(count);
    }
  }
  return sample;
}

/// From 0 to 1: most for the same pixels, less for the same outline, and least for ink of about the same bounds.
double fitOfShift(const std::vector<SampledCell>& sample, const Bitmap& pixels, Point shift) {
  double fit = 0, weights = 0;
  for (const auto& [rect, print, weight] : sample) {
    weights += weight;
    const Fingerprint found = hashesOf(pixels, shifted(rect, shift));
    const bool isInPlace = !print->isUsed() || found.ink == print->ink;
    if (isInPlace && found.hash == print->hash) {
      fit += weight;
    } else if (isInPlace && found.outline != 0 && found.outline == print->outline) {
      fit += 0.8 * weight;
    } else if (print->isUsed()) {
      const Rect shared = intersection(found.ink, print->ink), both = united(found.ink, print->ink);
      fit += 0.3 * weight * shared.w * shared.h / std::max(1.0, 1.0 * both.w * both.h);
    }
  }
  return fit / weights;
}

}  // namespace

const Fingerprint* inkedFingerprint(const Sheet& sheet, CellKey key) {
  const auto print = sheet.drawings->find(key);
  return print == sheet.drawings->end() || print->second.isBlank() ? nullptr : &print->second;
}

bool holdsDrawing(const Bitmap& pixels, Rect cell, const Fingerprint& print) {
  const Fingerprint found = colourHashOf(pixels, cell);
  return found.hash == print.hash && (!print.isUsed() || found.ink == print.ink);
}

DrawingSearch::DrawingSearch(const Bitmap& pixels, const Bitmap& unclaimed)
    : pixels_(pixels), workLeft_(30'000'000 + (std::int64_t{16} * pixels.width() * pixels.height())) {
  std::set<std::array<int, 4>> seen;
  const auto add = [&](Rect box) {
    if (!seen.insert({box.x, box.y, box.w, box.h}).second) return;
    patches_.push_back(box);
    byHash_.emplace(colourHashOf(pixels, box).hash, box);
  };
  for (const Rect island : findIslands(unclaimed)) add(island);
  constexpr int speck = 4;
  for (const InkPart& part : measureInkParts(unclaimed).parts) {
    if (part.pixels > speck) add(part.box);
  }
}

bool DrawingSearch::isCopyAt(Rect ink, const Fingerprint& print) {
  const std::int64_t area = std::int64_t{ink.w} * ink.h;
  workLeft_ -= 32 + (area / 100);
  if (intersection(ink, pixels_.bounds()) != ink) return false;
  if (print.thumbnail.empty() ? !hasInkOnAllEdges(pixels_, ink) : !hasSameMiddle(pixels_, ink, print)) return false;
  workLeft_ -= area / 4;
  const Fingerprint found = colourHashOf(pixels_, ink);
  return found.hash == print.hash && found.ink == Rect{0, 0, ink.w, ink.h};
}

void DrawingSearch::slideAlong(Rect patch, Size ink, const Fingerprint& print, bool cornersOnly,
                               std::vector<Rect>& copies) {
  const Point spare{patch.w - ink.w, patch.h - ink.h};
  const Point first{patch.x + std::min(0, spare.x), patch.y + std::min(0, spare.y)};
  const Point reach{std::abs(spare.x), std::abs(spare.y)};
  for (int y = 0; y <= reach.y && workLeft_ > 0; y += cornersOnly ? std::max(1, reach.y) : 1) {
    const bool slides = !cornersOnly && (y == 0 || y == reach.y);
    for (int x = 0; x <= reach.x; x += slides ? 1 : std::max(1, reach.x)) {
      const Rect place{first.x + x, first.y + y, ink.w, ink.h};
      if (isCopyAt(place, print)) copies.push_back(place);
    }
  }
}

std::vector<Point> DrawingSearch::shiftsToCopies(Rect cell, const Fingerprint& print) {
  std::vector<Rect> copies;
  for (auto [copy, end] = byHash_.equal_range(print.hash); copy != end; ++copy) copies.push_back(copy->second);
  checkpoint(64 + copies.size());
  const Size ink = print.isUsed() ? Size{print.ink.w, print.ink.h} : Size{cell.w, cell.h};
  for (const bool cornersOnly : {true, false}) {
    if (!copies.empty() || workLeft_ <= 0) break;
    workLeft_ -= std::ssize(patches_);
    for (const Rect patch : patches_) {
      if (2 * patch.w >= ink.w || 2 * patch.h >= ink.h) slideAlong(patch, ink, print, cornersOnly, copies);
    }
  }
  std::vector<Point> shifts;
  shifts.reserve(copies.size());
  for (const Rect copy : copies) shifts.push_back(shiftOfInk(cell, print, copy));
  return shifts;
}

std::vector<Point> DrawingSearch::shiftsToSameSize(Rect cell, const Fingerprint& print) const {
  const Size ink = print.isUsed() ? Size{print.ink.w, print.ink.h} : Size{cell.w, cell.h};
  std::vector<Point> shifts;
  for (const Rect patch : patches_) {
    if (Size{patch.w, patch.h} == ink) shifts.push_back(shiftOfInk(cell, print, patch));
  }
  return shifts;
}

Point commonShift(const Sheet& old, const Bitmap& pixels) {
  const std::vector<SampledCell> sample = sampleOfCells(old);
  if (sample.empty()) return {};
  constexpr double certain = 0.7;
  Point best;
  double bestFit = fitOfShift(sample, pixels, best);
  std::set<std::pair<int, int>> tried{{0, 0}};
  const auto consider = [&](Point shift) {
    if (bestFit >= certain || !tried.emplace(shift.x, shift.y).second) return;
    const double fit = fitOfShift(sample, pixels, shift);
    if (fit <= (1.2 * bestFit) + 0.01) return;
    best = shift;
    bestFit = fit;
  };
  const Point grown{pixels.width() - old.size.w, pixels.height() - old.size.h};
  for (const int y : {0, grown.y, grown.y / 2}) {
    for (const int x : {0, grown.x, grown.x / 2}) consider({x, y});
  }
  if (bestFit >= certain) return best;

  DrawingSearch search(pixels, pixels);
  constexpr std::size_t few = 6;
  for (std::size_t i = 0; i < sample.size() && bestFit < certain; i += 1 + (sample.size() / few)) {
    std::vector<Point> shifts = search.shiftsToCopies(sample[i].rect, *sample[i].print);
    if (shifts.empty()) shifts = search.shiftsToSameSize(sample[i].rect, *sample[i].print);
    for (const Point shift : std::span(shifts).first(std::min(few, shifts.size()))) consider(shift);
  }
  return best;
}

}  // namespace fb
