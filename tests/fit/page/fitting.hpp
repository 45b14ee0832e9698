#pragma once

#include "fit/page/lessons.hpp"

namespace fit {

/// Each network learns on what the ones before it make of the sheets, mistakes included.
fb::PageNetworks fitNetworks(const std::vector<const Study*>& studies);

}  // namespace fit
