#include <fmt/core.h>

#include <ostream>

#include "cli/project_commands.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"

namespace fb {

void noticeLostFrames(const Project& project, const Path& file, const Console& console) {
  for (const Shared<Clip>& clip : project.clips) {
    const std::vector<Frame>& frames = clip->motion.frames;
    for (std::size_t i = 0; i < frames.size(); ++i) {
      if (frames[i].cell.key.row != CellKey::lostRow) continue;
      console.notice(file,
                     fmt::format("frame {} of clip \"{}\" has lost its drawing, and is blank", i + 1, clip->name));
    }
  }
}

Result<> runRelink(const Path& file, const Console& console) {
  const auto loaded = loadProject(file);
  if (!loaded) return std::unexpected(loaded.error());
  Project project = *loaded;
  const auto revisions = relinkProject(project);
  if (!revisions)
    return revisions.error().file.empty() ? fail(file, revisions.error()) : std::unexpected(revisions.error());
  if (project != *loaded) {
    if (auto saved = saveProject(project, file); !saved) return saved;
  }
  for (const Revision& revision : *revisions)
    console.out << fmt::format("{}: {}\n", sheetName(revision.after), summaryOf(revision));
  if (revisions->empty()) console.out << utf8(file) << ": no image has changed\n";
  noticeLostFrames(project, file, console);
  return {};
}

}  // namespace fb
