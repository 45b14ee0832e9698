#pragma once

#include <flipbook/flipbook.hpp>

#include <string>
#include <vector>

namespace clips {

/// Frames of one length, all of sprite 0. Each frame in `withEvent` has an event named like `run2`.
inline flipbook::Clip even(const std::string& name, int count, double ms, int repeat = 0,
                           const std::vector<std::size_t>& withEvent = {}) {
  flipbook::Clip clip{name};
  clip.frames.assign(static_cast<std::size_t>(count), {0, flipbook::fromMilliseconds(ms)});
  clip.repeat = repeat;
  for (const std::size_t frame : withEvent) clip.frames[frame].events = {name + std::to_string(frame)};
  return clip;
}

inline flipbook::Descriptor descriptorOf(std::vector<flipbook::Clip> all) {
  for (flipbook::Clip& clip : all) clip.prepare();
  return {{{"sheet.png", {32, 32}}}, {{0, {0, 0, 32, 32}, {}, {32, 32}}}, std::move(all)};
}

/// The clip, with a span on the frames from `first` to `last`.
inline flipbook::Clip spanned(flipbook::Clip clip, const std::string& span, std::size_t first, std::size_t last) {
  for (std::size_t frame = first; frame <= last; ++frame) clip.frames[frame].spans.push_back(span);
  return clip;
}

/// With a state for each clip, of the same name; a number `speed` and a trigger `hit`.
inline flipbook::Descriptor wired(std::vector<flipbook::Clip> all, std::vector<flipbook::Transition> transitions = {}) {
  flipbook::Descriptor descriptor = descriptorOf(std::move(all));
  descriptor.machine = {{{"speed"}, {"hit", flipbook::Parameter::Type::Trigger, 0, std::chrono::milliseconds(150)}},
                        {},
                        std::move(transitions),
                        flipbook::StateId{0}};
  for (const flipbook::Clip& clip : descriptor.clips) {
    descriptor.machine.states.push_back({clip.name, descriptor.findClip(clip.name)});
  }
  return descriptor;
}

/// With one state, whose clips face the given ways.
inline flipbook::Descriptor sided(std::vector<flipbook::Clip> all, const std::vector<flipbook::Facing>& facings) {
  flipbook::Descriptor descriptor = wired(std::move(all));
  descriptor.machine.states = {{"walk"}};
  for (std::size_t i = 0; i < facings.size(); ++i) {
    descriptor.machine.states[0].clips.push_back({facings[i], static_cast<flipbook::ClipId>(i)});
  }
  return descriptor;
}

/// A handler that writes down what it is handed.
struct Log {
  std::string text;

  void operator()(const flipbook::Event& event) {
    constexpr std::array endings{"", ":loop", ":end", ":enter", ":exit", ":over", ":move"};
    const std::string word = std::string(event.name) + endings.at(static_cast<std::size_t>(event.kind));
    for (std::int64_t i = 0; i < event.count; ++i) text += (text.empty() ? "" : " ") + word;
  }
};

template <class PlayerOrMachine>
std::string eventsOf(PlayerOrMachine& player, flipbook::Flicks step) {
  Log log;
  player.advance(step, log);
  return log.text;
}

}  // namespace clips
