#include "import/like/cell_pairing.hpp"

#include "base/text.hpp"

namespace fb {
namespace {

std::vector<CellKey> cellsInOrder(const Sheet& sheet) {
  std::vector<CellKey> keys(cellCount(sheet));
  for (int number = 0; number < std::ssize(keys); ++number) keys[number] = cellByNumber(sheet, number);
  return keys;
}

}  // namespace

PointF CellScale::operator()(PointF point) const {
  return {static_cast<float>(1.0 * point.x * to.w / from.w), static_cast<float>(1.0 * point.y * to.h / from.h)};
}

RectF CellScale::operator()(RectF rect) const {
  const PointF corner = (*this)(PointF{rect.x, rect.y}), size = (*this)(PointF{rect.w, rect.h});
  return {corner.x, corner.y, size.x, size.y};
}

bool CellScale::scalesLike(const CellScale& other) const {
  return std::int64_t{to.w} * other.from.w == std::int64_t{other.to.w} * from.w &&
         std::int64_t{to.h} * other.from.h == std::int64_t{other.to.h} * from.h;
}

CellPairing::CellPairing(const ModelSheet& model, Sheet& sheet, const Bitmap& pixels)
    : model_(model.sheet), sheet_(sheet) {
  if (model_.grid && sheet.grid) {
    commonScale_ = CellScale{model_.grid->cell, sheet.grid->cell};
    addFreeCells(sheet);
    return;
  }
  if (!pairByName()) pairByNumber(model, pixels);
  if (pairs_.empty()) return;
  const CellScale first = scaleOf(pairs_.begin()->first);
  if (std::ranges::all_of(pairs_, [&](const auto& pair) { return scaleOf(pair.first).scalesLike(first); }))
    commonScale_ = first;
}

void CellPairing::addFreeCells(Sheet& sheet) {
  const Grid &from = *model_.grid, &to = *sheet.grid;
  const CellScale pitches{{from.cell.w + from.spacing.x, from.cell.h + from.spacing.y},
                          {to.cell.w + to.spacing.x, to.cell.h + to.spacing.y}};
  for (const FreeCell& cell : model_.freeCells) {
    const Rect old = cell.rect;
    const Point at = rounded(pitches(toFloat(Point{old.x, old.y}) - toFloat(from.offset)) + toFloat(to.offset));
    const Point size = rounded((*commonScale_)(toFloat(Size{old.w, old.h})));
    const Rect rect = intersection(Rect{at.x, at.y, size.x, size.y}, Rect{0, 0, sheet.size.w, sheet.size.h});
    if (isEmpty(rect)) continue;
    sheet.freeCells.push_back({cell.id, rect, cell.pivot.transform(*commonScale_)});
    pairs_[freeKey(cell.id)] = freeKey(cell.id);
  }
  indexFreeCells(sheet);
}

/// With names to go by, a frame that is added or missing does not shift the frames after it.
bool CellPairing::pairByName() {
  if (!isLooseFrames(model_) || !isLooseFrames(sheet_)) return false;
  const auto byName = [](const Sheet& sheet) {
    Path root = sheet.freeCells.front().file.parent_path();
    for (const FreeCell& cell : sheet.freeCells) {
      while (root.has_relative_path() && std::ranges::mismatch(root, cell.file).in1 != root.end())
        root = root.parent_path();
    }
    std::map<std::string, CellKey> keys;
    for (const FreeCell& cell : sheet.freeCells)
      keys[lowerAscii(utf8(relativePath(cell.file, root).replace_extension()))] = freeKey(cell.id);
    return keys;
  };
  const std::map<std::string, CellKey> own = byName(sheet_);
  for (const auto& [name, key] : byName(model_)) {
    if (const auto same = own.find(name); same != own.end()) pairs_[key] = same->second;
  }
  // Equal counts with some names apart are more likely numbered from another start.
  const std::size_t wanted = model_.freeCells.size(), there = sheet_.freeCells.size();
  if (pairs_.size() != std::min(wanted, there)) pairs_.clear();
  return !pairs_.empty();
}

void CellPairing::pairByNumber(const ModelSheet& model, const Bitmap& pixels) {
  std::vector<CellKey> from = cellsInOrder(model_), to = cellsInOrder(sheet_);
  std::vector<CellKey> inkedFrom = from, inkedTo = to;
  std::erase_if(inkedFrom, [&](CellKey key) { return !model.inked.contains(key); });
  std::erase_if(inkedTo, [&](CellKey key) { return !hasInk(pixels, cellRect(sheet_, key).value_or(Rect{})); });
  // The empty cells that fill up a grid's rows have no counterparts among frames.
  if (model_.grid && to.size() < from.size()) from = inkedFrom;
  if (sheet_.grid && to.size() > from.size() && inkedTo.size() >= inkedFrom.size()) {
    from = inkedFrom;
    to = inkedTo;
  }
  for (std::size_t i = 0; i < std::min(from.size(), to.size()); ++i) pairs_[from[i]] = to[i];
}

CellKey CellPairing::counterpart(CellKey key) const {
  if (const auto paired = pairs_.find(key); paired != pairs_.end()) return paired->second;
  if (model_.grid && sheet_.grid && key.row >= 0) return key;
  return {CellKey::lostRow, cellNumber(model_, key).value_or(0) + 1};
}

CellScale CellPairing::scaleOf(CellKey key) const {
  if (commonScale_) return *commonScale_;
  const auto paired = pairs_.find(key);
  return paired == pairs_.end() ? CellScale{} : CellScale{cellSize(model_, key), cellSize(sheet_, paired->second)};
}

}  // namespace fb
