// Finds a loop whose last frame is the same picture as its first, which makes it stutter.
#include "check/rule_parts/removable_frame.hpp"
#include "check/rules/table.hpp"
#include "edits/frame_edits.hpp"
#include "model/frame_picture.hpp"

namespace fb {

void findDoubledLoopFrames(const CheckInput& input, Warnings& found) {
  FrameProgress progress(input);
  for (const Shared<Clip>& clip : input.project.clips) {
    const Motion& motion = clip->motion;
    if (!progress.next(motion.frames.size())) return;
    const FrameRun loop = loopOf(motion);
    if (motion.repeat == 1 || loop.count() < 3 || isPingPong(motion)) continue;
    const FramePicture first(input.project, input.parts.ink, motion, motion.frames[loop.first]);
    const auto showsFirst = [&](int index) {
      const FramePicture other(input.project, input.parts.ink, motion, motion.frames[index]);
      return other.bounds() == first.bounds() && agreement(first, other) == 1;
    };
    // If the picture also shows in a frame next to these two, the artist is holding it on purpose.
    if (!showsFirst(loop.last) || showsFirst(loop.last - 1) || showsFirst(loop.first + 1)) continue;
    found.push_back(removableFrame(*clip, loop.last, "repeats the first of the loop, which so shows twice in a row"));
  }
}

}  // namespace fb
