#include "merge/machine_deletions.hpp"

#include "edits/machine_edits.hpp"
#include "model/window_frames.hpp"

namespace fb {
namespace {

bool namesPart(const Transition& transition, StateId state) {
  return transition.to == state || std::ranges::count(transition.from, state) > 0;
}

bool namesPart(const Transition& transition, ParameterId parameter) {
  return std::ranges::count(transition.when, parameter, &Condition::parameter) > 0;
}

void removePart(Project& project, StateId state) { removeState(project, state); }
void removePart(Project& project, ParameterId parameter) { removeParameter(project, parameter); }

/// True if `other` has made new use of the part, or has edited a transition that would go with it.
template <class Id>
bool isWantedBy(const Machine& other, Id id, const Machine& base, const Machine& deleter) {
  if constexpr (std::is_same_v<Id, StateId>) {
    if (other.start == id && base.start != id) return true;
  }
  return std::ranges::any_of(other.transitions, [&](Transition transition) {
    if (!namesPart(transition, id)) return false;
    const Transition* was = base.findTransition(transition.id);
    if (was == nullptr || !namesPart(*was, id)) return true;
    transition.fromFrame.frames = was->fromFrame.frames;
    return transition != *was && deleter.findTransition(transition.id) == nullptr;
  });
}

template <class Part>
void shareDeletions(std::vector<Part> Machine::* list, Project& base, const Project& deleter, Project& other) {
  for (const Part& part : std::vector(*base.machine.*list)) {
    const std::vector<Part>& left = *deleter.machine.*list;
    if (findById(left, part.id) != left.end()) continue;
    const std::vector<Part>& others = *other.machine.*list;
    const auto kept = findById(others, part.id);
    if (kept != others.end() && (*kept != part || isWantedBy(*other.machine, part.id, *base.machine, *deleter.machine)))
      continue;
    removePart(base, part.id);
    removePart(other, part.id);
  }
}

}  // namespace

void shareMachineDeletions(Versions<Project>& versions) {
  auto& [base, ours, theirs] = versions;
  // The first round can make a transition equal on both sides, and so free a deletion that it held up.
  for (int round = 0; round < 2; ++round) {
    shareDeletions(&Machine::states, base, ours, theirs);
    shareDeletions(&Machine::states, base, theirs, ours);
    shareDeletions(&Machine::parameters, base, ours, theirs);
    shareDeletions(&Machine::parameters, base, theirs, ours);
  }
  for (Project* project : {&base, &ours, &theirs}) keepWindowsOnFrames(*project, Project(*project));
}

}  // namespace fb
