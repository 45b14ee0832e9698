#include "proposals/clip_roles.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace fb {
namespace {

struct RoleWords {
  ClipRole role;
  std::string_view words;  ///< The first is the usual name.
};

/// The first role that fits wins.
constexpr std::array wordsOfRoles{
    RoleWords{ClipRole::Die, "die dying dead death"},
    RoleWords{ClipRole::Attack,
              "attack atk slash thrust stab swing strike punch kick bite claw smash melee shoot cast"},
    RoleWords{ClipRole::Hurt, "hurt hit damage"},
    RoleWords{ClipRole::Jump, "jump leap"},
    RoleWords{ClipRole::Fall, "fall"},
    RoleWords{ClipRole::Run, "run walk sprint move"},
    RoleWords{ClipRole::Idle, "idle stand rest wait"},
};

/// So `hit` is in `takeHit` and `take_hit`, but not in `white`.
bool hasWordStarting(std::string_view name, std::string_view start) {
  const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const std::string lower = lowerAscii(name);
  for (auto at = lower.find(start); at != std::string::npos; at = lower.find(start, at + 1)) {
    if (at == 0 || !isLower(lower[at - 1]) || (isLower(name[at - 1]) && !isLower(name[at]))) return true;
  }
  return false;
}

}  // namespace

ClipRole roleInName(std::string_view name) {
  for (const auto& [role, words] : wordsOfRoles) {
    if (std::ranges::any_of(split(words, ' '), [&](std::string_view word) { return hasWordStarting(name, word); }))
      return role;
  }
  return ClipRole::Other;
}

std::string_view usualName(ClipRole role) {
  const auto found = std::ranges::find(wordsOfRoles, role, &RoleWords::role);
  return found == wordsOfRoles.end() ? "" : split(found->words, ' ').front();
}

}  // namespace fb
