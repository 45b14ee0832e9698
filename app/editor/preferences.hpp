#pragma once

#include <vector>

#include "editor/words/time_unit.hpp"
#include "model/clip.hpp"

namespace fb {

enum class Backdrop : std::uint8_t { Chequers, Dark, Light, Sky };

/// How the user likes things shown. They carry over from one project to the next, until the editor quits.
struct Preferences {
  TimeUnit unit = TimeUnit::Fps;
  bool rulerInFrames = false;
  Backdrop backdrop = Backdrop::Chequers;
  bool actualSize = true;
  bool onionSkin = false;
  bool showsMarks = true;
  std::vector<Facing> facings;  ///< The order of directions that was chosen last.
};

}  // namespace fb
