// Where the drawings of a sheet went when its files changed, and how the clips follow them.
#pragma once

#include "base/progress.hpp"
#include "revision/reslicing.hpp"

namespace fb {

/// Maps a point of an old cell to the same ink in the new cell.
struct CellMap {
  PointF scale{1, 1};
  PointF shift;
  bool operator==(const CellMap&) const = default;

  PointF operator()(PointF point) const { return PointF{point.x * scale.x, point.y * scale.y} + shift; }
};

/// Returns the map for a drawing that stands on the bottom centre of both cells.
CellMap byBottomCentre(Size before, Size after);

/// What happened to a drawing, ordered by how much it needs a review.
enum class Change : std::uint8_t {
  None,
  Redrawn,   ///< It was repainted in its cell.
  Refitted,  ///< It stayed, but its free cell has grown or shrunk with it.
  Moved,
  Guessed,  ///< It has both moved and changed.
  Lost,
};

struct Move : FoundDrawing {
  CellMap map;
  /// Only this drawing was shifted within its cell, to cure a wobble. A shared pivot must not undo that.
  bool nudged = false;
  Change change = Change::None;
};

struct Revision {
  Sheet before, after;
  BitmapRef pixels;           ///< The pixels of `after`.
  std::vector<Move> moves;    ///< One for each drawing that clips use.
  CellMap commonMap;          ///< The map for grid cells whose own ink cannot be lined up.
  std::vector<int> places;    ///< For a source, the new number of each old frame, used or not.
  std::vector<int> outgrown;  ///< The ids of the free cells that stay as they were cut, though ink runs past them.

  const Fingerprint& oldFingerprint(const Move& move) const { return before.drawings->at(move.from); }
  std::size_t count(Change change) const;
  bool has(Change atLeast) const;
};

/// Gives `Move::nudged` for a move that has its map.
bool isNudged(const Revision& revision, const Move& move);

/// True if the sheet's files define its cells, so that it is never sliced again.
inline bool hasFixedCells(const Sheet& sheet) { return isLooseFrames(sheet) || followsSource(sheet); }

/// A sheet as its files now are: loose frames laid out afresh, a source with its new frames.
struct ReloadedSheet {
  Sheet sheet;
  BitmapRef pixels;
};

/// None if the files hold what `before` remembers. Also none if it is cancelled, so a caller that has cancelled
/// must throw the answer away, and not take it for "no change".
std::optional<Revision> findRevision(const Sheet& before, const ReloadedSheet& reloaded, const Progress& progress = {});
/// The same for a sheet of `project`, whose parts help to tell its cells apart. It is cancelled with its caller.
std::optional<Revision> findRevision(const Project& project, const ReloadedSheet& reloaded);
/// Overrides the match of one drawing. Without `to`, the drawing is lost.
void correctMove(Revision& revision, std::size_t move, std::optional<CellKey> to);
/// Updates the sheet, its frames and its parts. The editor and the command line apply every revision through this.
void applyRevision(Project& project, const Revision& revision);
/// The part of `applyRevision` that needs no pixels. It leaves out a source's new tags and times, and the fingerprints.
void moveFramesToNewCells(Project& project, const Revision& revision);

/// Returns text such as `3 drawings moved, 1 redrawn, 1 lost`.
std::string summaryOf(const Revision& revision);

/// Returns text such as `ink runs past the edge of cell 3, which stays as it was cut`, or none.
std::string describeOutgrownCells(const Revision& revision);

}  // namespace fb
