#include "edits/ground_contact.hpp"

#include <climits>

#include "base/cancellation.hpp"
#include "edits/root_motion.hpp"

namespace fb {
namespace {

constexpr int solidAlpha = 160;  // A soft shadow under the feet is fainter.
/// A column counts half for each such share of the character's height that it is above the ground.
constexpr double halvingHeight = 1 / 50.0;
constexpr double mostHalvings = 4;
constexpr double weakestShift = 0.08;
constexpr std::size_t shiftsKept = 6;

/// The lowest solid pixel of each column of a drawing, relative to the pivot.
struct Underside {
  std::vector<Point> pixels;
  int top = INT_MAX, bottom = INT_MIN;
};

Underside undersideOf(const Project& project, const SheetPixels& pixels, const Clip& clip, const Frame& frame) {
  const auto cell = cellRect(project, frame.cell);
  const auto found = pixels.find(frame.cell.sheet);
  if (!cell || found == pixels.end() || !found->second) return {};
  const Rect ink = inkBounds(*found->second, *cell);
  const PointF pivot = PointF{cell->x - 0.5F, cell->y - 0.5F} + pivotOf(project, project.motionOf(clip), frame);
  const PointF way = asShown(project, clip, frame, {1, 1});
  Underside underside;
  for (int x = ink.x; x < ink.x + ink.w; ++x) {
    checkpoint(ink.h);
    std::optional<Point> lowest;
    for (int y = ink.y; y < ink.y + ink.h; ++y) {
      if (found->second->at(x, y).a < solidAlpha) continue;
      const Point at = floored({(x - pivot.x) * way.x, (y - pivot.y) * way.y});
      if (!lowest || at.y > lowest->y) lowest = at;
      underside.top = std::min(underside.top, at.y);
    }
    if (!lowest) continue;
    underside.pixels.push_back(*lowest);
    underside.bottom = std::max(underside.bottom, lowest->y);
  }
  std::ranges::sort(underside.pixels, {}, &Point::x);
  return underside;
}

template <class Number>
Number atShareOfSorted(std::vector<Number> numbers, double share) {
  const auto found = numbers.begin() + static_cast<std::ptrdiff_t>(static_cast<double>(numbers.size()) * share);
  std::ranges::nth_element(numbers, found);
  return *found;
}

/// Returns the middle of each stretch that is higher than the two entries on either side of it.
std::vector<int> peaksOfOverlap(const std::vector<double>& overlaps) {
  constexpr double tie = 1e-9;
  const auto at = [&](int index) { return index >= 0 && index < std::ssize(overlaps) ? overlaps[index] : 0; };
  std::vector<int> peaks;
  for (int first = 0; first < std::ssize(overlaps);) {
    int last = first;
    while (last + 1 < std::ssize(overlaps) && std::abs(overlaps[last + 1] - overlaps[first]) <= tie) ++last;
    if (overlaps[first] + tie >= std::max({at(first - 2), at(first - 1), at(last + 1), at(last + 2)}))
      peaks.push_back((first + last) / 2);
    first = last + 1;
  }
  return peaks;
}

}  // namespace

GroundContact::GroundContact(const Project& project, const SheetPixels& pixels, const Clip& clip) {
  std::vector<Underside> undersides;
  std::vector<int> bottoms, tops;
  for (const Frame& frame : project.motionOf(clip).frames) {
    undersides.push_back(undersideOf(project, pixels, clip, frame));
    if (undersides.back().pixels.empty()) continue;
    bottoms.push_back(undersides.back().bottom);
    tops.push_back(undersides.back().top);
  }
  soles_.resize(undersides.size());
  if (bottoms.empty()) return;
  // The ground is not simply the lowest ink, as a toe may dip below it. Nor is it the pivot, which may be anywhere.
  const int ground = atShareOfSorted(bottoms, 2 / 3.0);
  height_ = std::max(1, ground + 1 - atShareOfSorted(tops, 0));
  const double halving = std::max(0.6, height_ * halvingHeight);
  std::vector<double> sizes;
  for (std::size_t i = 0; i < undersides.size(); ++i) {
    for (const Point pixel : undersides[i].pixels) {
      const double halvings = (std::max(ground, undersides[i].bottom) - pixel.y) / halving;
      if (halvings <= mostHalvings) soles_[i].push_back({pixel.x, std::exp2(-halvings)});
    }
    if (!soles_[i].empty()) sizes.push_back(overlap(soles_[i], soles_[i]));
  }
  usualSole_ = atShareOfSorted(sizes, 0.5);
}

double GroundContact::overlap(const Sole& a, const Sole& b) {
  double sum = 0;
  for (const Touch& touch : a) {
    const auto other = std::ranges::lower_bound(b, touch.x, {}, &Touch::x);
    if (other != b.end() && other->x == touch.x) sum += touch.weight * other->weight;
  }
  return sum;
}

std::vector<FootShift> GroundContact::shiftsBetween(int from, int to) const {
  const Sole& before = soles_[from];
  const Sole& after = soles_[to];
  if (before.empty() || after.empty()) return {};
  const int least = before.front().x - after.back().x;
  std::vector<double> overlaps(before.back().x - after.front().x - least + 1);
  for (const Touch& a : before) {
    checkpoint(after.size());
    for (const Touch& b : after) overlaps[a.x - b.x - least] += a.weight * b.weight / usualSole_;
  }
  std::vector<FootShift> shifts;
  for (const int peak : peaksOfOverlap(overlaps)) {
    // No step is longer than half the character's height.
    if (overlaps[peak] > weakestShift && std::abs(least + peak) <= height_ / 2)
      shifts.push_back({least + peak, overlaps[peak]});
  }
  std::ranges::stable_sort(shifts, std::greater(), &FootShift::strength);
  shifts.resize(std::min(shifts.size(), shiftsKept));
  for (FootShift& shift : shifts) shift.strength = std::min(1.0, shift.strength);
  return shifts;
}

bool GroundContact::standsStill(int from, int to) const {
  const Sole& a = soles_[from];
  const Sole& b = soles_[to];
  if (a.empty() || b.empty() || overlap(a, b) < 0.97 * std::max(overlap(a, a), overlap(b, b))) return false;
  const std::vector<FootShift> shifts = shiftsBetween(from, to);
  return !shifts.empty() && shifts.front().by == 0;
}

}  // namespace fb
