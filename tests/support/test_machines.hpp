#pragma once

#include <numeric>

#include "edits/machine_edits.hpp"
#include "support/test_projects.hpp"

namespace support {

/// A project in which to build a machine. It has a number `speed` and a trigger `hit`.
struct Wired : Drawn {
  Wired() : Drawn(figureSheet(4, 1)) {}

  /// Adds a clip of up to four frames of 100 ms, and a state that plays it.
  fb::StateId state(std::string_view name, int frames, int repeat = 0,
                    flipbook::Direction playOrder = flipbook::Direction::Forward) {
    std::vector<int> numbers(frames);
    std::iota(numbers.begin(), numbers.end(), 0);
    fb::Motion& motion = clip(name, numbers);
    motion.repeat = repeat;
    motion.playOrder = playOrder;
    return addState(project, project.findClip(name)->id, {});
  }

  const std::vector<fb::Frame>& framesOf(fb::StateId id) const {
    return project.findClip(project.machine->findState(id)->clip)->motion.frames;
  }
  int frameCount(fb::StateId id) const { return static_cast<int>(framesOf(id).size()); }

  /// Makes a transition wait for the frame at `index` in that state's clip.
  void waitForFrame(fb::TransitionId transition, fb::StateId source, int index) {
    fb::FrameWindow window{index};
    if (index > 0 && index < frameCount(source))
      window.frames[project.machine->findState(source)->clip] = framesOf(source)[index].id;
    editTransition(project, transition)->fromFrame = window;
  }

  fb::ParameterId speed = addParameter(project, "speed", fb::ParameterType::Number);
  fb::ParameterId hit = addParameter(project, "hit", fb::ParameterType::Trigger);
};

}  // namespace support
