#pragma once

#include <functional>

#include "model/project.hpp"

namespace fb {

struct Warning {
  /// Where the mistake is. The ids that do not apply are `None`.
  struct Place {
    SheetId sheet = SheetId::None;
    ClipId clip = ClipId::None;
    FrameId frame = FrameId::None;
    StateId state = StateId::None;
    TransitionId transition = TransitionId::None;
    PartId part = PartId::None;
  };
  struct Fix {
    std::string title;
    std::function<void(Project&)> apply;
  };

  std::string message;
  Place place;
  std::optional<Fix> fix;
  std::string_view rule;    ///< Filled in by `check`.
  std::string missingClip;  ///< The name of a clip that it is about, if the project has none for `place` to lead to.
  Path file;                ///< The file that is missing or does not fit, if choosing another would mend that.
  /// The editor shows this instead, if `message` counts transitions as they stand in the file.
  std::string windowMessage;

  /// Its name in `Project::dismissed`, which outlasts renaming and reordering.
  std::string key() const;
};

}  // namespace fb
