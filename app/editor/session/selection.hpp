#pragma once

#include <variant>

#include "edits/marks.hpp"

namespace fb {

/// The sheet, or the cells that are picked on it.
struct SheetSelected {
  bool operator==(const SheetSelected&) const = default;
};

struct ClipSelected {
  std::vector<ClipId> clips;  ///< If several entries of the list are selected, all of them, in its order.
  bool operator==(const ClipSelected&) const = default;
};

struct FramesSelected {
  FrameIds frames;           ///< Never empty.
  std::optional<Mark> lane;  ///< The mark that was selected before. A new box or point reuses its name.
  bool inPreview = false;    ///< They were clicked in the preview, so the arrow keys nudge them.
  bool operator==(const FramesSelected&) const = default;
};

/// A box, a point or an event.
struct MarkSelected {
  Mark mark;
  FrameIds frames;  ///< The frames that an edit of the mark applies to. If empty, the shown frame.
  bool inPreview = false;
  std::vector<ClipId> clips;  ///< If several clips are selected, an edit of the mark applies to all their frames.
  bool operator==(const MarkSelected&) const = default;
};

/// The graph is in focus, with no state or transition selected.
struct GraphSelected {
  FrameIds framesInAnimate;  ///< Selected again on the way back, where Delete would otherwise take the whole clip.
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
  /// The picked cells, in the order of picking, which becomes the order of frames. They stay picked while the user
  /// chooses a clip to add them to.
  std::vector<CellRef> cells;
  bool operator==(const Selection&) const = default;

  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(selected);
  }
  /// These are empty, or `None`, while something else is selected.
  const FrameIds& frames() const;
  const std::vector<ClipId>& clips() const;  ///< Also empty while only the shown clip is selected.
  bool hasSeveralClips() const { return !clips().empty(); }
  std::optional<Mark> mark() const;
  bool inPreview() const;
  StateId state() const;
  TransitionId transition() const;
};

/// Drops whatever `project` no longer has. A missing sheet or clip is replaced by the project's first.
Selection pruneSelection(Selection selection, const Project& project);

}  // namespace fb
