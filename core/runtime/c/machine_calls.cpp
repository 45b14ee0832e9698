// A machine's calls.
#include "shared_calls.hpp"

using namespace flipbook;
using namespace flipbook::c;

static_assert(numberOf(TransitionEffect::KeepsState) == FLIPBOOK_EFFECT_KEEPS_STATE);

namespace {

const Graph& graphOf(const MachineObject& machine) { return machine.owner->content.machine; }

}  // namespace

flipbook_machine flipbook_machine_create(flipbook_descriptor descriptor) { return create<MachineObject>(descriptor); }
void flipbook_machine_destroy(flipbook_machine machine) { destroy<MachineObject>(machine); }
bool flipbook_machine_is_valid(flipbook_machine machine) { return handles.find(machine, Kind::Machine) != nullptr; }
flipbook_descriptor flipbook_machine_descriptor(flipbook_machine machine) {
  return descriptorOf<MachineObject>(machine);
}

bool flipbook_machine_set(flipbook_machine machine, const char* parameter, double value) {
  return controlByName<MachineObject>(machine, "parameter", parameter,
                                      [&](AnyMachine& core, auto name) { return core.set(name, value); });
}

bool flipbook_machine_set_id(flipbook_machine machine, int32_t parameter, double value) {
  return controlById<MachineObject>(machine, "parameter",
                                    [&](AnyMachine& core) { return core.set(ParameterId{parameter}, value); });
}

bool flipbook_machine_fire(flipbook_machine machine, const char* trigger) {
  return controlByName<MachineObject>(machine, "trigger", trigger,
                                      [](AnyMachine& core, auto name) { return core.fire(name); });
}

bool flipbook_machine_fire_id(flipbook_machine machine, int32_t trigger) {
  return controlById<MachineObject>(machine, "trigger",
                                    [&](AnyMachine& core) { return core.fire(ParameterId{trigger}); });
}

bool flipbook_machine_face(flipbook_machine machine, double x, double y) {
  return control<MachineObject>(machine, [&](AnyMachine& core) { core.face(x, y); });
}

bool flipbook_machine_enter(flipbook_machine machine, const char* state) {
  auto* found = lookUp<MachineObject>(machine);
  if (found == nullptr) return false;
  return found->core.enter(graphOf(*found).findState(found->owner->strings.fromC(state))) ||
         failUnknown("state", state);
}

bool flipbook_machine_enter_id(flipbook_machine machine, int32_t state) {
  return controlById<MachineObject>(machine, "state", [&](AnyMachine& core) { return core.enter(StateId{state}); });
}

bool flipbook_machine_release(flipbook_machine machine) {
  return control<MachineObject>(machine, [](AnyMachine& core) { core.release(); });
}

bool flipbook_machine_set_flip(flipbook_machine machine, bool x, bool y) {
  return control<MachineObject>(machine, [&](AnyMachine& core) { core.setFlip(x, y); });
}

bool flipbook_machine_set_skin(flipbook_machine machine, const char* skin) {
  return controlByName<MachineObject>(machine, "skin", skin,
                                      [](AnyMachine& core, auto name) { return core.setSkin(name); });
}

bool flipbook_machine_advance(flipbook_machine machine, double seconds) {
  return takeStep<MachineObject>(machine, fromSeconds(seconds));
}

bool flipbook_machine_advance_flicks(flipbook_machine machine, flipbook_flicks step) {
  return takeStep<MachineObject>(machine, Flicks(step));
}

int32_t flipbook_machine_event_count(flipbook_machine machine) { return eventCount<MachineObject>(machine); }

bool flipbook_machine_event(flipbook_machine machine, int32_t index, flipbook_event* out) {
  return giveEvent<MachineObject>(machine, index, out);
}

bool flipbook_machine_enable_events(flipbook_machine machine, bool enabled) {
  return enableEvents<MachineObject>(machine, enabled);
}

bool flipbook_machine_pose(flipbook_machine machine, flipbook_pose* out) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? givePose({&found->core.player(), found->owner}, out) : giveNothing(out);
}

flipbook_player flipbook_machine_player(flipbook_machine machine) {
  return lookUp<MachineObject>(machine) != nullptr ? HandleTable::withKind(machine, Kind::MachinePlayer) : 0;
}

int32_t flipbook_machine_state(flipbook_machine machine) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? numberOf(found->core.state()) : FLIPBOOK_NONE;
}

const char* flipbook_machine_state_name(flipbook_machine machine) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? found->owner->strings.toC(found->core.stateName()) : "";
}

flipbook_flicks flipbook_machine_time_in_state(flipbook_machine machine) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? found->core.timeInState().count() : 0;
}

double flipbook_machine_value(flipbook_machine machine, const char* parameter) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? found->core.value(graphOf(*found).findParameter(found->owner->strings.fromC(parameter)))
                          : 0;
}

double flipbook_machine_value_id(flipbook_machine machine, int32_t parameter) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? found->core.value(ParameterId{parameter}) : 0;
}

int32_t flipbook_machine_facing(flipbook_machine machine) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? numberOf(found->core.facing()) : FLIPBOOK_NONE;
}

int32_t flipbook_machine_last_transition(flipbook_machine machine) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? found->core.lastTransition() : FLIPBOOK_NONE;
}

bool flipbook_machine_status(flipbook_machine machine, int32_t transition, flipbook_transition_status* out) {
  const auto* found = lookUp<MachineObject>(machine);
  const Transition* asked = found != nullptr ? itemAt(graphOf(*found).transitions, transition) : nullptr;
  if (asked == nullptr) return giveNothing(out);
  const TransitionStatus status = found->core.status(*asked);
  return give(out, {status.from, status.when, status.after, status.atEnd, status.fromFrame});
}

bool flipbook_machine_holds(flipbook_machine machine, int32_t transition, int32_t condition) {
  const auto* found = lookUp<MachineObject>(machine);
  const Transition* asked = found != nullptr ? itemAt(graphOf(*found).transitions, transition) : nullptr;
  const Test* test = asked != nullptr ? itemAt(asked->when, condition) : nullptr;
  return test != nullptr && found->core.holds(*test);
}

int32_t flipbook_machine_winner(flipbook_machine machine, int32_t* effect) {
  const auto* found = lookUp<MachineObject>(machine);
  const WinningTransition winner = found != nullptr ? found->core.winner() : WinningTransition{};
  give(effect, numberOf(winner.effect));
  return winner.transition;
}

size_t flipbook_machine_save(flipbook_machine machine, void* bytes, size_t capacity) {
  const auto* found = lookUp<MachineObject>(machine);
  return found != nullptr ? saveTo(found->core, bytes, capacity) : 0;
}

bool flipbook_machine_restore(flipbook_machine machine, const void* bytes, size_t size, int32_t* problem) {
  return restoreFrom<MachineObject>(machine, bytes, size, problem);
}

bool flipbook_machine_copy(flipbook_machine machine, flipbook_machine from) {
  return copyFrom<MachineObject>(machine, from);
}

bool flipbook_machine_rebind(flipbook_machine machine, flipbook_descriptor descriptor) {
  return rebindTo<MachineObject>(machine, descriptor, "the machine's state");
}
