#include "edits/machine_templates.hpp"

#include <map>

#include "edits/clip_roles.hpp"
#include "edits/directions.hpp"
#include "edits/graph_layout.hpp"
#include "edits/machine_edits.hpp"

namespace fb {
namespace {

/// Builds transitions that read like if / else if: death, one-shot clips under way, new key presses, then ordinary
/// movement.
class Wiring {
 public:
  explicit Wiring(Project& project) : project_(project) {
    project.machine = {};
    for (const Shared<Clip>& clip : project.clips) {
      const bool needsOwnState = isListed(*clip) && (clip->set != ClipId::None || clip->mirrorOf == ClipId::None);
      const bool isScenery = clip->id == project.scene.chaser || clip->id == project.scene.dummy;
      if (needsOwnState && !isScenery && !project.motionOf(*clip).frames.empty()) unused_.push_back(clip->id);
    }
  }

  /// Adds a state for the clip whose name says `preferred`, or else the earliest of the role's words. Of several, the
  /// shortest name wins.
  StateId stateFor(ClipRole role, std::string_view preferred = {}) {
    std::vector<std::string_view> words = wordsOfRole(role);
    if (!preferred.empty()) words.insert(words.begin(), preferred);
    for (const std::string_view word : words) {
      ClipId best = ClipId::None;
      for (const ClipId clip : unused_) {
        const std::string name = nameOf(clip);
        if (!saysRoleWord(name, word) || isLanding(name) != (role == ClipRole::Land)) continue;
        if (best == ClipId::None || name.size() < nameOf(best).size()) best = clip;
      }
      if (best != ClipId::None) return take(best);
    }
    return StateId::None;
  }

  /// Adds the start state. Without a clip named for standing still, it freezes the moving clip on its first frame.
  StateId restingState(StateId moving) {
    StateId state = stateFor(ClipRole::Idle);
    if (state == StateId::None && moving != StateId::None) {
      state = addState(project_, project_.machine->findState(moving)->clip, {});
      editState(project_, state)->name = "idle";
      editState(project_, state)->speed = 0;
    } else if (state == StateId::None && !unused_.empty()) {
      state = take(unused_.front());
    }
    project_.machine.edit().start = state;
    return state;
  }

  ParameterId parameter(std::string_view name, ParameterType type, double value = 0) {
    const ParameterId id = addParameter(project_, name, type);
    editParameter(project_, id)->value = value;
    return id;
  }

  void fromAnyState(StateId to, std::vector<Condition> when) {
    if (to != StateId::None) addTransition(project_, {.to = to, .when = std::move(when)});
  }

  void stayUntilEnd(StateId state, StateId next) {
    addTransition(project_, {.from = {state}, .to = next, .atEnd = true});
    addTransition(project_, {.from = {state}, .to = state});
  }

  /// Wires every clip that has no state yet. Call it before adding the transitions for ordinary movement.
  void wireRemainingClips(StateId resting, double oneShotMovement) {
    const StateId dead = stateFor(ClipRole::Die);
    std::vector<std::pair<StateId, Condition>> once;
    std::vector<std::pair<StateId, Condition>> held;
    while (!unused_.empty() && std::ssize(project_.machine->parameters) + 1 < flipbook::limits::parameters) {
      const std::string name = nameOf(unused_.front());
      const bool ends = project_.motionOf(*project_.findClip(unused_.front())).repeat > 0 || hasOneShotName(name);
      const StateId state = take(unused_.front());
      if (ends) playOnce(state);
      editState(project_, state)->movement = ends ? oneShotMovement : 0.5;
      (ends ? once : held).emplace_back(state, keyFor(state, ends ? ParameterType::Trigger : ParameterType::Bool));
    }
    if (dead != StateId::None) {
      playOnce(dead);
      editState(project_, dead)->movement = 0;
      fromAnyState(dead, {keyFor(dead, ParameterType::Trigger)});
      addTransition(project_, {.from = {dead}, .to = dead});
    }
    for (const auto& [state, condition] : once) stayUntilEnd(state, resting);
    for (const auto& [state, condition] : once) fromAnyState(state, {condition});
    for (const auto& [state, condition] : held) fromAnyState(state, {condition});
  }

  void playOnce(StateId state) {
    if (state == StateId::None) return;
    for (const Clip* direction : directionsOf(project_, *project_.findClip(project_.machine->findState(state)->clip))) {
      if (project_.motionOf(*direction).repeat == 0) project_.editMotion(direction->id)->repeat = 1;
    }
  }

 private:
  /// `jump_land` is no jump, and `land_attack` no landing.
  static bool isLanding(std::string_view name) {
    const ClipRole role = roleInName(name);
    return saysRoleWord(name, "land") && (role == ClipRole::Land || role == ClipRole::Jump || role == ClipRole::Fall);
  }

