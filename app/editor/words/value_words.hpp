#pragma once

#include <flipbook/player.hpp>

#include <string>

namespace fb {

/// Returns text such as `damage: 12`, or just the name without a value. A text that reads as a number is quoted.
std::string withValue(std::string_view name, const flipbook::Value* value);
/// Returns what an event's label says: its name with its value, or that its span ends.
std::string eventText(const flipbook::Event& event);

}  // namespace fb
