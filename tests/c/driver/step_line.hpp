// The line that `flipbook-cli play` prints for one `advance`.
#pragma once

#include <flipbook/flipbook.h>

#include <string>

namespace driver {

/// What has just taken a step. `machine` is 0 while none runs, and `outfit` where the pose alone says all.
struct Stepped {
  flipbook_player player = 0;
  flipbook_machine machine = 0;
  flipbook_outfit outfit = 0;
};

/// With `traces`, the line also tells of every event, and of where the playhead is.
std::string stepLine(const Stepped& stepped, bool traces);

}  // namespace driver
