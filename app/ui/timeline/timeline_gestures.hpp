#pragma once

#include <variant>

#include "ui/timeline/timeline_view.hpp"

namespace fb {

/// What the pointer does on the ruler and the frames: scrub, select, reorder, retime, and drop cells.
class TimelineGestures {
 public:
  void update(const TimelineView& view);

 private:
  struct Retiming {
    FrameIds frames;
    int steps = 1;  ///< How many of `frames` lie left of the dragged edge, and so move it.
    Flicks from{};
  };
  struct Moving {
    int frame = 0;
    bool dragged = false;
  };
  struct Sweeping {
    Flicks from{};
  };

  void press(const TimelineView& view);
  static void drag(const TimelineView& view, const Retiming& retiming);
  static void drag(const TimelineView& view, Moving& moving);
  static void drag(const TimelineView& view, const Sweeping& sweeping);
  static void drag(const TimelineView& /*view*/, std::monostate /*none*/) {}

  std::variant<std::monostate, Retiming, Moving, Sweeping> gesture_;
};

}  // namespace fb
