#pragma once

#include "slicing/page/network.hpp"

namespace fit {

struct Lesson {
  fb::Evidence evidence;
  bool answer = false;
  float weight = 1;
};

/// Fits a network with that many hidden units, by `steps` small batches.
fb::Network trained(const std::vector<Lesson>& lessons, int units, int steps);

}  // namespace fit
