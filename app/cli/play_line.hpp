// The line that `play` prints for one `advance`.
#pragma once

#include <flipbook/flipbook.hpp>

namespace fb {

/// A name as a JSON string.
std::string playText(std::string_view text);

class PlayLine {
 public:
  /// Takes each event of the step.
  void add(const flipbook::Event& event);
  /// `machine` is null while none runs, and `outfit` where the pose alone says all.
  std::string text(const flipbook::Descriptor& descriptor, const flipbook::Player& player,
                   const flipbook::AnyMachine* machine, const flipbook::Outfit* outfit) const;

 private:
  std::string events_, ended_, carried_;
  /// Whole millionths of a pixel, so that the sum does not depend on how time was cut.
  flipbook::Move moved_;
};

}  // namespace fb
