// Moves frames to their drawings' new cells, and keeps pivots, boxes and points on the same ink.
// Root motion scales with the art.
#include "edits/art_facing.hpp"
#include "edits/drawings.hpp"
#include "model/new_ids.hpp"
#include "model/window_frames.hpp"
#include "revision/layer_following.hpp"
#include "revision/majority.hpp"
#include "revision/part_moving.hpp"
#include "revision/revision.hpp"
#include "revision/source_following.hpp"

namespace fb {
namespace {

PointF cellPivotOf(const Sheet& sheet, CellKey key) {
  if (const FreeCell* cell = findFreeCell(sheet, key); cell != nullptr && cell->pivot) return *cell->pivot;
  const PointF size = toFloat(cellSize(sheet, key));
  return {size.x / 2, size.y};
}

void mapMarks(Frame& frame, const CellMap& map) {
  if (frame.pivot) frame.pivot = map(*frame.pivot);
  frame.move = {frame.move.x * map.scale.x, frame.move.y * map.scale.y};
  for (FramePoint& point : frame.points) point.at = map(point.at);
  for (flipbook::Box& box : frame.boxes) {
    const PointF corner = map({box.rect.x, box.rect.y});
    box.rect = {corner.x, corner.y, box.rect.w * map.scale.x, box.rect.h * map.scale.y};
  }
}

class FrameMover {
 public:
  FrameMover(Project& project, const Revision& revision)
      : old_(project), project_(project), revision_(revision), sheet_(*project.editSheet(revision.after.id)) {}

  void run() {
    sheet_ = revision_.after;
    planKeys();
    updateFreeCellPivots();
    for (std::size_t i = 0; i < project_.clips.size(); ++i) moveFrames(i);
    shareSheetPivot();
    for (InheritedPivots& clip : inheritedPivots_) pinPivots(clip);
  }

 private:
  struct Destination {
    CellKey key;
    const Move* move = nullptr;
  };
  /// The frames of a clip that inherit their pivot, each with the pivot that it needs after the revision.
  struct InheritedPivots {
    Motion* motion = nullptr;
    std::vector<std::pair<Frame*, PointF>> frames;
  };

  void planKeys() {
    std::vector<int> lostIds;
    for (const Shared<Clip>& clip : project_.clips) {
      for (const Frame& frame : clip->motion.frames) {
        if (frame.cell.key.row == CellKey::lostRow) lostIds.push_back(frame.cell.key.column);
      }
    }
    const std::vector<int> newLostIds = newIds(lostIds, revision_.moves.size());
    Drawings lost;
    for (auto id = newLostIds.begin(); const Move& move : revision_.moves) {
      CellKey key = move.to.value_or(move.from);
      if (!move.to && key.row != CellKey::lostRow) key = {CellKey::lostRow, *id++};
      if (!move.to) lost[key] = revision_.oldFingerprint(move);
      destinations_[move.from] = {key, &move};
    }
    sheet_.drawings = std::move(lost);
  }

  /// True if the old pivot is dropped: for a new drawing in a free cell, and for a source, whose file gives the pivot.
  bool needsNewPivot(const Move& move) const {
    if (followsSource(sheet_)) return true;
    return move.to && move.to->row == CellKey::freeRow && !hasFixedCells(sheet_) && move.change != Change::Redrawn &&
           move.by != Evidence::Pixels && move.likeness.distance >= closeLikeness;
  }

  void updateFreeCellPivots() {
    for (const Move& move : revision_.moves) {
      if (!move.to || move.to->row != CellKey::freeRow || move.from.row == CellKey::lostRow || needsNewPivot(move))
        continue;
      const PointF old = cellPivotOf(revision_.before, move.from);
      const PointF pivot = move.nudged ? old : move.map(old);
      if (pivot != cellPivotOf(sheet_, *move.to)) findById(sheet_.freeCells, move.to->column)->pivot = pivot;
    }
  }

