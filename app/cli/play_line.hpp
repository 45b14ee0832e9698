// The line that `play` prints for one `advance`.
#pragma once

#include <flipbook/flipbook.hpp>

namespace fb {

/// A name as a JSON string.
std::string playText(std::string_view text);

/// How a trace spells the kinds of events, in their order.
inline constexpr std::array eventKindNames{"frame", "looped", "finished", "enter", "exit", "spanEnd", "move"};

class PlayLine {
 public:
  /// With `traces`, the line also tells of every event, and of where the playhead is.
  PlayLine(const flipbook::Descriptor& descriptor, bool traces) : descriptor_(descriptor), traces_(traces) {}

  /// Takes each event of the step.
  void add(const flipbook::Event& event);
  /// `machine` is null while none runs, and `outfit` where the pose alone says all.
  std::string text(const flipbook::Player& player, const flipbook::AnyMachine* machine,
                   const flipbook::Outfit* outfit) const;

 private:
  std::string clipName(flipbook::ClipId clip) const;
  std::string traceField(const flipbook::Player& player, const flipbook::AnyMachine* machine) const;

  const flipbook::Descriptor& descriptor_;
  bool traces_;
  std::string events_, ended_, carried_, fired_;
  /// Whole millionths of a pixel, so that the sum does not depend on how time was cut.
  flipbook::Move moved_;
};

}  // namespace fb
