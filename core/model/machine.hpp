// A project's states and transitions. The runtime's `Graph` is baked from them, and explains their fields.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "model/clip.hpp"

namespace fb {

enum class ParameterId : int { None = 0 };
enum class StateId : int { None = 0 };
enum class TransitionId : int { None = 0 };

using ParameterType = flipbook::Parameter::Type;
using Op = flipbook::Test::Op;

struct Parameter {
  ParameterId id = ParameterId::None;
  std::string name;  ///< Unique and not empty.
  ParameterType type = ParameterType::Number;
  double value = 0;
  Flicks keep{};
  std::string key;  ///< The key that holds or fires it in the playground, such as `J`; may be empty.
  bool operator==(const Parameter&) const = default;
};

constexpr double maxStateSpeed = 100;

struct State {
  StateId id = StateId::None;
  std::string name;            ///< Unique and not empty.
  ClipId clip = ClipId::None;  ///< For a direction set, the state plays the direction that the character faces.
  double speed = 1;
  bool mirror = false;
  double movement = 1;  ///< Scales how fast the character moves in the playground.
  Point at;             ///< Its position in the graph.
  bool operator==(const State&) const = default;
};

struct Condition {
  ParameterId parameter = ParameterId::None;
  Op op = Op::Equal;
  double value = 1;
  bool operator==(const Condition&) const = default;
};

/// The frame that a transition waits for, as a combo does. window_frames.hpp reads it and keeps it up to date.
struct FrameWindow {
  /// The index that was chosen; 0 means no wait. It applies only to a clip that `frames` lacks, such as a shorter one.
  int position = 0;
  /// The frame in each clip that the source states play. A mirrored copy is listed under its source.
  std::map<ClipId, FrameId> frames;
  bool operator==(const FrameWindow&) const = default;

  bool isSet() const { return position > 0; }
};

struct Transition {
  TransitionId id = TransitionId::None;
  std::vector<StateId> from;  ///< Empty for any state.
  StateId to = StateId::None;
  std::vector<Condition> when;
  Flicks after{};
  bool atEnd = false, restart = false, keepPhase = false;
  FrameWindow fromFrame;
  bool release = false;
  bool operator==(const Transition&) const = default;

  bool leaves(StateId state) const;
  bool isUnconditional() const;
  /// True for an unconditional transition from a state to itself, which keeps later ones from leaving that state.
  bool isStay() const;
};

struct Machine {
  std::vector<Parameter> parameters;
  std::vector<State> states;
  std::vector<Transition> transitions;  ///< The first that holds wins.
  StateId start = StateId::None;        ///< One of the states, if there are any.
  Point anyStateAt;
  bool operator==(const Machine&) const = default;

  const Parameter* findParameter(ParameterId id) const;
  const Parameter* findParameter(std::string_view name) const;
  const State* findState(StateId id) const;
  const Transition* findTransition(TransitionId id) const;
};

}  // namespace fb
