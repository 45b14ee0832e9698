#pragma once

#include "editor/session/selection.hpp"
#include "editor/session/view.hpp"

namespace fb {

/// What the user was looking at. Each undo step keeps it, so that undo shows what it undid.
struct Viewpoint {
  Shared<Selection> selection;
  WorkspaceId workspace = WorkspaceId::Animate;
  std::size_t skin = 0;
  std::optional<int> pausedOn;  ///< The frame under the playhead, if frames or a mark were selected while paused.
};

}  // namespace fb
