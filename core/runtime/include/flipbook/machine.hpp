// Runs a descriptor's states: the game sets parameters, and the machine picks the clip.
#pragma once

#include <flipbook/player.hpp>

namespace flipbook {

/// Plain data, as a `Player` is. The descriptor must outlive it.
class Machine {
 public:
  Machine() = default;  ///< Shows nothing, as does one whose descriptor has no states.
  explicit Machine(const Descriptor& descriptor) { rebind(descriptor); }

  /// An unknown name returns false and changes nothing. A bool is 0 or 1. Setting a trigger fires or drops it.
  bool set(std::string_view parameter, double value) { return set(graph().findParameter(parameter), value); }
  bool set(ParameterId parameter, double value);
  bool fire(std::string_view trigger) { return fire(graph().findParameter(trigger)); }
  bool fire(ParameterId trigger);
  /// Turns toward a vector, y down. A zero vector changes nothing.
  void face(double x, double y);
  /// Mirrors the pose, on top of what the state does.
  void setFlip(bool x, bool y = false);
  bool setSkin(std::string_view skin) { return player_.setSkin(skin); }
  /// Lets the state's loop end its cycle, play its outro and finish, for an `atEnd` to take over.
  void release() { player_.release(); }
  /// Enters a state, whatever the transitions say. The next `advance` reports it.
  bool enter(StateId state);

  /// Takes transitions and moves time on. A handler may call any of the above, which counts from the event's instant.
  void advance(Flicks step, Handler onEvent = {});
  void advance(double seconds, Handler onEvent = {}) { advance(fromSeconds(seconds), onEvent); }

  /// Carries on in a reloaded descriptor, finding the state and the parameters by name. Never reads the old one.
  /// If the state is gone, returns false and enters the start.
  bool rebind(const Descriptor& descriptor);

  Pose pose() const { return player_.pose(); }
  const Player& player() const { return player_; }
  StateId state() const { return state_; }
  std::string_view stateName() const;
  Flicks timeInState() const { return time_; }
  double value(ParameterId parameter) const;  ///< Of a trigger, 1 while it holds.
  Facing facing() const { return angle_ ? facing_ : side_; }
  /// The index of the last transition that entered a state; -1 before any.
  int lastTransition() const { return lastTransition_; }

 private:
  class Step;  // One `advance`.

  const Graph& graph() const;
  const State* find(StateId state) const;
  const Parameter* find(ParameterId parameter) const;
  void begin(StateId state, Player::Phase phase);
  void show(Player::Phase phase);
  void findWayOutAgain();
  double turnTo(Facing side, Facing held) const;

  Player player_;                                    // At speed 1: the state's speed goes through `owed_`.
  std::array<double, limits::parameters> values_{};  // Of a trigger, the flicks until it lapses.
  std::array<std::uint32_t, limits::parameters> parameterHashes_{};
  std::uint32_t given_ = 0;  // A bit for each parameter that has been set.
  std::uint32_t stateHash_ = 0;
  StateId state_ = StateId::None;
  StateId reported_ = StateId::None;  // The last one whose `Enter` has fired.
  int lastTransition_ = -1;
  int wayOut_ = -1;               // A releasing transition that has won, and waits for the clip to finish.
  std::uint32_t wayOutHash_ = 0;  // Of its target's name.
  Flicks time_{};
  std::int64_t owed_ = 0;        // Clip time not yet played, in millionths of a flick.
  std::optional<double> angle_;  // Degrees clockwise from right; none until the first `face`.
  Facing facing_ = Facing::Right;
  Facing side_ = Facing::Right;  // The last one chosen from a state's `clips`.
  bool left_ = false, flipX_ = false;
  bool entering_ = false;  // `Exit` and `Enter` are still to fire.
  bool changed_ = false;   // Since the last check.
};

}  // namespace flipbook
