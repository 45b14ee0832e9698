// Finds clips without frames.
#include <fmt/format.h>

#include "check/rules/table.hpp"

#include "edits/clip_edits.hpp"

namespace fb {

void findEmptyClips(const CheckInput& input, Warnings& found) {
  for (const Shared<Clip>& clip : input.project.clips) {
    checkpoint(costOfWarning);
    if (clip->mirrorOf != ClipId::None || !clip->motion.frames.empty()) continue;
    found.push_back({fmt::format("\"{}\" has no frames, so exports leave it out.", clip->name), {.clip = clip->id}});
    if (clip->set == ClipId::None)
      found.back().fix = {"Delete the clip", [id = clip->id](Project& project) { removeClip(project, id); }};
  }
}

}  // namespace fb
