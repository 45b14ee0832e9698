// Any project that opens can be merged with two others, in any role, and the result opens too.
#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "fuzz/targets.hpp"
#include "merge/merge.hpp"
#include "storage/project_file.hpp"

namespace fuzz {
namespace {

std::string frozenProjectText() {
  return fb::readFile(fb::Path(FLIPBOOK_SOURCE_DIR) / "tests/frozen/v2/ball.flipbook").value();
}

/// Has other art on every sheet, a clip more and a clip less.
fb::Project withOtherArtAndClips(fb::Project project) {
  for (fb::Shared<fb::Sheet>& sheet : project.sheets) ++sheet.edit().drawings.edit()[fb::wholeSheet].hash;
  project.clips[0].edit().motion.frames[0].cell.key = {2, 0};
  duplicateClip(project, project.clips[2]->id);
  removeClip(project, project.findClip("blink")->id);
  return project;
}

void testMerge(std::string_view input, const fb::Path& /*folder*/) {
  static const fb::Project frozen = fb::projectAsStored(frozenProjectText(), "frozen").value();
  static const fb::Project changed = withOtherArtAndClips(frozen);
  const auto read = fb::projectAsStored(input, "input");
  if (!read) return;
  for (const auto& merged : {fb::mergeProjects(frozen, changed, *read), fb::mergeProjects(frozen, *read, changed),
                             fb::mergeProjects(*read, frozen, changed)}) {
    if (!merged) continue;
    const auto again = fb::projectAsStored(fb::projectToStoredText(merged->project), "merged");
    require(again.has_value(), "a merged project opens: " + (again ? "" : describe(again.error())));
  }
}

std::vector<std::string> mergeSeeds(const fb::Path& /*folder*/) {
  const std::string frozen = frozenProjectText();
  return {frozen, fb::projectToStoredText(withOtherArtAndClips(fb::projectAsStored(frozen, "frozen").value()))};
}

}  // namespace

const Target merge{"merge", testMerge, mergeSeeds};

}  // namespace fuzz
