// Names between JSON and flipbook.h, which spells U+0000 as the bytes C0 80.
#pragma once

#include <string>
#include <string_view>

namespace driver {

std::string spelledForC(std::string_view name);
/// A name, in either spelling, as a JSON string.
std::string jsonText(std::string_view name);

}  // namespace driver
