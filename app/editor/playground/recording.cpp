#include "editor/playground/recording.hpp"

#include <fmt/core.h>

#include "base/json/json_text.hpp"

namespace fb {

void Recording::add(const Moment& moment) {
  if (std::ssize(moments_) == mostMoments) moments_.pop_front();
  moments_.push_back(moment);
}

void Recording::cutAfter(std::size_t index) {
  moments_.resize(index + 1);
  while (!inputs_.empty() && inputs_.back().afterStep >= lastStep()) inputs_.pop_back();
}

void Recording::noteSet(const std::string& parameter, double value) {
  inputs_.push_back({lastStep(), fmt::format(R"({{"set": {{{}: {}}}}})", jsonLine(parameter), value)});
}

void Recording::noteFire(const std::string& trigger) {
  inputs_.push_back({lastStep(), fmt::format(R"({{"fire": {}}})", jsonLine(trigger))});
}

void Recording::noteFace(PointF heading) {
  inputs_.push_back({lastStep(), fmt::format(R"({{"face": [{}, {}]}})", double{heading.x}, double{heading.y})});
}

std::string Recording::script() const {
  const std::string advance = fmt::format("{{\"advance\": {:.6f}}}\n", flipbook::toMilliseconds(sceneStep));
  std::string script;
  auto input = inputs_.begin();
  for (std::int64_t step = 0; step < lastStep(); ++step) {
    for (; input != inputs_.end() && input->afterStep == step; ++input) script.append(input->line).append("\n");
    script += advance;
  }
  return script;
}

std::vector<Stint> stintsOf(const Recording& recording) {
  std::vector<Stint> stints;
  int index = 0;
  for (const Moment& moment : recording.moments()) {
    const StateId state = moment.actors[0].state;
    if (stints.empty() || stints.back().state != state) stints.push_back({state, index});
    ++stints.back().count;
    ++index;
  }
  return stints;
}

}  // namespace fb
