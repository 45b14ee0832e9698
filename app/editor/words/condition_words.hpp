// A transition's conditions in an artist's words. The parameters that scenes set are read by what they mean.
#pragma once

#include <span>

#include "model/scene.hpp"

namespace fb {

/// `Full` reads `it is moving` and `attack is pressed`, `Short` leaves out `it is`, and `Shortest` every `is`.
enum class Wording : std::uint8_t { Full, Short, Shortest };

/// Returns text such as `it is in the air and rising` or `ammo is above 0 and shoot is pressed`.
std::string describeConditions(const Machine& machine, SceneKind scene, std::span<const Condition> conditions,
                               Wording wording);

struct UnmetCondition {
  Condition condition;
  double value = 0;  ///< What the parameter is.
};
/// Returns text such as `it must be in the air` or `speed is 0, and must be above 10`.
std::string describeUnmet(const Machine& machine, SceneKind scene, std::span<const UnmetCondition> conditions);

/// Returns text such as `idle, run or jump`, where `last` is `or`. A long list ends in `3 others`.
std::string listInWords(std::vector<std::string> names, std::string_view last);

}  // namespace fb
