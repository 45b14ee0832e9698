#pragma once

#include <flipbook/descriptor.hpp>

#include <string>
#include <vector>

namespace fb {

/// The JSON that the runtime loads. Fields at their defaults are left out.
std::string descriptorText(const flipbook::Descriptor& descriptor);

/// Says where a descriptor is beyond the room that a `flipbook::Machine` has.
void noteRuntimeLimits(const flipbook::Descriptor& descriptor, std::vector<std::string>& notes);

}  // namespace fb
