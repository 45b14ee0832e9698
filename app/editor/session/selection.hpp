#pragma once

#include "edits/marks.hpp"

namespace fb {

struct Selection {
  /// What the inspector shows, and what Delete, Copy and their like act on.
  enum class Focus : std::uint8_t { Sheet, Clip, Frames, Mark, Graph };

  Focus focus = Focus::Sheet;
  SheetId sheet = SheetId::None;
  std::vector<CellRef> cells;  ///< In the order in which they were picked, which is the order of frames.
  ClipId clip = ClipId::None;
  FrameIds frames;
  std::optional<fb::Mark> mark;
  bool inPreview = false;  ///< It was picked there, so the arrow keys nudge it.
  StateId state = StateId::None;
  TransitionId transition = TransitionId::None;
  bool operator==(const Selection&) const = default;

  /// Drops whatever `project` no longer has, and falls back on its first sheet and clip.
  void keepWithin(const Project& project);
};

}  // namespace fb
