// What a clip is for, as far as its name tells.
#pragma once

#include <cstdint>
#include <string_view>

namespace fb {

/// `Run` is any way of going on foot.
enum class ClipRole : std::uint8_t { Other, Idle, Run, Jump, Fall, Attack, Hurt, Die };

/// Reads names such as `Walk_left`, `heroAtk2` or `take hit`. An attack on the run is an attack.
ClipRole roleInName(std::string_view name);
/// Returns the name that a clip of that role is given. It is empty for `Other`.
std::string_view usualName(ClipRole role);

}  // namespace fb
