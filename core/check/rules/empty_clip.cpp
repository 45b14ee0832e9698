// Finds clips without frames.
#include <fmt/format.h>

#include "check/rules/table.hpp"

namespace fb {

void findEmptyClips(const CheckInput& input, Warnings& found) {
  for (const Shared<Clip>& clip : input.project.clips) {
    checkpoint(costOfWarning);
    if (clip->mirrorOf == ClipId::None && clip->motion.frames.empty())
      found.push_back({fmt::format("\"{}\" has no frames, so exports leave it out.", clip->name), {.clip = clip->id}});
  }
}

}  // namespace fb
