#include <fmt/core.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/project_commands.hpp"
#include "edits/drawings.hpp"
#include "platform/files.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

/// Cell numbers are those of the art as it is now, so the clips must first follow it, as they do in the editor.
SheetPixels followArt(Project& project, std::vector<std::string>& notes) {
  SheetPixels pixels;
  for (const Shared<Sheet>& sheet : std::vector(project.sheets)) {
    const auto reloaded = reloadSheet(*sheet);
    if (!reloaded) {
      notes.push_back(describe(reloaded.error()));
      continue;
    }
    pixels[sheet->id] = reloaded->pixels;
    const auto revision = findRevision(*sheet, *reloaded);
    if (!revision) continue;
    applyRevision(project, *revision);
    notes.push_back(fmt::format("followed {}, which was revised: {}", sheetName(*sheet), summaryOf(*revision)));
  }
  return pixels;
}

/// Returns the sheets of `project` that the inputs name, if it has them all and the arguments slice them as it does.
std::vector<Shared<Sheet>> sheetsAlreadyThere(const Project& project, const NewArguments& arguments) {
  const ImportOptions& slicing = arguments.slicing;
  std::vector<Shared<Sheet>> sheets;
  for (const Path& input : arguments.inputs) {
    const auto found = std::ranges::find_if(project.sheets, [&](const Shared<Sheet>& sheet) {
      return isSameFile(sheet->image, input) && (!slicing.grid || slicing.grid == sheet->grid) &&
             (!slicing.islands || !sheet->grid) && (!slicing.background || slicing.background == sheet->background);
    });
    if (found == project.sheets.end()) return {};
    sheets.push_back(*found);
  }
  return sheets;
}

Result<> addInputs(Project& project, SheetPixels& pixels, const NewArguments& arguments, const Console& console) {
  if (arguments.inputs.empty()) return addRequestedClips(project, project.sheets, pixels, arguments);
  if (const auto sheets = sheetsAlreadyThere(project, arguments); !sheets.empty()) {
    if (arguments.clips.empty()) return fail(arguments.inputs.front(), "is in the project already");
    return addRequestedClips(project, sheets, pixels, arguments);
  }
  auto imported = importFiles(arguments.inputs, arguments.slicing);
  if (!imported) return std::unexpected(imported.error());
  if (!arguments.clips.empty()) imported->project.clips.clear();
  for (const auto& [was, now] : mergeImported(project, imported->project)) pixels[now] = imported->pixels.at(was);
  const auto added = std::span(project.sheets).last(imported->project.sheets.size());
  if (auto made = addRequestedClips(project, added, pixels, arguments); !made) return made;
  noticeImported(*imported, arguments.project, console);
  return {};
}

}  // namespace

Result<> runAdd(const NewArguments& arguments, const Console& console) {
  const Path& file = arguments.project;
  auto project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  std::vector<std::string> notes;
  SheetPixels pixels = followArt(*project, notes);
  const std::size_t oldSheets = project->sheets.size(), oldClips = project->clips.size();
  if (auto added = addInputs(*project, pixels, arguments, console); !added) return added;
  if (const auto valid = validate(*project); !valid) return fail(file, valid.error());
  if (auto saved = saveProject(withDrawings(*project, pixels), file); !saved) return saved;

  for (std::size_t i = 0; i < arguments.clips.size(); ++i) {
    const std::string& wanted = arguments.clips[i].name;
    const std::string& name = project->clips[oldClips + i]->name;
    if (name != wanted) notes.push_back(fmt::format(R"(there is a clip "{}", so the new one is "{}")", wanted, name));
  }
  for (const std::string& note : notes) console.notice(file, note);
  console.out << fmt::format("{}: added {}, {}\n", utf8(file), counted(project->sheets.size() - oldSheets, "sheet"),
                             counted(project->clips.size() - oldClips, "clip"));
  return {};
}

}  // namespace fb
