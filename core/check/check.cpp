#include "check/check.hpp"

#include <fmt/format.h>

#include <set>

#include "check/rules.hpp"

namespace fb {

std::string Finding::key() const {
  std::string text(rule);
  const auto add = [&](std::string_view part, auto id) {
    if (id != decltype(id)::None) text += fmt::format(" {} {}", part, std::to_underlying(id));
  };
  add("sheet", place.sheet);
  if (place.sheet != SheetId::None) return text;  // Its frame is only an example.
  add("clip", place.clip);
  add("frame", place.frame);
  add("state", place.state);
  add("transition", place.transition);
  return text;
}

std::vector<Finding> check(const Project& project, const SheetPixels& pixels, const Progress& progress) {
  static constexpr auto rules = std::to_array<std::pair<std::string_view, Rule*>>({
      {"lost-image", findLostImages},
      {"unfitting-skin", findUnfittingSkins},
      {"lost-cell", findLostCells},
      {"cut-sprite", findCutSprites},
      {"empty-clip", findEmptyClips},
      {"empty-frame", findEmptyFrames},
      {"doubled-loop-frame", findDoubledLoopFrames},
      {"jitter", findJitter},
      {"unequal-directions", findUnequalDirections},
      {"unreachable-state", findUnreachableStates},
      {"never-wins", findTransitionsThatNeverWin},
      {"left-at-once", findStatesLeftAtOnce},
      {"flicker", findFlicker},
  });
  Findings found;
  std::size_t done = 0;
  for (const auto& [name, rule] : rules) {
    if (!reportProgress(progress, done++, rules.size())) break;
    const std::size_t before = found.size();
    rule(project, pixels, found);
    for (Finding& finding : std::span(found).subspan(before)) finding.rule = name;
  }
  const std::set<std::string> dismissed(project.dismissed.begin(), project.dismissed.end());
  std::erase_if(found, [&](const Finding& finding) { return dismissed.contains(finding.key()); });
  return found;
}

}  // namespace fb
