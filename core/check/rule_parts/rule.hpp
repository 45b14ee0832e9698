// What a rule of `check` is given. The rules themselves are in rules/.
#pragma once

#include "bake/bake.hpp"
#include "base/cancellation.hpp"
#include "base/progress.hpp"
#include "check/rule_parts/part_findings.hpp"
#include "check/rule_parts/warning.hpp"
#include "model/sheet_pixels.hpp"
#include "storage/followed_machine.hpp"

namespace fb {

struct CheckInput {
  const Project& project;
  const SheetPixels& pixels;
  /// The project as the game gets it, for rules about the machine. It is left empty if there are no states.
  const Baked& baked;
  /// For this rule alone, from 0 to 1. A slow rule reports to it and returns as soon as that fails, or it calls
  /// `checkpoint`.
  Progress progress;
  Following following;  ///< How `project` came by its machine, if that is another project's.
  PartFindings parts;   ///< A rule that judges what frames show takes `parts.ink`, and not `pixels`.

  const flipbook::Graph& graph() const { return baked.descriptor.machine; }
  const std::string& nameOf(flipbook::StateId state) const { return graph().states[std::to_underlying(state)].name; }
  StateId idOf(flipbook::StateId state) const { return baked.states[std::to_underlying(state)]; }
  /// Judging takes a bit for each pair of transitions, so it is left out far past the runtime's limits.
  bool canJudgeMachine() const {
    constexpr int margin = 4;
    return std::ssize(graph().states) <= margin * flipbook::limits::states &&
           std::ssize(graph().transitions) <= margin * flipbook::limits::transitions;
  }
};

/// What `checkpoint` is told for a step of a rule that may write a warning.
constexpr std::size_t costOfWarning = 256;

using Warnings = std::vector<Warning>;
/// A rule appends to `found`. `check` fills in the rule's name, and leaves out what was dismissed.
using RuleFunction = void(const CheckInput& input, Warnings& found);

/// Reports the progress of a rule that goes through every frame of every clip.
class FrameProgress {
 public:
  explicit FrameProgress(const CheckInput& input) : progress_(input.progress) {
    for (const Shared<Clip>& clip : input.project.clips) total_ += clip->motion.frames.size();
  }

  /// Call it before looking at that many frames. False means that the check was cancelled.
  bool next(std::size_t frames = 1) {
    return frames == 0 || reportProgress(progress_, std::exchange(done_, done_ + frames), total_).has_value();
  }

 private:
  const Progress& progress_;
  std::size_t done_ = 0, total_ = 0;
};

}  // namespace fb
