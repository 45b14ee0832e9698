#include "import/like/other_facing.hpp"

#include <bitset>
#include <set>

#include "base/cancellation.hpp"
#include "edits/art_facing.hpp"

namespace fb {
namespace {

PointF acrossCell(const Project& project, CellRef cell, PointF point) {
  return {toFloat(cellSize(project, cell)).x - point.x, point.y};
}

/// A sheet's pivot stays if a clip that does not turn stands on it.
void mirrorSheetPivots(Project& project) {
  std::set<SheetId> staying;
  for (const Shared<Clip>& clip : project.clips) {
    if (isDrawnAsArtFaces(project, *clip)) continue;
    for (const Frame& frame : clip->motion.frames) staying.insert(frame.cell.sheet);
  }
  for (Shared<Sheet>& shared : project.sheets) {
    if (!shared->pivot || staying.contains(shared->id)) continue;
    Sheet& sheet = shared.edit();
    if (sheet.grid && sheet.pivotFrom == PointF{}) {
      sheet.pivot->x = toFloat(sheet.grid->cell).x - sheet.pivot->x;
    } else {
      sheet.pivot->x = 0 - sheet.pivot->x;
      sheet.pivotFrom.x = 1 - sheet.pivotFrom.x;
    }
  }
}

void mirrorMarksInCell(const Project& project, Frame& frame) {
  for (flipbook::Box& box : frame.boxes) box.rect.x = acrossCell(project, frame.cell, {box.rect.x + box.rect.w, 0}).x;
  for (FramePoint& point : frame.points) {
    point.at = acrossCell(project, frame.cell, point.at);
    point.angle = 0 - point.angle;  // A plain minus would store -0.
  }
  frame.move.x = 0 - frame.move.x;
}

Project mirroredInCells(const Project& taken) {
  Project turned = taken;
  mirrorSheetPivots(turned);
  for (Shared<Clip>& clip : turned.clips) {
    if (clip->motion.frames.empty() || !isDrawnAsArtFaces(taken, *clip)) continue;
    const Motion was = clip->motion;
    Motion& motion = clip.edit().motion;
    if (motion.pivot) motion.pivot = acrossCell(taken, motion.frames.front().cell, *motion.pivot);
    for (Frame& frame : motion.frames) {
      // A free cell's own pivot was found in the new art.
      const bool isPlaced = frame.pivot || was.pivot || taken.findSheet(frame.cell.sheet)->pivot;
      const PointF pivot = acrossCell(taken, frame.cell, pivotOf(taken, was, frame));
      if (frame.pivot || (isPlaced && pivotOf(turned, motion, frame) != pivot)) frame.pivot = pivot;
      mirrorMarksInCell(taken, frame);
    }
  }
  return turned;
}

template <class T>
void replaceIfUnchanged(T& now, const T& from, const T& to) {
  if (now == from) now = to;
}

template <class T>
void replaceEachUnchanged(std::vector<T>& now, const std::vector<T>& from, const std::vector<T>& to) {
  for (T& mark : now) {
    if (const auto found = std::ranges::find(from, mark); found != from.end()) mark = to[found - from.begin()];
  }
}

/// A clip that has since been given a sheet of the model's own shows art that has not turned.
bool showsSharedSheet(const Motion& motion, const Project& taken) {
  return !motion.frames.empty() && taken.findSheet(motion.frames.front().cell.sheet) == nullptr;
}

/// `from` and `to` have the same frames.
void turnUnchangedData(Motion& motion, const Motion& from, const Motion& to) {
  replaceIfUnchanged(motion.pivot, from.pivot, to.pivot);
  const IdIndex<FrameId> places(from.frames);
  for (Frame& frame : motion.frames) {
    const auto place = places.find(frame.id);
    if (!place || from.frames[*place].cell.sheet != frame.cell.sheet) continue;
    const Frame &was = from.frames[*place], &turned = to.frames[*place];
    replaceIfUnchanged(frame.pivot, was.pivot, turned.pivot);
    replaceIfUnchanged(frame.move, was.move, turned.move);
    replaceEachUnchanged(frame.boxes, was.boxes, turned.boxes);
    replaceEachUnchanged(frame.points, was.points, turned.points);
  }
}

constexpr int outlineSide = 16;
using CellOutline = std::bitset<static_cast<std::size_t>(outlineSide) * outlineSide>;

CellOutline outlineOfCell(const Project& project, const SheetPixels& pixels, CellRef cell, bool mirrored) {
  CellOutline outline;
  const auto rect = cellRect(project, cell);
  const BitmapRef bitmap = pixels.contains(cell.sheet) ? pixels.at(cell.sheet) : nullptr;
  if (!rect || !bitmap) return outline;
  const auto sample = [](int index, int length) { return ((2 * index) + 1) * length / (2 * outlineSide); };
  for (int i = 0; i < outlineSide * outlineSide; ++i) {
    const int x = sample(i % outlineSide, rect->w);
    const Rect pixel{rect->x + (mirrored ? rect->w - 1 - x : x), rect->y + sample(i / outlineSide, rect->h), 1, 1};
    outline[i] = hasInk(*bitmap, pixel);
  }
  return outline;
}

}  // namespace

void turnLikeCharacter(Project& project, const Project& taken) {
  const Project mirrored = mirroredInCells(taken);
  const bool turnsBack = project.facesLeft != taken.facesLeft;
  const Project &from = turnsBack ? mirrored : taken, &to = turnsBack ? taken : mirrored;
  for (std::size_t i = 0; i < from.sheets.size(); ++i) {
    const Sheet &was = *from.sheets[i], &turned = *to.sheets[i];
    Sheet* sheet = project.editSheet(was.id);
    if (sheet == nullptr || sheet->pivot != was.pivot || sheet->pivotFrom != was.pivotFrom) continue;
    sheet->pivot = turned.pivot;
    sheet->pivotFrom = turned.pivotFrom;
  }
  for (std::size_t i = 0; i < from.clips.size(); ++i) {
    Clip* clip = isDrawnAsArtFaces(taken, *taken.clips[i]) ? project.editClip(taken.clips[i]->id) : nullptr;
    if (clip == nullptr) continue;
    const bool isShared = showsSharedSheet(clip->motion, taken);
    if (!isShared) turnUnchangedData(clip->motion, from.clips[i]->motion, to.clips[i]->motion);
    // `setFacesLeft` turns the clips that look right, whatever their art, and no others.
    if (isMeantToLookLeft(project, *clip) != isShared) clip->motion.flipX = !clip->motion.flipX;
  }
  setFacesLeft(project, !project.facesLeft);
}

bool seemsToFaceOtherWay(const Project& made, const SheetPixels& pixels, const Project& model,
                         const SheetPixels& modelPixels) {
  std::size_t ink = 0, differAsDrawn = 0, differMirrored = 0;
  for (std::size_t i = 0; i < model.clips.size(); ++i) {
    if (!isDrawnAsArtFaces(model, *model.clips[i])) continue;
    const std::vector<Frame>& frames = model.clips[i]->motion.frames;
    for (std::size_t j = 0; j < frames.size(); ++j) {
      checkpoint(1024);
      const CellRef cell = made.clips[i]->motion.frames[j].cell;
      const CellOutline models = outlineOfCell(model, modelPixels, frames[j].cell, false);
      const CellOutline own = outlineOfCell(made, pixels, cell, false);
      if (models.none() || own.none()) continue;
      ink += models.count();
      differAsDrawn += (models ^ own).count();
      differMirrored += (models ^ outlineOfCell(made, pixels, cell, true)).count();
    }
  }
  return differAsDrawn * 10 > ink && differMirrored * 2 < differAsDrawn;
}

}  // namespace fb
