#include "revision/matching_likeness.hpp"

#include <numeric>

#include "base/cancellation.hpp"

namespace fb {
namespace {

std::array<int, 4> premultiplied(Rgba pixel) {
  return {pixel.r * pixel.a / 255, pixel.g * pixel.a / 255, pixel.b * pixel.a / 255, pixel.a};
}

/// `beyond` is the new ink, in thumbnail pixels, that lies outside what is compared.
float thumbnailDistance(std::span<const Rgba> a, std::span<const Rgba> b, float beyond) {
  int differing = 0, inked = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    const auto x = premultiplied(a[i]);
    const auto y = premultiplied(b[i]);
    int gap = 0;
    for (std::size_t channel = 0; channel < 4; ++channel) gap = std::max(gap, std::abs(x[channel] - y[channel]));
    const int weight = std::max(x[3], y[3]);
    differing += std::min(weight, 2 * gap);
    inked += weight;
  }
  const float all = static_cast<float>(inked) + (255 * beyond);
  return all > 0 ? (static_cast<float>(differing) + (255 * beyond)) / all : 1;
}

int inkOutside(const Bitmap& sheet, Rect ink, Rect area) {
  if (intersection(ink, area) == ink) return 0;
  int count = 0;
  for (int y = ink.y; y < ink.y + ink.h; ++y) {
    checkpoint(ink.w);
    for (int x = ink.x; x < ink.x + ink.w; ++x) count += sheet.at(x, y).a > 127 && !contains(area, Point{x, y}) ? 1 : 0;
  }
  return count;
}

/// A touch-up moves some edges of the ink; the old drawing lines up with those that it left alone.
std::vector<Point> cornersToTry(Rect old, Rect found) {
  std::vector<Point> corners;
  const auto add = [&](Point corner) {
    if (std::ranges::find(corners, corner) == corners.end()) corners.push_back(corner);
  };
  add({old.x, old.y});
  for (const int y : {found.y + found.h - old.h, found.y}) {
    for (const int x : {found.x, found.x + found.w - old.w}) add({x, y});
  }
  return corners;
}

bool isScaledCopy(Rect old, Rect found) {
  const PointF ratio{static_cast<float>(found.w) / static_cast<float>(old.w),
                     static_cast<float>(found.h) / static_cast<float>(old.h)};
  return std::abs(std::log(ratio.x * ratio.y)) > 0.2F && std::abs(std::log(ratio.x / ratio.y)) < 0.25F;
}

}  // namespace

Likeness likenessOf(const Fingerprint& old, const Bitmap& sheet, Rect cell, const Fingerprint& found) {
  Likeness best;
  if (old.isBlank() || found.isBlank()) return best;
  const Size size = thumbnailSize(old.ink);
  const Rect ink{cell.x + found.ink.x, cell.y + found.ink.y, found.ink.w, found.ink.h};
  const float shrink = static_cast<float>(size.w * size.h) / (toFloat(old.ink).w * toFloat(old.ink).h);
  for (const Point corner : cornersToTry(old.ink, found.ink)) {
    const Rect area{cell.x + corner.x, cell.y + corner.y, old.ink.w, old.ink.h};
    const float beyond = static_cast<float>(inkOutside(sheet, ink, area)) * shrink;
    const float distance = thumbnailDistance(old.thumbnail, thumbnailOf(sheet, cell, area, size), beyond);
    if (distance < best.distance) best = {distance, corner};
  }
  if (old.cell != found.cell && isScaledCopy(old.ink, found.ink)) {
    // Resampling blurs every edge, so the distance of a scaled copy is discounted.
    const float distance = thumbnailDistance(old.thumbnail, thumbnailOf(sheet, cell, ink, size), 0) * 0.6F;
    if (distance < best.distance) best = {distance, {found.ink.x, found.ink.y}, true};
  }
  if (old.outline != 0 && old.outline == found.outline) {
    best = {std::min(best.distance, 0.08F + (best.distance / 20)), {found.ink.x, found.ink.y}};
  }
  return best;
}

LookalikeIndex::Entry LookalikeIndex::entryOf(int cell, const Fingerprint& print) {
  const Bitmap small = thumbnailBitmap(print);
  Entry entry{.cell = cell};
  std::size_t next = 0;
  for (const Rgba pixel : thumbnailOf(small, small.bounds(), small.bounds(), {6, 6})) {
    for (const int channel : premultiplied(pixel)) entry.blur[next++] = static_cast<std::uint8_t>(channel);
  }
  entry.weight = std::accumulate(entry.blur.begin(), entry.blur.end(), 0);
  return entry;
}

void LookalikeIndex::add(int cell, const Fingerprint& print) { entries_.push_back(entryOf(cell, print)); }

void LookalikeIndex::finish() { std::ranges::stable_sort(entries_, {}, &Entry::weight); }

std::vector<int> LookalikeIndex::nearest(const Fingerprint& print, std::size_t count) const {
  constexpr std::ptrdiff_t reach = 600;
  checkpoint(16 * reach);
  const Entry wanted = entryOf(0, print);
  const auto middle = std::ranges::lower_bound(entries_, wanted.weight, {}, &Entry::weight) - entries_.begin();
  std::vector<std::pair<int, int>> gaps;
  for (auto i = std::max<std::ptrdiff_t>(0, middle - reach); i < std::min(std::ssize(entries_), middle + reach); ++i) {
    int gap = 0;
    for (std::size_t k = 0; k < wanted.blur.size(); ++k) gap += std::abs(wanted.blur[k] - entries_[i].blur[k]);
    gaps.emplace_back(gap, entries_[i].cell);
  }
  count = std::min(count, gaps.size());
  std::ranges::partial_sort(gaps, gaps.begin() + static_cast<std::ptrdiff_t>(count));
  std::vector<int> cells(count);
  for (std::size_t i = 0; i < count; ++i) cells[i] = gaps[i].second;
  return cells;
}

}  // namespace fb