  static bool hasOneShotName(std::string_view name) {
    const ClipRole role = roleInName(name);
    return role == ClipRole::Attack || role == ClipRole::Hurt || role == ClipRole::Gesture;
  }

  std::string nameOf(ClipId clip) const { return listedName(*project_.findClip(clip)); }

  StateId take(ClipId clip) {
    std::erase(unused_, clip);
    const StateId state = addState(project_, clip, {});
    editState(project_, state)->mirror = project_.findClip(clip)->set == ClipId::None;
    return state;
  }

  Condition keyFor(StateId state, ParameterType type) {
    const ParameterId id = parameter(std::string(project_.machine->findState(state)->name), type);
    bindFreeKey(project_, id);
    return {id};
  }

  Project& project_;
  std::vector<ClipId> unused_;
};

void wirePlatformer(Project& project) {
  project.scene.kind = SceneKind::Platformer;
  Wiring wiring(project);
  const StateId run = wiring.stateFor(ClipRole::Run);
  const StateId idle = wiring.restingState(run);
  if (idle == StateId::None) return;
  const StateId jump = wiring.stateFor(ClipRole::Jump);
  const StateId fall = wiring.stateFor(ClipRole::Fall);
  std::vector<StateId> airborne{jump, fall};
  std::erase(airborne, StateId::None);
  const StateId land = airborne.empty() ? StateId::None : wiring.stateFor(ClipRole::Land);
  const ParameterId speed = wiring.parameter("speed", ParameterType::Number);
  const ParameterId vy = wiring.parameter("vy", ParameterType::Number);
  const ParameterId onGround = wiring.parameter("onGround", ParameterType::Bool, 1);
  const Condition inTheAir{onGround, Op::Equal, 0};
  wiring.playOnce(jump);
  wiring.playOnce(land);
  wiring.wireRemainingClips(idle, 1);
  wiring.fromAnyState(jump, fall == StateId::None ? std::vector{inTheAir} : std::vector{inTheAir, {vy, Op::Less, 0}});
  wiring.fromAnyState(fall, {inTheAir});
  wiring.fromAnyState(run, {{speed, Op::Greater, 0}});
  if (land != StateId::None) {  // It comes this late so that running or jumping on cuts it short.
    addTransition(project, {.from = airborne, .to = land, .when = {{onGround}}});
    wiring.stayUntilEnd(land, idle);
  }
  wiring.fromAnyState(idle, {});
  layOutGraph(project.machine.edit());
}

void wireTopDown(Project& project) {
  project.scene.kind = SceneKind::TopDown;
  groupDirectionsByName(project);
  Wiring wiring(project);
  const StateId walk = wiring.stateFor(ClipRole::Run, "walk");
  const StateId stand = wiring.restingState(walk);
  if (stand == StateId::None) return;
  const ParameterId speed = wiring.parameter("speed", ParameterType::Number);
  wiring.wireRemainingClips(stand, 0);
  wiring.fromAnyState(walk, {{speed, Op::Greater, 0}});
  wiring.fromAnyState(stand, {});
  layOutGraph(project.machine.edit());
}

/// Gives each part the id of the one at its position in `old`, and returns each new id by the one it replaced.
template <class Part>
auto takeIdsOf(const std::vector<Part>& old, std::vector<Part>& parts) {
  std::map<decltype(Part::id), decltype(Part::id)> ids;
  for (std::size_t i = 0; i < std::min(parts.size(), old.size()); ++i) {
    ids[parts[i].id] = old[i].id;
    parts[i].id = old[i].id;
  }
  return ids;
}

bool differsOnlyInIds(Machine machine, const Machine& old) {
  auto parameters = takeIdsOf(old.parameters, machine.parameters);
  auto states = takeIdsOf(old.states, machine.states);
  takeIdsOf(old.transitions, machine.transitions);
  machine.start = states[machine.start];
  for (Transition& transition : machine.transitions) {
    for (StateId& state : transition.from) state = states[state];
    transition.to = states[transition.to];
    for (Condition& condition : transition.when) condition.parameter = parameters[condition.parameter];
  }
  return machine == old;
}

/// Keeps the old machine if the new one is the same, so that using a template twice makes no second undo step.
void replaceMachine(Project& project, void (*wire)(Project&)) {
  const Shared<Machine> old = project.machine;
  wire(project);
  if (differsOnlyInIds(*project.machine, *old)) project.machine = old;
}

}  // namespace

void applyPlatformerTemplate(Project& project) { replaceMachine(project, wirePlatformer); }
void applyTopDownTemplate(Project& project) { replaceMachine(project, wireTopDown); }

}  // namespace fb
