#pragma once

#include <variant>

#include "edits/marks.hpp"

namespace fb {

/// The sheet, or the cells that are picked on it.
struct SheetSelected {
  bool operator==(const SheetSelected&) const = default;
};

struct ClipSelected {
  bool operator==(const ClipSelected&) const = default;
};

struct FramesSelected {
  FrameIds frames;           ///< Not empty.
  std::optional<Mark> lane;  ///< The box or point that was selected before. Drawing one on these frames continues it.
  bool inPreview = false;    ///< They were picked there, so the arrow keys nudge them.
  bool operator==(const FramesSelected&) const = default;
};

/// A box, a point or an event.
struct MarkSelected {
  Mark mark;
  FrameIds frames;  ///< Those on which it is changed together; with none, the one that shows.
  bool inPreview = false;
  bool operator==(const MarkSelected&) const = default;
};

/// The graph, and nothing in it.
struct GraphSelected {
  bool operator==(const GraphSelected&) const = default;
};

struct StateSelected {
  StateId state = StateId::None;
  bool operator==(const StateSelected&) const = default;
};

struct TransitionSelected {
  TransitionId transition = TransitionId::None;
  bool operator==(const TransitionSelected&) const = default;
};

/// The one thing that the inspector shows, and that Delete, Copy and their like act on.
using Selected = std::variant<SheetSelected, ClipSelected, FramesSelected, MarkSelected, GraphSelected, StateSelected,
                              TransitionSelected>;

/// What is selected, and where: the sheet and the clip that the panels show.
struct Selection {
  Selected selected;
  SheetId sheet = SheetId::None;
  ClipId clip = ClipId::None;
  /// In the order in which they were picked, which is the order of frames. They stay picked while a clip is chosen to
  /// add them to.
  std::vector<CellRef> cells;
  bool operator==(const Selection&) const = default;

  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(selected);
  }
  /// These are empty, or `None`, while something else is selected.
  const FrameIds& frames() const;
  std::optional<Mark> mark() const;
  bool inPreview() const;
  StateId state() const;
  TransitionId transition() const;
};

/// Without whatever `project` no longer has. A sheet or a clip that is gone gives way to the project's first.
Selection pruneSelection(Selection selection, const Project& project);

}  // namespace fb
