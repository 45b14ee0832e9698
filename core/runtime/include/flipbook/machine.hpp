// Runs a descriptor's states: the game sets parameters, and the machine picks the clip.
#pragma once

#include <flipbook/player.hpp>
#include <flipbook/transition_rules.hpp>

#include <cstring>

namespace flipbook {

/// All that a `Machine` and a `LargeMachine` have in common. Make one of those; take this by reference to accept
/// either.
class AnyMachine {
 public:
  /// An unknown name returns false and changes nothing. A bool is 0 or 1. A trigger is fired by 1 and cleared by 0.
  /// A `Machine` that has no room for another value also returns false; see `Machine::fits`.
  bool set(std::string_view parameter, double value) { return set(graph().findParameter(parameter), value); }
  bool set(ParameterId parameter, double value) { return isSetTo(parameter, value) || store(parameter, value); }
  bool fire(std::string_view trigger) { return fire(graph().findParameter(trigger)); }
  bool fire(ParameterId trigger);
  /// Turns toward a vector, y down. A zero vector changes nothing.
  void face(double x, double y);
  /// Mirrors the pose, on top of what the state does.
  void setFlip(bool x, bool y = false);
  bool setSkin(std::string_view skin) { return player_.setSkin(skin); }
  /// Lets the state's loop end its cycle, play its outro and finish, so that an `atEnd` transition can follow.
  void release() { player_.release(); }
  /// Enters a state, whatever the transitions say. The next `advance` fires `Exit` and `Enter`.
  bool enter(StateId state);

  /// Takes transitions and moves time on. A handler may call any of the functions above; the change takes effect at the
  /// instant of the event.
  void advance(Flicks step, Handler onEvent = {}) {
    fetchLaterMachine();
    if (static_cast<std::uint64_t>(step.count()) < player_.flicksUntilChange_ && timeInState_ + step < quietUntil_ &&
        !(onEvent && player_.flags_.spansOutOfDate)) {
      player_.flicksUntilChange_ -= static_cast<std::uint32_t>(step.count());
      timeInState_ += step;
    } else {
      advancePastCountdown(step, onEvent);
    }
  }
  void advance(double seconds, Handler onEvent = {}) { advance(fromSeconds(seconds), onEvent); }
  template <class Count, class Period>
  void advance(std::chrono::duration<Count, Period> step, Handler onEvent = {}) {
    advance(fromDuration(step), onEvent);
  }

  /// Carries on in a reloaded descriptor, finding the state and the parameters by name. Never reads the old one.
  /// If the state is gone, returns false and enters the start. The next `advance` fires `Exit` and `Enter`.
  bool rebind(const Descriptor& descriptor);

  /// Becomes the machine that was saved, finding everything by name in its own descriptor. It fires nothing. If the
  /// bytes are refused, nothing changes. The two sizes of machine read each other's bytes.
  RestoreResult restore(const void* bytes, std::size_t size);
  /// Takes `SavedBytes`, or a vector, array, string or span of bytes.
  template <class Bytes>
  RestoreResult restore(const Bytes& bytes) {
    static_assert(sizeof(*bytes.data()) == 1, "restore takes bytes");
    return restore(bytes.data(), bytes.size());
  }

  FLIPBOOK_ALWAYS_INLINE Pose pose() const { return player_.pose(); }
  const Player& player() const { return player_; }
  StateId state() const { return state_; }
  std::string_view stateName() const;
  Flicks timeInState() const { return timeInState_; }
  double value(ParameterId parameter) const;  ///< A trigger is 1 from its firing until it is used or expires.
  Facing facing() const { return facingAngle_ ? facing_ : shownSide_; }
  /// The index of the last transition that entered a state; -1 before any.
  int lastTransition() const { return lastTransition_; }

  // The next four say what the transitions would do at this instant. They change nothing, and a handler may call them.
  MachinePosition position() const;
  bool holds(const Test& condition) const { return condition.holds(value(condition.parameter)); }
  /// Every part holds for a `release` transition that has won and is waiting for the clip to finish.
  TransitionStatus status(const Transition& transition) const;
  /// The transition that the next `advance` would pick first. After entering a state, that goes on to pick again.
  WinningTransition winner() const;

