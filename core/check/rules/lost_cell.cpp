// Finds frames whose cell is no longer on the sheet.
#include "check/rule_parts/removable_frame.hpp"
#include "check/rules/table.hpp"

namespace fb {

void findLostCells(const CheckInput& input, Warnings& found) {
  for (const Shared<Clip>& clip : input.project.clips) {
    for (int i = 0; i < std::ssize(clip->motion.frames); ++i) {
      checkpoint(costOfWarning);
      if (!cellRect(input.project, clip->motion.frames[i].cell))
        found.push_back(removableFrame(*clip, i, "shows a cell that the sheet no longer has"));
    }
  }
}

}  // namespace fb
