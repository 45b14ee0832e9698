#include <fmt/format.h>

#include <ostream>

#include "cli/project_commands.hpp"
#include "import/part_cells.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

/// A part that has not changed is named too, if its sheet has moved on without it.
void noticeRearrangedParts(const Project& project, const PartRevisions& parts, const Console& console) {
  for (const ArtOfPart& each : listPartArt(*project.stack)) {
    const Path& image = each.art->image;
    const auto isRevised = [&](const PartRevision& part) { return part.art.image == image; };
    const auto isUnread = [&](const auto& entry) { return entry.first == image; };
    if (each.art->seen->moved.empty() || std::ranges::any_of(parts.revised, isRevised) ||
        std::ranges::any_of(parts.unread, isUnread))
      continue;
    console.notice(image, "is " + describeMovedDrawings(*each.art->seen, *project.findSheet(each.sheet)));
  }
}

}  // namespace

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
  PartRevisions parts;
  const auto revisions = relinkProject(project, &parts);
  if (!revisions)
    return revisions.error().file.empty() ? fail(file, revisions.error()) : std::unexpected(revisions.error());
  if (project != *loaded) {
    if (auto saved = saveProject(project, file); !saved) return saved;
  }
  for (const Revision& revision : *revisions)
    console.out << fmt::format("{}: {}\n", sheetName(revision.after), summaryOf(revision));
  std::erase_if(parts.revised, [](const PartRevision& part) { return part.summary.empty(); });
  for (const PartRevision& part : parts.revised) console.out << part.summary << '\n';
  noticeRearrangedParts(project, parts, console);
  if (revisions->empty() && parts.revised.empty() && parts.unread.empty())
    console.out << utf8(file) << ": no image has changed\n";
  noticeLostFrames(project, file, console);
  // The rest has been saved, so these can be followed once they are mended.
  if (parts.unread.empty()) return {};
  for (const auto& [image, error] : std::span(parts.unread).first(parts.unread.size() - 1))
    console.err << describe(error) << '\n';
  return std::unexpected(parts.unread.back().second);
}

}  // namespace fb
