// Finds directions of one set that differ in their number of frames or their length.
#include <fmt/format.h>

#include <map>

#include "check/rules/table.hpp"
#include "edits/frame_edits.hpp"

namespace fb {
namespace {

Warning::Fix takingTimes(ClipId direction, const Motion& model) {
  return {"Give it the same times", [direction, frames = model.frames](Project& project) {
            Motion* motion = project.editMotion(direction);
            if (motion == nullptr || motion->frames.size() != frames.size()) return;
            for (std::size_t i = 0; i < frames.size(); ++i) motion->frames[i].duration = frames[i].duration;
          }};
}

}  // namespace

void findUnequalDirections(const CheckInput& input, Warnings& found) {
  std::map<ClipId, std::vector<const Clip*>> sets;
  for (const Shared<Clip>& clip : input.project.clips) sets[clip->set].push_back(&*clip);
  for (const Shared<Clip>& clip : input.project.clips) {
    if (clip->set != clip->id) continue;
    const Motion& first = input.project.motionOf(*clip);
    const auto length = [](const Motion& motion) {
      return fmt::format("{} frames in {:.0f} ms", motion.frames.size(), flipbook::toMilliseconds(totalTime(motion)));
    };
    for (const Clip* direction : sets[clip->set]) {
      checkpoint(costOfWarning + first.frames.size() + direction->motion.frames.size());
      if (direction->mirrorOf != ClipId::None || length(direction->motion) == length(first)) continue;
      found.push_back({fmt::format(R"("{}" has {}, but "{}" has {}.)", direction->name, length(direction->motion),
                                   clip->name, length(first)),
                       {.clip = direction->id}});
      if (direction->motion.frames.size() == first.frames.size()) found.back().fix = takingTimes(direction->id, first);
    }
  }
}

}  // namespace fb
