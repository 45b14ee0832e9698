#include "editor/playground/recording.hpp"

#include <fmt/format.h>

#include "base/json/json_text.hpp"

namespace fb {

void Recording::add(const Moment& moment) {
  if (std::ssize(moments_) == maxMoments) moments_.pop_front();
  moments_.push_back(moment);
}

void Recording::cutAfter(std::size_t index) {
  moments_.resize(index + 1);
  while (!inputs_.empty() && inputs_.back().afterStep >= lastStep()) inputs_.pop_back();
}

void Recording::recordSet(const std::string& parameter, double value) {
  inputs_.push_back({lastStep(), fmt::format(R"({{"set": {{{}: {}}}}})", jsonLine(parameter), value)});
}

void Recording::recordFire(const std::string& trigger) {
  inputs_.push_back({lastStep(), fmt::format(R"({{"fire": {}}})", jsonLine(trigger))});
}

void Recording::recordFace(PointF heading) {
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

std::vector<StateRun> stateRunsOf(const Recording& recording) {
  std::vector<StateRun> runs;
  int index = 0;
  for (const Moment& moment : recording.moments()) {
    const StateId state = moment.actors[0].state;
    if (runs.empty() || runs.back().state != state) runs.push_back({state, index});
    ++runs.back().count;
    ++index;
  }
  return runs;
}

}  // namespace fb
