#include "model/project.hpp"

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

}  // namespace

const Sheet* Project::findSheet(SheetId id) const { return findPart(sheets, id); }
const Clip* Project::findClip(ClipId id) const { return id == ClipId::None ? nullptr : findPart(clips, id); }

const Clip* Project::findClip(std::string_view name) const {
  const auto found = std::ranges::find_if(clips, [&](const Shared<Clip>& clip) { return clip->name == name; });
  return found == clips.end() ? nullptr : &**found;
}

const Motion& Project::motionOf(const Clip& clip) const {
  const Clip* original = findClip(clip.mirrorOf);
  return original != nullptr ? original->motion : clip.motion;
}

Sheet* Project::editSheet(SheetId id) { return editPart(sheets, id); }
Clip* Project::editClip(ClipId id) { return editPart(clips, id); }

Motion* Project::editMotion(ClipId id) {
  const Clip* clip = findClip(id);
  Clip* owner = editClip(clip != nullptr && clip->mirrorOf != ClipId::None ? clip->mirrorOf : id);
  return owner != nullptr ? &owner->motion : nullptr;
}

std::optional<Rect> cellRect(const Project& project, CellRef cell) {
  const Sheet* sheet = project.findSheet(cell.sheet);
  return sheet != nullptr ? cellRect(*sheet, cell.key) : std::nullopt;
}

Size cellSize(const Project& project, CellRef cell) { return cellSize(*project.findSheet(cell.sheet), cell.key); }

PointF pivotOf(const Project& project, const Motion& motion, const Frame& frame) {
  if (frame.pivot) return *frame.pivot;
  if (motion.pivot) return *motion.pivot;
  const Sheet* sheet = project.findSheet(frame.cell.sheet);
  if (sheet == nullptr) return {};
  if (sheet->pivot) return sheetPivotIn(*sheet, frame.cell.key);
  if (const FreeCell* cell = findFreeCell(*sheet, frame.cell.key); cell != nullptr && cell->pivot) return *cell->pivot;
  const PointF size = toFloat(cellSize(*sheet, frame.cell.key));
  return {size.x / 2, size.y};
}

}  // namespace fb
