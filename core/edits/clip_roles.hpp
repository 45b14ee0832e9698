// What a clip is for, as far as its name tells. The templates and the proposals both go by this.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace fb {

/// `Run` is any way of going on foot, and `Gesture` anything else that is done once, such as a roll.
enum class ClipRole : std::uint8_t { Other, Idle, Run, Jump, Fall, Land, Attack, Hurt, Gesture, Die };

/// Reads names such as `Walk_left`, `heroAtk2` or `take hit`. An attack on the run is an attack.
ClipRole roleInName(std::string_view name);
/// Whether the name says that word of a role. `run_attack` says two, and `Hitman_run` only `run`.
bool saysRoleWord(std::string_view name, std::string_view word);
/// The most telling come first.
std::vector<std::string_view> wordsOfRole(ClipRole role);
/// Returns the name that a clip of that role is given. It is empty for `Other`.
std::string_view usualName(ClipRole role);

}  // namespace fb
