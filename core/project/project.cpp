#include "project.hpp"

#include "ids.hpp"

namespace fb {
namespace {

template <class T, class Id>
const T* findPart(const std::vector<Shared<T>>& parts, Id id) {
  const auto found = findById(parts, id);
  return found == parts.end() ? nullptr : &**found;
}

template <class T, class Id>
T* editPart(std::vector<Shared<T>>& parts, Id id) {
  const auto found = findById(parts, id);
  return found == parts.end() ? nullptr : &found->edit();
}

bool hasCell(const Sheet& sheet, CellKey key) {
  if (!sheet.grid) return false;
  return contains(Rect{0, 0, sheet.grid->columns(sheet.size), sheet.grid->rows(sheet.size)},
                  Point{key.column, key.row});
}

}  // namespace

const Sheet* Project::findSheet(SheetId id) const { return findPart(sheets, id); }
const Clip* Project::findClip(ClipId id) const { return id == ClipId::None ? nullptr : findPart(clips, id); }

const Clip* Project::findClip(std::string_view name) const {
  const auto found = std::ranges::find_if(clips, [&](const Shared<Clip>& clip) { return clip->name == name; });
  return found == clips.end() ? nullptr : &**found;
}

const Motion& Project::motionOf(const Clip& clip) const {
  const Clip* source = findClip(clip.mirrorOf);
  return source != nullptr ? source->motion : clip.motion;
}

Sheet* Project::editSheet(SheetId id) { return editPart(sheets, id); }
Clip* Project::editClip(ClipId id) { return editPart(clips, id); }

Motion* Project::editMotion(ClipId id) {
  const Clip* clip = findClip(id);
  Clip* owner = editClip(clip != nullptr && clip->mirrorOf != ClipId::None ? clip->mirrorOf : id);
  return owner != nullptr ? &owner->motion : nullptr;
}

std::optional<Rect> cellRect(const Sheet& sheet, CellKey key) {
  if (!hasCell(sheet, key)) return std::nullopt;
  return sheet.grid->rect(key.column, key.row);
}

std::optional<Rect> cellRect(const Project& project, CellRef cell) {
  const Sheet* sheet = project.findSheet(cell.sheet);
  return sheet != nullptr ? cellRect(*sheet, cell.key) : std::nullopt;
}

Size cellSize(const Sheet& sheet, CellKey /*key*/) { return sheet.grid ? sheet.grid->cell : sheet.size; }

std::optional<CellKey> cellAt(const Sheet& sheet, Point pixel) {
  const auto cell = sheet.grid ? sheet.grid->cellAt(sheet.size, pixel) : std::nullopt;
  if (!cell) return std::nullopt;
  return CellKey{.row = cell->y, .column = cell->x};
}

int cellCount(const Sheet& sheet) {
  return sheet.grid ? sheet.grid->columns(sheet.size) * sheet.grid->rows(sheet.size) : 0;
}

CellKey cellByNumber(const Sheet& sheet, int number) {
  const int columns = std::max(1, sheet.grid ? sheet.grid->columns(sheet.size) : 0);
  return {.row = number / columns, .column = number % columns};
}

std::optional<int> cellNumber(const Sheet& sheet, CellKey key) {
  if (!hasCell(sheet, key)) return std::nullopt;
  return (key.row * sheet.grid->columns(sheet.size)) + key.column;
}

PointF pivotOf(const Project& project, const Motion& motion, const Frame& frame) {
  if (frame.pivot) return *frame.pivot;
  if (motion.pivot) return *motion.pivot;
  const Sheet* sheet = project.findSheet(frame.cell.sheet);
  if (sheet == nullptr) return {};
  const PointF size = toFloat(cellSize(*sheet, frame.cell.key));
  return sheet->pivot.value_or(PointF{size.x / 2, size.y});
}

}  // namespace fb