  void moveFrames(std::size_t clip) {
    const auto follows = [&](const Frame& frame) {
      return frame.cell.sheet == sheet_.id && destinations_.contains(frame.cell.key);
    };
    const Motion& before = old_.clips[clip]->motion;
    if (std::ranges::none_of(before.frames, follows)) return;
    InheritedPivots& followers = inheritedPivots_.emplace_back(&project_.clips[clip].edit().motion);
    for (Frame& frame : followers.motion->frames) {
      if (!follows(frame)) continue;
      const auto [key, move] = destinations_.at(frame.cell.key);
      const PointF pivot = pivotOf(old_, before, frame);
      frame.cell.key = key;
      mapMarks(frame, move->map);
      if (!frame.pivot && !needsNewPivot(*move) && (before.pivot || !hasOnePivot()))
        followers.frames.emplace_back(&frame, move->nudged ? pivot : move->map(pivot));
    }
  }

  static void collectPivots(const InheritedPivots& clip, std::vector<PointF>& pivots) {
    for (const auto& [frame, pivot] : clip.frames) {
      if (frame->cell.key.row != CellKey::lostRow) pivots.push_back(pivot);
    }
  }

  /// True if the artist has given the sheet one pivot for cells of any size. No frame then gets one of its own.
  bool hasOnePivot() const { return sheet_.pivot && (followsSource(sheet_) || sheet_.pivotFrom != PointF{}); }

  /// Keeps that pivot on the ink of most drawings.
  void followWithOnePivot() {
    std::vector<PointF> shifts;
    for (const Move& move : revision_.moves) {
      if (!move.to || move.from.row == CellKey::lostRow || !revision_.before.pivot) continue;
      const PointF old = sheetPivotIn(revision_.before, move.from);
      shifts.push_back((move.nudged ? old : move.map(old)) - sheetPivotIn(sheet_, *move.to));
    }
    sheet_.pivot = *sheet_.pivot + majorityOf(shifts).value_or(PointF{});
  }

  void shareSheetPivot() {
    if (hasOnePivot()) return followWithOnePivot();
    if (!sheet_.pivot && !sheet_.freeCells.empty()) return;  // A sheet pivot would override each cell's feet.
    std::vector<PointF> pivots;
    for (const InheritedPivots& clip : inheritedPivots_) {
      if (!clip.motion->pivot) collectPivots(clip, pivots);
    }
    if (sheet_.pivot) sheet_.pivot = revision_.commonMap(*sheet_.pivot);
    const auto shared = majorityOf(pivots);
    if (shared && (sheet_.pivot || *shared != cellPivotOf(sheet_, {}))) sheet_.pivot = shared;
  }

  void pinPivots(InheritedPivots& clip) {
    Motion& motion = *clip.motion;
    if (motion.pivot &&
        std::ranges::all_of(motion.frames, [&](const Frame& frame) { return frame.cell.sheet == sheet_.id; })) {
      std::vector<PointF> pivots;
      collectPivots(clip, pivots);
      motion.pivot = majorityOf(pivots).value_or(*motion.pivot);
    }
    for (const auto& [frame, pivot] : clip.frames) {
      if (pivotOf(project_, motion, *frame) != pivot) frame->pivot = pivot;
    }
  }

  const Project old_;
  Project& project_;
  const Revision& revision_;
  Sheet& sheet_;
  std::map<CellKey, Destination> destinations_;
  std::vector<InheritedPivots> inheritedPivots_;
};

}  // namespace

void moveFramesToNewCells(Project& project, const Revision& revision) { FrameMover(project, revision).run(); }

void applyRevision(Project& project, const Revision& revision) {
  const SheetId sheet = revision.after.id;
  if (project.findSheet(sheet) == nullptr) return;
  const Project old = project;
  moveFramesToNewCells(project, revision);
  if (followsSource(revision.after)) followSource(project, old, sheet, revision.places);
  followSourceLayers(project, old, revision);
  movePartsToNewCells(project, revision);
  keepArtFacing(project, old);
  keepWindowsOnFrames(project, old);
  rememberDrawings(project, sheet, *revision.pixels);
}

}  // namespace fb
