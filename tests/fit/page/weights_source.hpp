#pragma once

#include <string>

#include "slicing/page/network.hpp"

namespace fit {

/// The text of core/slicing/page/fitted_networks.cpp.
std::string weightsSource(const fb::PageNetworks& networks);

}  // namespace fit
