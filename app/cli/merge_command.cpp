#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/project_commands.hpp"
#include "edits/drawings.hpp"
#include "merge/merge.hpp"
#include "platform/files.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

/// Git gives an empty base for a file that both sides added.
Result<Project> readVersion(const Path& file, const char* version, const MergeArguments& arguments) {
  const auto text = readProjectText(file);
  if (!text) return std::unexpected(text.error());
  if (text->empty() && &file == &arguments.base) return Project();
  return projectAsStored(*text, arguments.path ? Path(*arguments.path) += fmt::format(" ({})", version) : file);
}

/// Looks at each image that the merge could only reason about, if the file on disk is the version that it merged.
void recheckArt(Project& project, const Path& file) {
  if (std::ranges::none_of(project.sheets, [](const Shared<Sheet>& sheet) { return sheet->recheck; })) return;
  const auto located = projectFromText(projectToStoredText(project), file);
  if (!located) return;
  for (const Shared<Sheet>& sheet : located->sheets) {
    const auto reloaded = sheet->recheck ? reloadSheet(*sheet) : fail("");
    if (!reloaded || !isRememberedImage(*sheet, *reloaded->pixels)) continue;
    const Sheet& stored = *project.findSheet(sheet->id);
    if (const auto revision = findRevision(stored, {stored, reloaded->pixels})) applyRevision(project, *revision);
  }
}

void noticeArt(const Project& project, const Path& file, const Console& console) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (!sheet->recheck) continue;
    console.notice(file, fmt::format("frames have followed the revised {} by fingerprints alone: open the project, or "
                                     "run flipbook-cli relink, to check them against the image",
                                     sheetName(*sheet)));
  }
  noticeLostFrames(project, file, console);
}

}  // namespace

Result<> runMerge(const MergeArguments& arguments, const Console& console) {
  const Path& file = arguments.path ? *arguments.path : arguments.ours;
  auto base = readVersion(arguments.base, "base", arguments);
  auto ours = readVersion(arguments.ours, "ours", arguments);
  auto theirs = readVersion(arguments.theirs, "theirs", arguments);
  for (const auto* version : {&base, &ours, &theirs}) {
    if (!*version) return std::unexpected(version->error());
  }
  auto merged = mergeProjects(std::move(*base), std::move(*ours), std::move(*theirs));
  if (!merged)
    return fail(file, "is left as ours has it, as no project can hold both sides: " + describe(merged.error()));
  recheckArt(merged->project, file);
  if (auto saved = saveProjectAsStored(merged->project, arguments.ours); !saved) return saved;

  const auto& [conflicts, notes] = merged->report;
  for (const std::string& note : notes) console.notice(file, note);
  noticeArt(merged->project, file, console);
  for (const std::string& conflict : conflicts) console.notice(file, conflict);
  if (conflicts.empty()) return {};
  return fail(file, counted(conflicts.size(), "conflict") + "; all else is merged, and the project opens");
}

}  // namespace fb
