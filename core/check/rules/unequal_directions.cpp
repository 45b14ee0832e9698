// Finds directions of one set that differ in their number of frames or their length.
#include <fmt/format.h>

#include <map>

#include "check/rules/table.hpp"
#include "edits/frame_edits.hpp"

namespace fb {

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
    }
  }
}

}  // namespace fb
