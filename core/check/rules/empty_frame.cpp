// Finds frames whose cell is fully transparent.
#include "check/rule_parts/removable_frame.hpp"
#include "check/rules/table.hpp"

namespace fb {

void findEmptyFrames(const CheckInput& input, Warnings& found) {
  FrameProgress progress(input);
  for (const Shared<Clip>& clip : input.project.clips) {
    for (int i = 0; i < std::ssize(clip->motion.frames); ++i) {
      if (!progress.next()) return;
      const CellRef cell = clip->motion.frames[i].cell;
      const auto rect = cellRect(input.project, cell);
      if (rect && input.parts.ink.contains(cell.sheet) && !hasInk(*input.parts.ink.at(cell.sheet), *rect))
        found.push_back(removableFrame(*clip, i, "is empty"));
    }
  }
}

}  // namespace fb
