#include "edits/mending/nearness.hpp"

#include <fmt/format.h>

#include <array>
#include <set>
#include <utility>

#include "base/box_index.hpp"
#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "edits/cell_edits.hpp"
#include "edits/mending/close_pairs.hpp"
#include "image/ink.hpp"

namespace fb {
namespace {

std::array<int, 4> orderOfRect(Rect rect) { return {rect.y, rect.x, rect.w, rect.h}; }

/// Each cell is traced by itself, so that drawings which touch stay apart where they have been cut apart.
Result<std::vector<Rect>> partsOfCells(const std::vector<MendedCell>& cells, const Bitmap& pixels,
                                       std::size_t mostParts) {
  std::vector<Rect> parts;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const ProgressStage stage = ProgressStage::step(i, cells.size());
    const Rect area = cells[i].ink;
    const Ink ink = measureInkParts(pixels.cropped(area));
    if (ink.tooManyParts || parts.size() + ink.parts.size() > mostParts)
      return fail(fmt::format("has too many patches of ink to regroup: the limit is {}", mostParts));
    for (const InkPart& part : ink.parts) parts.push_back(shifted(part.box, {area.x, area.y}));
  }
  return parts;
}

void dropSetAsideParts(std::vector<Rect>& parts, const std::vector<Rect>& setAside) {
  if (setAside.empty()) return;
  std::vector<Rect> both = parts;
  both.insert(both.end(), setAside.begin(), setAside.end());
  const auto count = static_cast<int>(parts.size());
  forEachClosePair(both, 0, [&](ClosePair pair) {
    if (pair.first < count && pair.second >= count && encloses(both[pair.second], both[pair.first]))
      parts[pair.first] = {};
  });
  std::erase_if(parts, isEmpty<Rect>);
}

/// A part joins the one larger part whose box holds the most of it, if that is nearly all.
std::vector<Rect> withInnerPartsJoined(const std::vector<Rect>& parts) {
  std::vector<std::pair<float, int>> holders(parts.size(), {0, -1});
  forEachClosePair(parts, 0, [&](ClosePair pair) {
    const bool firstIsLarger = areaOf(parts[pair.first]) >= areaOf(parts[pair.second]);
    const int outer = firstIsLarger ? pair.first : pair.second, inner = firstIsLarger ? pair.second : pair.first;
    const float shared = areaOf(intersection(parts[outer], parts[inner]));
    if (4 * shared >= 3 * areaOf(parts[inner])) holders[inner] = std::max(holders[inner], {shared, outer});
  });
  BoxGroups groups(parts);
  for (int i = 0; i < std::ssize(parts); ++i) {
    if (holders[i].second >= 0) groups.join(i, holders[i].second);
  }
  return groups.boxes();
}

/// No join makes a box reach over what is set aside.
std::vector<Rect> joinedWithin(const std::vector<Rect>& boxes, int nearness, const std::vector<Rect>& setAside,
                               const BoxIndex& asideIndex) {
  BoxGroups groups(boxes);
  forEachClosePair(boxes, nearness, [&](ClosePair pair) {
    const Rect a = groups.boxOf(pair.first), b = groups.boxOf(pair.second);
    const auto isNewlyCovered = [&](int i) { return !overlap(setAside[i], a) && !overlap(setAside[i], b); };
    if (std::ranges::none_of(asideIndex.overlapping(united(a, b)), isNewlyCovered))
      groups.join(pair.first, pair.second);
  });
  return groups.boxes();
}

std::vector<Shared<std::vector<Rect>>> joinedAtEachNearness(std::vector<Rect> boxes,
                                                            const std::vector<Rect>& setAside) {
  const BoxIndex asideIndex(setAside);
  std::vector<Shared<std::vector<Rect>>> all;
  all.emplace_back(std::move(boxes));
  for (int nearness = 1; nearness <= NearnessGroups::widestGap; ++nearness) {
    Shared<std::vector<Rect>> drawings = all.back();
    if (auto joined = joinedWithin(*drawings, nearness, setAside, asideIndex); joined.size() < drawings->size())
      drawings = std::move(joined);
    all.push_back(std::move(drawings));
  }
  return all;
}

}  // namespace

Result<NearnessGroups> NearnessGroups::measure(const Sheet& sheet, const Bitmap& pixels, std::span<const CellKey> only,
                                               std::size_t mostParts) {
  NearnessGroups groups;
  groups.cells_ = only.empty() ? cellsToMend(sheet, pixels) : measureCells(sheet, pixels, only);
  std::erase_if(groups.cells_, [](const MendedCell& cell) { return isEmpty(cell.ink); });
  auto parts = partsOfCells(groups.cells_, pixels, mostParts);
  if (!parts) return std::unexpected(parts.error());
  dropSetAsideParts(*parts, sheet.setAside);
  groups.drawings_ = joinedAtEachNearness(withInnerPartsJoined(*parts), sheet.setAside);
  std::vector<Rect> inks;
  std::ranges::transform(groups.cells_, std::back_inserter(inks), &MendedCell::ink);
  groups.joinedCells_ = joinedAtEachNearness(std::move(inks), sheet.setAside);
  std::pair<std::size_t, std::size_t> fewest;
  for (int nearness = 0; nearness <= widestGap; ++nearness) {
    if (nearness > 0 && groups.drawings_[nearness].sharesWith(groups.drawings_[nearness - 1])) continue;
    const Recut recut = groups.recutInto(*groups.drawings_[nearness]);
    const std::pair changes{std::max(recut.removed.size(), recut.added.size()), recut.removed.size()};
    if (nearness > 0 && changes >= fewest) continue;
    fewest = changes;
    groups.resting_ = nearness;
  }
  return groups;
}

Recut NearnessGroups::recutAt(int nearness) const {
  nearness = std::clamp(nearness, 0, widestGap);
  if (nearness == resting_) return {};
  return recutInto(*(nearness < resting_ ? drawings_ : joinedCells_)[nearness]);
}

Recut NearnessGroups::recutInto(const std::vector<Rect>& boxes) const {
  std::set<std::array<int, 4>> drawings;
  for (const Rect drawing : boxes) drawings.insert(orderOfRect(drawing));
  Recut recut;
  for (const MendedCell& cell : cells_) {
    if (drawings.erase(orderOfRect(cell.ink)) == 0) recut.removed.push_back(cell.key);
  }
  for (const auto& [y, x, w, h] : drawings) recut.added.push_back({x, y, w, h});
  return recut;
}

}  // namespace fb
