#include "editor/words/condition_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/words/time_unit.hpp"

namespace fb {
namespace {

/// Says that `subject` is `quality`. Without a subject it is about the character.
struct Clause {
  std::string subject, quality;
};

/// What a comparison with 0 means, for a number that scenes set. The entries are in the order of `Op`.
using Meanings = std::array<std::string_view, 6>;

Meanings meaningsOfNumber(std::string_view name, SceneKind scene) {
  if (name == "speed") return {"still", "moving", "", "still", "moving", ""};
  if (name == "vx")
    return {"not moving sideways", "moving sideways", "moving left",
            "not moving right",    "moving right",    "not moving left"};
  if (name != "vy") return {};
  if (scene == SceneKind::Platformer)
    return {"neither rising nor falling", "rising or falling", "rising", "not falling", "falling", "not rising"};
  return {"not moving up or down", "moving up or down", "moving up", "not moving down", "moving down", "not moving up"};
}

std::string_view meaningOfSwitch(std::string_view name, bool on) {
  if (name == "onGround") return on ? "on the ground" : "in the air";
  if (name == "hitWall") return on ? "stopped by a wall" : "clear of the walls";
  if (name == "caught") return on ? "caught" : "not caught";
  if (name == "bored") return on ? "bored" : "not bored";
  return {};
}

Clause clauseFor(const Parameter& parameter, SceneKind scene, const Condition& condition) {
  if (parameter.type == ParameterType::Number) {
    constexpr Meanings comparisons{"", "not ", "below ", "at most ", "above ", "at least "};
    const auto op = std::to_underlying(condition.op);
    const std::string_view meaning = condition.value == 0 ? meaningsOfNumber(parameter.name, scene)[op] : "";
    if (!meaning.empty()) return {"", std::string(meaning)};
    return {parameter.name, fmt::format("{}{}", comparisons[op], numberText(condition.value, 6))};
  }
  const bool on = condition.value != 0, hasKey = !parameter.key.empty();
  if (const std::string_view meaning = meaningOfSwitch(parameter.name, on); !meaning.empty())
    return {"", std::string(meaning)};
  if (parameter.type == ParameterType::Trigger) return {parameter.name, hasKey ? "pressed" : "fired"};
  if (hasKey) return {parameter.name, on ? "held" : "not held"};
  return {parameter.name, on ? "on" : "off"};
}

}  // namespace

std::string describeConditions(const Machine& machine, SceneKind scene, std::span<const Condition> conditions,
                               Wording wording) {
  std::vector<std::string> parts;
  parts.reserve(conditions.size());
  std::optional<std::string> lastSubject;
  for (const Condition& condition : conditions) {
    const auto [subject, quality] = clauseFor(*machine.findParameter(condition.parameter), scene, condition);
    const bool repeatsSubject = std::exchange(lastSubject, subject) == subject;
    // After a parameter, a bare `moving` would be read as being about that.
    if (repeatsSubject || (subject.empty() && parts.empty() && wording != Wording::Full))
      parts.push_back(quality);
    else if (subject.empty())
      parts.push_back(wording == Wording::Shortest ? quality : "it is " + quality);
    else
      parts.push_back(fmt::format("{} {}{}", subject, wording == Wording::Shortest ? "" : "is ", quality));
  }
  return fmt::format("{}", fmt::join(parts, " and "));
}

std::string describeUnmet(const Machine& machine, SceneKind scene, std::span<const UnmetCondition> conditions) {
  std::string text;
  bool lastWasCharacter = false;
  for (const auto& [condition, value] : conditions) {
    const Parameter& parameter = *machine.findParameter(condition.parameter);
    auto [subject, quality] = clauseFor(parameter, scene, condition);
    if (std::exchange(lastWasCharacter, subject.empty()) && subject.empty()) {
      text += " and " + quality;
      continue;
    }
    if (!text.empty()) text += "; ";
    if (subject.empty())
      text += "it must be " + quality;
    else if (parameter.type == ParameterType::Number)
      text += fmt::format("{} is {}, and must {}", subject, numberText(value, 3),
                          condition.op == Op::NotEqual ? "not be" : "be " + quality);
    else if (parameter.key.empty())
      text += fmt::format("{} must be {}", subject, quality);
    else
      text += fmt::format("{} ({}) must be {}", subject, parameter.key, condition.value == 0 ? "let go" : quality);
  }
  return text;
}

std::string listInWords(std::vector<std::string> names, std::string_view last) {
  constexpr std::size_t mostNamed = 4;
  if (const std::size_t count = names.size(); count > mostNamed) {
    names.resize(mostNamed);
    names.back() = fmt::format("{} others", count - mostNamed + 1);
  }
  if (names.size() < 2) return names.empty() ? "" : names.front();
  return fmt::format("{} {} {}", fmt::join(names.begin(), names.end() - 1, ", "), last, names.back());
}

}  // namespace fb