 protected:
  /// The room for parameters, which is all that the two sizes differ in.
  template <std::size_t Count>
  struct ParameterRoom {
    /// A bit for each parameter that the game has set. Only those keep their value in `rebind`.
    std::array<std::uint32_t, Count / 32> setBits{};
    /// Each parameter's value. For a trigger it is the flicks left until it expires, or 0.
    std::array<double, Count> values{};
    std::array<std::uint32_t, Count> hashes{};
  };

  // These are not public, as a copy of this part alone would have no room for parameters.
  constexpr explicit AnyMachine(bool isLarge) noexcept : isLarge_(isLarge) {}
  AnyMachine(const AnyMachine&) = default;
  AnyMachine& operator=(const AnyMachine&) = default;
  ~AnyMachine() = default;

  void write(SavedWriter& out) const;

 private:
  /// The work of one `advance`.
  class Step;
  /// Reaches the room of either size.
  class Parameters;

  /// A copy of a state's name, which outlasts the descriptor. A longer name is cut between two characters.
  class StateName {
   public:
    static constexpr std::size_t capacity = 127;
    void assign(std::string_view name);
    std::string_view view() const { return {bytes_.data(), size_}; }

   private:
    std::array<char, capacity + 1> bytes_{};  ///< It ends in a zero, as the names in a descriptor do.
    std::uint8_t size_ = 0;
  };

  const Graph& graph() const { return player_.descriptor_ != nullptr ? player_.descriptor_->machine : emptyGraph(); }
  const State* find(StateId state) const { return entryOf(graph().states, state, limits::states); }
  const Parameter* find(ParameterId parameter) const {
    return entryOf(graph().parameters, parameter, limits::parameters);
  }
  template <class T, class Id>
  static const T* entryOf(const std::vector<T>& list, Id id, std::size_t limit) {
    const auto index = static_cast<std::size_t>(id);
    return index < limit && index < list.size() ? &list[index] : nullptr;
  }
  /// Games set every parameter on every tick, mostly to what it was. This may say no where the answer is yes.
  inline bool isSetTo(ParameterId parameter, double value) const;
  inline void fetchLaterMachine() const;
  /// Has the transitions checked again, in this step or the next.
  void noteChange() {
    needsCheck_ = true;
    quietUntil_ = {};
  }

  // These are in machine.cpp.
  static const Graph& emptyGraph();
  void enterState(StateId state, Player::KeepPhase keepPhase);
  void setReportedState(StateId state);
  void rebindReportedState();
  void rebindPendingTransition();
  void carryOnInState();

  // This is in machine_parameters.cpp.
  bool store(ParameterId parameter, double value);

  // These are in machine_quiet_step.cpp.
  bool advanceQuietly(Flicks step, bool hasHandler);
  bool advanceClipQuietly(Flicks step, bool hasHandler);
  void lookAhead();

  // These are in machine_step.cpp.
  void advancePastCountdown(Flicks step, Handler onEvent);
  std::int64_t clipSpeed() const;
  void leaveLastState(Handler onEvent);

  // These are in machine_saving.cpp.
  void writeParameters(SavedWriter& out) const;
  void read(SavedReader& in);
  void readOwedExit(SavedReader& in);
  void readParameters(SavedReader& in);

  /// What looking at a transition takes from a step's budget.
  static std::int64_t costOf(const Transition& transition) {
    return static_cast<std::int64_t>(1 + (transition.from ? transition.from->size() : 0) + transition.when.size());
  }

  // These are in machine_transitions.cpp.
  WinningTransition applyWinner(std::int64_t& budget);
  void releaseFor(const Transition& transition);

  // These are in machine_facing.cpp.
  void updateClip(Player::KeepPhase keepPhase);
  double turnCost(Facing side, Facing currentSide) const;

  /// The name of a state that is gone is kept apart, so that its `Exit` can still be read after the next `Enter`.
  StateName reportedName_, goneName_;
  /// A reload has taken the reported state away, and its `Exit` has not fired yet. `reportedState_` is then `None`.
  bool reportedStateIsGone_ = false;
  Facing facing_ = Facing::Right;
  Facing shownSide_ = Facing::Right;  ///< The side that was last chosen from a state's `clips`.
  bool facesLeft_ = false, flipX_ = false;
  std::uint32_t stateHash_ = 0, reportedHash_ = 0, pendingTargetHash_ = 0;
  StateId reportedState_ = StateId::Nothing;  ///< The last state whose `Enter` has fired.
  int lastTransition_ = -1;
  /// A `release` transition that has won and now waits for the clip to finish; -1 if there is none.
  int pendingTransition_ = -1;
  std::optional<double> facingAngle_;  ///< Degrees clockwise from right; empty until the first `face`.
  /// What scaling by the state's speed has left over, in millionths of a flick of the clip's time.
  std::int64_t unplayedClipTime_ = 0;

