#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/requested_content.hpp"
#include "edits/drawings.hpp"
#include "edits/finish_edit.hpp"
#include "import/new_files.hpp"
#include "import/part_cells.hpp"
#include "import/sheet_loading.hpp"
#include "revision/new_drawings.hpp"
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

/// Returns a line for each sheet with new drawings, and one for the new files.
std::vector<std::string> describeNewArt(const Project& project, const std::vector<Path>& files) {
  std::vector<std::string> lines;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (const std::size_t count = drawingsOnOffer(project, *sheet).size(); count > 0)
      lines.push_back(fmt::format("{} in {}", counted(count, "new drawing"), sheetName(*sheet)));
  }
  if (!files.empty()) lines.push_back(fmt::format("{} ({})", counted(files.size(), "new file"), listFileNames(files)));
  return lines;
}

Result<> takeNewArt(Project& project, const std::vector<Path>& files) {
  const Project before = project;
  for (const Shared<Sheet>& sheet : before.sheets) {
    if (drawingsOnOffer(project, *sheet).empty()) continue;
    const auto pixels = loadSheetPixels(*sheet);
    if (!pixels) return std::unexpected(pixels.error());
    takeNewDrawings(project, sheet->id, **pixels);
  }
  if (const auto taken = takeNewFiles(project, files); !taken) return std::unexpected(taken.error());
  finishEdit(project, before);
  if (project != before) project = withDrawings(project, loadReadablePixels(project));
  return validate(project, &before);
}

void declineNewArt(Project& project, const std::vector<Path>& files) {
  for (const SheetId sheet : sheetIdsOf(project)) declineNewDrawings(project, sheet);
  passOverFiles(project, files);
}

void reportNewArt(const std::vector<std::string>& lines, NewArt newArt, const Path& file, const Console& console) {
  for (const std::string& line : lines) {
    if (newArt == NewArt::Offer) {
      console.notice(file, line + ": take with relink --take-new, or leave out with --skip-new");
    } else {
      console.out << fmt::format("{}: {} {}\n", utf8(file), newArt == NewArt::Take ? "took" : "left out", line);
    }
  }
}

void reportGrownClips(const Project& before, const Project& after, const Path& file, const Console& console) {
  for (const Shared<Clip>& clip : after.clips) {
    const Clip* old = before.findClip(clip->id);
    const std::size_t had = old != nullptr ? old->motion.frames.size() : 0, has = clip->motion.frames.size();
    if (has <= had) continue;
    console.out << fmt::format("{}: added {} to {}clip \"{}\"\n", utf8(file), counted(has - had, "frame"),
                               old != nullptr ? "" : "the new ", clip->name);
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

Result<> runRelink(const Path& file, NewArt newArt, const Console& console) {
  const auto loaded = loadProject(file);
  if (!loaded) return std::unexpected(loaded.error());
  Project project = *loaded;
  PartRevisions parts;
  const auto revisions = relinkProject(project, &parts);
  if (!revisions)
    return revisions.error().file.empty() ? fail(file, revisions.error()) : std::unexpected(revisions.error());
  const std::vector<Path> newFiles = findNewFiles(project);
  const std::vector<std::string> news = describeNewArt(project, newFiles);
  const Project relinked = project;
  if (newArt == NewArt::Decline) declineNewArt(project, newFiles);
  if (const auto taken = newArt == NewArt::Take ? takeNewArt(project, newFiles) : Result<>(); !taken)
    return taken.error().file.empty() ? fail(file, taken.error()) : taken;
  if (project != *loaded) {
    if (auto saved = saveProject(project, file); !saved) return saved;
  }
  for (const Revision& revision : *revisions) {
    console.out << fmt::format("{}: {}\n", sheetName(revision.after), summaryOf(revision));
    if (const std::string outgrown = describeOutgrownCells(revision); !outgrown.empty())
      console.notice(revision.after.image, outgrown);
  }
  std::erase_if(parts.revised, [](const PartRevision& part) { return part.summary.empty(); });
  for (const PartRevision& part : parts.revised) console.out << part.summary << '\n';
  noticeRearrangedParts(project, parts, console);
  if (revisions->empty() && parts.revised.empty() && parts.unread.empty())
    console.out << utf8(file) << ": no image has changed\n";
  noticeLostFrames(project, file, console);
  reportNewArt(news, newArt, file, console);
  reportGrownClips(relinked, project, file, console);
  // The rest has been saved, so these can be followed once they are mended.
  if (parts.unread.empty()) return {};
  std::vector<Error> unread(parts.unread.size());
  std::ranges::transform(parts.unread, unread.begin(), [](const auto& part) { return part.second; });
  return console.noticeAllButLast(unread);
}

}  // namespace fb
