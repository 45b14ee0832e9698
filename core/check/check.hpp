// Finds the mistakes in a project that would otherwise first show in the game.
#pragma once

#include <functional>

#include "base/progress.hpp"
#include "model/project.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

struct Finding {
  /// Where the mistake is. The ids that do not apply are `None`.
  struct Place {
    SheetId sheet = SheetId::None;
    ClipId clip = ClipId::None;
    FrameId frame = FrameId::None;
    StateId state = StateId::None;
    TransitionId transition = TransitionId::None;
  };
  struct Fix {
    std::string title;
    std::function<void(Project&)> apply;
  };

  std::string message;
  Place place;
  std::optional<Fix> fix;
  std::string_view rule;  ///< Filled in by `check`.

  /// Its name in `Project::dismissed`, which outlasts renaming and reordering.
  std::string key() const;
};

/// Leaves out what was dismissed. A sheet without `pixels` counts as lost. If `progress` cancels, it returns what it
/// has found so far.
std::vector<Finding> check(const Project& project, const SheetPixels& pixels, const Progress& progress = {});

}  // namespace fb
