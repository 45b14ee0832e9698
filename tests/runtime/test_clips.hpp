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

/// A handler that writes down what it is handed.
struct Log {
  std::string text;

  void operator()(const flipbook::Event& event) {
    constexpr std::array endings{"", ":loop", ":end", ":enter", ":exit"};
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
