#pragma once

#include <flipbook/descriptor.hpp>

#include <string>

namespace fb {

/// The JSON that the runtime loads. Fields at their defaults are left out.
std::string descriptorText(const flipbook::Descriptor& descriptor);

}  // namespace fb
