// Where the drawings of a sheet went when its files changed, and how the clips follow them.
#pragma once

#include "base/progress.hpp"
#include "revision/reslicing.hpp"

namespace fb {

/// Takes a point of an old cell to the same ink in the new one.
struct CellMap {
  PointF scale{1, 1};
  PointF shift;
  bool operator==(const CellMap&) const = default;

  PointF operator()(PointF point) const { return PointF{point.x * scale.x, point.y * scale.y} + shift; }
};

/// By how much it calls for a look.
enum class Change : std::uint8_t {
  None,
  Redrawn,   ///< In its place.
  Refitted,  ///< In its place, but its free cell has grown or shrunk with it.
  Moved,
  Guessed,  ///< Moved and changed.
  Lost,
};

struct Move : FoundDrawing {
  CellMap map;
  /// It alone was shifted within its cell, as one does to cure a wobble. A pivot that it shares must not undo that.
  bool nudged = false;
  Change change = Change::None;
};

struct Revision {
  Sheet before, after;
  BitmapRef pixels;         ///< Those of `after`.
  std::vector<Move> moves;  ///< One for each drawing that clips use.
  CellMap usual;            ///< For grid cells whose own ink does not tell.
  std::vector<int> places;  ///< Of a source: the new number of each old frame, used or not.

  const Fingerprint& printOf(const Move& move) const { return before.drawings->at(move.from); }
  std::size_t count(Change change) const;
  bool has(Change atLeast) const;
};

/// Its files say what its cells are, so it is never sliced again.
inline bool hasCellsOfFiles(const Sheet& sheet) { return isLooseFrames(sheet) || followsSource(sheet); }

/// A sheet as its files now are: loose frames laid out afresh, a source with its new frames.
struct ReloadedSheet {
  Sheet sheet;
  BitmapRef pixels;
};

/// None if the files hold what `before` remembers. Also none if it is cancelled, so a caller that has cancelled
/// must throw the answer away, and not take it for "no change".
std::optional<Revision> findRevision(const Sheet& before, const ReloadedSheet& reloaded, const Progress& progress = {});
/// Overrules the match of one drawing: it is in that cell or, with none, lost.
void correctMove(Revision& revision, std::size_t move, std::optional<CellKey> to);
/// Every reloaded sheet comes into its project here, in the editor and on the command line.
void applyRevision(Project& project, const Revision& revision);

/// `3 drawings moved, 1 redrawn, 1 lost`.
std::string summaryOf(const Revision& revision);

}  // namespace fb
