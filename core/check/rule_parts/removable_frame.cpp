#include "check/rule_parts/removable_frame.hpp"

#include <fmt/format.h>

#include "edits/frame_edits.hpp"

namespace fb {

Warning removableFrame(const Clip& clip, int index, std::string_view problem) {
  const FrameId frame = clip.motion.frames[index].id;
  const auto remove = [id = clip.id, frame](Project& project) {
    if (Motion* motion = project.editMotion(id)) removeFrames(*motion, {frame});
  };
  return {fmt::format("Frame {} of \"{}\" {}.", index + 1, clip.name, problem),
          {.clip = clip.id, .frame = frame},
          Warning::Fix{"Remove the frame", remove}};
}

}  // namespace fb
