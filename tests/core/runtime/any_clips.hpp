// Random clips and machines for property tests.
#pragma once

#include "core/runtime/test_clips.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace clips {

inline int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

/// Frames last a few flicks, so that steps often land exactly on their edges.
inline flipbook::Clip anyClip(const std::string& name) {
  const int count = pick(1, 6);
  flipbook::Clip clip = even(name, count, 1, pick(0, 1) * *rc::gen::element(1, 2, 3, 40));
  clip.direction = static_cast<flipbook::Direction>(pick(0, 3));
  clip.intro = pick(0, 1) * pick(0, count - 1);
  clip.outro = pick(0, 1) * pick(0, count - 1 - clip.intro);
  const bool hasEvents = pick(0, 2) > 0;
  const bool hasSpans = pick(0, 1) > 0;
  for (std::size_t i = 0; i < clip.frames.size(); ++i) {
    clip.frames[i].duration = flipbook::Flicks(pick(1, 9));
    if (hasEvents && pick(0, 1) == 1) clip.frames[i].events = {name + std::to_string(i)};
    for (int spans = hasSpans ? pick(0, 2) : 0; spans > 0; --spans) {
      clip.frames[i].spans.emplace_back(*rc::gen::element("~x", "~y"));
    }
  }
  return clip;
}

inline double anySpeed() { return *rc::gen::element(1.0, 1.0, 1.0, -1.0, 0.3, -0.7, 2.5, 1.0 / 3); }

inline flipbook::Transition anyTransition(int states) {
  using flipbook::ParameterId;
  using flipbook::StateId;
  flipbook::Transition transition{.to = static_cast<StateId>(pick(0, states - 1))};
  if (pick(0, 3) > 0) transition.from = {static_cast<StateId>(pick(0, states - 1))};
  if (pick(0, 1) == 1) transition.when.push_back({ParameterId{0}, static_cast<flipbook::Test::Op>(pick(0, 5)), 1});
  if (pick(0, 3) == 0) transition.when.push_back({ParameterId{1}});
  transition.atEnd = pick(0, 2) == 0;
  transition.restart = pick(0, 2) == 0;
  transition.keepPhase = pick(0, 2) == 0;
  transition.release = pick(0, 2) == 0;
  transition.fromFrame = pick(0, 1) * pick(0, 4);
  // Only a transition to a later state may be taken at once, so that the machine cannot flicker.
  const bool onward = transition.from && transition.from->front() < transition.to;
  transition.after = flipbook::Flicks(onward ? pick(0, 1) * pick(0, 20) : pick(1, 20));
  return transition;
}

/// It has a number `x` and a trigger `go`.
inline flipbook::Descriptor anyMachine() {
  using flipbook::ClipId;
  using flipbook::Facing;
  flipbook::Descriptor descriptor = descriptorOf({anyClip("a"), anyClip("b"), anyClip("c")});
  flipbook::Graph& graph = descriptor.machine;
  graph.parameters = {{"x"}, {"go", flipbook::Parameter::Type::Trigger, 0, flipbook::Flicks(pick(0, 30))}};
  for (const char* name : {"A", "B", "C", "D"}) {
    flipbook::State state{name, static_cast<ClipId>(pick(0, 2)), {}, *rc::gen::element(1.0, 1.0, 0.0, 0.3, 2.5, 20.0)};
    if (pick(0, 1) == 1) state.clips = {{Facing::Right, state.clip}, {Facing::Left, static_cast<ClipId>(pick(0, 2))}};
    graph.states.push_back(state);
  }
  for (int count = pick(1, 8); count > 0; --count) graph.transitions.push_back(anyTransition(4));
  return descriptor;
}

inline std::string snapshot(const flipbook::Player& player) {
  return "clip " + std::to_string(static_cast<int>(player.clip())) + " frame " + std::to_string(player.frame()) +
         " at " + std::to_string(player.time().count()) + ", " + std::to_string(player.timeInFrame().count()) +
         (player.finished() ? " finished" : "") + (player.released() ? " released" : "");
}

}  // namespace clips