  // What every tick reads comes last, next to the parameters, so that it takes few cache lines.
  /// Its speed stays 1. The machine applies the state's speed itself, through `unplayedClipTime_`.
  Player player_;
  Flicks timeInState_{};
  /// Until this time in the state, only a new frame or the end of a cycle could make a transition win. Any change sets
  /// it to 0, which means that the transitions must be looked at again.
  Flicks quietUntil_{};
  StateId state_ = StateId::Nothing;
  bool watchesFrames_ = false, watchesEnd_ = false;  ///< With `quietUntil_`: which of those two could.
  bool triggersMayHold_ = false;
  bool atCycleEnd_ = false;          ///< A loop has just ended a cycle. This lasts for one check, within one `advance`.
  bool stateEventsPending_ = false;  ///< The state has changed, but `Exit` and `Enter` have not fired yet.
  bool needsCheck_ = false;          ///< Inside a step: something that transitions depend on has changed.
  bool isLarge_ = false;
  /// The descriptor has more parameters than there is room for, so only those that the game sets take any.
  bool sharesRoom_ = false;
};

/// A running state machine. Like a `Player`, it is plain data that can be copied. The descriptor must outlive it.
class Machine : public AnyMachine {
 public:
  static constexpr int maxParameters = 32;
  /// Whether it has room for all of a descriptor's parameters. If not, use a `LargeMachine`. A `Machine` still runs
  /// such a descriptor, as long as no more than `maxParameters` of them differ from their first values at a time.
  static bool fits(const Descriptor& descriptor) { return descriptor.machine.parameters.size() <= maxParameters; }

  constexpr Machine() noexcept : AnyMachine(false) {}  ///< Shows nothing, as does one whose descriptor has no states.
  explicit Machine(const Descriptor& descriptor) : Machine() { rebind(descriptor); }
  /// A temporary descriptor would be gone before the machine is used. Keep it in a variable.
  explicit Machine(const Descriptor&& temporary) = delete;

  /// All that the machine remembers, for a save game or the network.
  SavedBytes save() const;

 private:
  friend class AnyMachine;
  ParameterRoom<maxParameters> room_;
};

/// The same, with room for the parameters of any descriptor that loads.
class LargeMachine : public AnyMachine {
 public:
  static constexpr int maxParameters = limits::parameters;
  static bool fits(const Descriptor& descriptor) { return descriptor.machine.parameters.size() <= maxParameters; }

  constexpr LargeMachine() noexcept : AnyMachine(true) {}
  explicit LargeMachine(const Descriptor& descriptor) : LargeMachine() { rebind(descriptor); }
  explicit LargeMachine(const Descriptor&& temporary) = delete;

  LargeSavedBytes save() const;

 private:
  friend class AnyMachine;
  ParameterRoom<maxParameters> room_;
};

/// Fetches what a tick reads, of the machine that comes eight later in an array.
void AnyMachine::fetchLaterMachine() const {
  constexpr std::size_t distance = 8 * sizeof(Machine);
  fetchAhead(&player_.clip_, distance);
  fetchAhead(&quietUntil_, distance);
  fetchAhead(this, distance + sizeof(AnyMachine) + 2 * sizeof(double));  // Its first parameters.
}

bool AnyMachine::isSetTo(ParameterId parameter, double value) const {
  const auto index = static_cast<std::size_t>(parameter);
  if (isLarge_ || sharesRoom_ || triggersMayHold_ || index >= Machine::maxParameters) return false;
  const auto& room = static_cast<const Machine*>(this)->room_;
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): saved bytes tell 0 from -0.
  return (room.setBits[0] >> index & 1U) != 0 && std::memcmp(&room.values[index], &value, sizeof value) == 0;
}

}  // namespace flipbook
