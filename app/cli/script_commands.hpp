// The commands of a `play` script. The driver that plays such scripts through flipbook.h includes this too.
#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace fb {

/// A line with several commands runs them in this order.
inline constexpr auto scriptCommands =
    std::to_array<std::string_view>({"trace", "listen", "reload", "restore",   "speed",   "paused",  "play",  "restart",
                                     "enter", "queue",  "seek",   "seekFrame", "release", "flipX",   "flipY", "skin",
                                     "wear",  "hold",   "set",    "fire",      "face",    "advance", "save"});

inline bool isAnyOf(std::string_view command, std::initializer_list<std::string_view> commands) {
  return std::ranges::find(commands, command) != commands.end();
}

inline bool isObjectOfNames(const nlohmann::json& value) {
  return value.is_object() &&
         std::all_of(value.begin(), value.end(), [](const nlohmann::json& each) { return each.is_string(); });
}

}  // namespace fb
