// Finds links that may mean either of two parts, because the file gave both one id.
#include "check/rules/table.hpp"

namespace fb {

void findDoubledIds(const CheckInput& input, Warnings& found) {
  for (const DoubledId& doubled : input.project.doubledIds) {
    auto ambiguity = ambiguityOf(input.project, doubled);
    if (!ambiguity) continue;
    const auto forget = [doubled](Project& project) { std::erase(project.doubledIds, doubled); };
    // A state is where the user can choose the other clip.
    const std::vector<State>& states = input.project.machine->states;
    const auto state = std::ranges::find(states, static_cast<ClipId>(doubled.sharedId), &State::clip);
    Warning::Place place{.clip = doubled.clip, .frame = doubled.frame};
    if (doubled.frame == FrameId::None && state != states.end()) place = {.state = state->id};
    found.push_back({std::move(*ambiguity), place, Warning::Fix{"Keep these links", forget}});
  }
}

}  // namespace fb
