#pragma once

#include "slicing/page/network.hpp"

namespace fit {

struct Lesson {
  fb::Evidence evidence;
  bool answer = false;
  float weight = 1;
};

struct Training {
  int units = 0;
  int steps = 0;  ///< Each on a small batch of lessons.
  /// The pull of each weight towards zero, and the noise on the evidence, keep it from learning sheets by heart.
  float decay = 0.06f, blur = 0.6f;
};

fb::Network trained(const std::vector<Lesson>& lessons, Training training);

}  // namespace fit
