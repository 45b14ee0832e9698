#include <set>

#include "base/text.hpp"
#include "model/validation.hpp"

namespace fb {
namespace {

constexpr int maxStatePosition = 1'000'000;

bool isWithin(double value, double least, double most) { return value >= least && value <= most; }
bool isValidDelay(Flicks time) { return time >= Flicks{} && time <= longestFrameTime; }
bool isInGraph(Point at) {
  return isWithin(at.x, -maxStatePosition, maxStatePosition) && isWithin(at.y, -maxStatePosition, maxStatePosition);
}

template <class Part, class Check>
Result<> checkParts(std::string_view list, const std::vector<Part>& parts, Check check) {
  const IdIndex<decltype(Part::id)> ids(parts);
  std::set<std::string_view> names;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Result<> valid = checkId(ids, parts[i].id, i);
    if constexpr (requires { parts[i].name; }) {
      const std::string& name = parts[i].name;
      if (name.empty() || name != validUtf8(name)) valid = invalidAt("name", "it needs a name");
      if (!names.insert(name).second) valid = invalidAt("name", fmt::format("the name \"{}\" is taken", name));
    }
    if (valid) valid = check(parts[i]);
    if (!valid) return invalidItem(list, i, valid.error());
  }
  return {};
}

Result<> checkParameter(const Parameter& parameter) {
  if (!std::isfinite(parameter.value)) return invalidAt("value", "must be a number");
  if (!isValidDelay(parameter.keep)) return invalidAt("keep", "must be from 0 to an hour");
  return {};
}

Result<> checkState(const State& state) {
  if (!isWithin(state.speed, 0, maxStateSpeed))
    return invalidAt("speed", fmt::format("must be from 0 to {}", maxStateSpeed));
  if (!isWithin(state.movement, 0, maxStateSpeed))
    return invalidAt("movement", fmt::format("must be from 0 to {}", maxStateSpeed));
  if (!isInGraph(state.at)) return invalidAt("at", "is too far out");
  return {};
}

Result<> checkTransition(const Machine& machine, const IdIndex<StateId>& states, const Transition& transition) {
  const auto exists = [&](StateId state) { return states.find(state).has_value(); };
  if (!std::ranges::all_of(transition.from, exists)) return invalidAt("from", "names a state that is not there");
  if (!exists(transition.to)) return invalidAt("to", "names a state that is not there");
  if (!isValidDelay(transition.after)) return invalidAt("after", "must be from 0 to an hour");
  if (!isWithin(transition.fromFrame.position, 0, flipbook::limits::framesInClip - 1))
    return invalidAt("fromFrame", "is no frame");
  for (const Condition& condition : transition.when) {
    const Parameter* parameter = machine.findParameter(condition.parameter);
    if (!parameter) return invalidAt("when", "names a parameter that is not there");
    if (!std::isfinite(condition.value)) return invalidAt("when", "must compare with a number");
    const bool isYesOrNo = condition.op == Op::Equal && (condition.value == 1 || condition.value == 0);
    if (parameter->type == ParameterType::Bool && !isYesOrNo)
      return invalidAt("when", "a bool is tested as == 0 or == 1");
    if (parameter->type == ParameterType::Trigger && condition != Condition{parameter->id})
      return invalidAt("when", "a trigger is tested as == 1");
  }
  return {};
}

Result<> checkSets(const Project& project, const IdIndex<ClipId>& clips) {
  std::set<std::pair<ClipId, Facing>> directions;
  for (std::size_t i = 0; i < project.clips.size(); ++i) {
    const Clip& clip = *project.clips[i];
    if (clip.set == ClipId::None) continue;
    const auto first = clips.find(clip.set);
    if (!first || project.clips[*first]->set != clip.set)
      return invalidAt(fmt::format("clips[{}].set", i), "names no set");
    if (!directions.emplace(clip.set, clip.facing).second)
      return invalidAt(fmt::format("clips[{}].facing", i), "its set has that side twice");
  }
  return {};
}

}  // namespace

Result<> validateMachine(const Project& project, const IdIndex<ClipId>& clips, bool machineIsKnown) {
  const Machine& machine = *project.machine;
  for (std::size_t i = 0; i < machine.states.size(); ++i) {
    if (!clips.find(machine.states[i].clip))
      return invalidAt(fmt::format("machine.states[{}].clip", i), "names a clip that is not there");
  }
  Result<> valid = checkSets(project, clips);
  if (!valid || machineIsKnown) return valid;
  if (std::ssize(machine.parameters) > flipbook::limits::parameters) {
    return invalidAt("machine.parameters",
                     fmt::format("a machine has at most {} parameters", flipbook::limits::parameters));
  }
  if (!machine.states.empty() && !machine.findState(machine.start))
    return invalidAt("machine.start", "names a state that is not there");
  if (!isInGraph(machine.anyStateAt)) return invalidAt("machine.anyStateAt", "is too far out");
  valid = checkParts("machine.parameters", machine.parameters, checkParameter);
  if (valid) valid = checkParts("machine.states", machine.states, checkState);
  if (!valid) return valid;
  // Too many states or transitions are left to `check` and the export, so that such a project can be opened and cut
  // down.
  const IdIndex<StateId> states(machine.states);
  return checkParts("machine.transitions", machine.transitions,
                    [&](const Transition& each) { return checkTransition(machine, states, each); });
}

}  // namespace fb
