#include <fmt/format.h>

#include <ostream>
#include <set>

#include "base/text.hpp"
#include "cli/like_options.hpp"
#include "cli/requested_content.hpp"
#include "edits/art_facing.hpp"
#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "import/layered_sources.hpp"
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
    const auto revision = findRevision(project, *reloaded);
    if (!revision) continue;
    applyRevision(project, *revision);
    notes.push_back(fmt::format("followed {}, which was revised: {}", sheetName(*sheet), summaryOf(*revision)));
    if (const std::string outgrown = describeOutgrownCells(*revision); !outgrown.empty())
      notes.push_back(fmt::format("{}: {}", sheetName(*sheet), outgrown));
  }
  const PartRevisions parts = findPartRevisions(project, pixels);
  applyPartRevisions(project, parts.revised);
  for (const PartRevision& part : parts.revised) {
    if (!part.summary.empty()) notes.push_back("followed " + part.summary);
  }
  for (const auto& [image, error] : parts.unread) notes.push_back(describe(error));
  return pixels;
}

std::set<Path> realFilesOf(const Sheet& sheet) {
  std::set<Path> files;
  for (const Path& file : sheetFiles(sheet)) files.insert(realPath(file));
  return files;
}

/// Returns the sheet of `project` that has the files of `input`, unless the user asks to slice them in another way.
const Sheet* sheetAlreadyThere(const Project& project, const Sheet& input, const ImportOptions& slicing) {
  const std::set<Path> files = realFilesOf(input);
  const auto found = std::ranges::find_if(project.sheets, [&](const Shared<Sheet>& sheet) {
    return (!slicing.grid || slicing.grid == sheet->grid) && (!slicing.islands || !sheet->grid) &&
           (!slicing.background || slicing.background == sheet->background) && realFilesOf(*sheet) == files;
  });
  return found == project.sheets.end() ? nullptr : &**found;
}

/// Adds the new sheets, and gives `imported` their ids in `project`. Returns the sheet of each input.
Result<std::vector<SheetId>> addInputSheets(Project& project, Imported& imported, const NewArguments& arguments) {
  const std::vector<Shared<Sheet>> inputs = imported.project.sheets;
  std::map<SheetId, SheetId> ids;
  for (const Shared<Sheet>& input : inputs) {
    const Sheet* there = sheetAlreadyThere(project, *input, arguments.slicing);
    if (there == nullptr) continue;
    const Path file = sheetFiles(*input).front();
    if (arguments.clips.empty() && arguments.parts.empty()) return fail(file, "is in the project already");
    if (!input->source->layers.empty() && there->source->layers.empty())
      return fail(file, "is in the project already, with its layers flattened");
    ids[input->id] = there->id;
    std::erase_if(imported.project.clips,
                  [&](const Shared<Clip>& clip) { return clip->motion.frames.front().cell.sheet == input->id; });
    removeSheet(imported.project, input->id);
  }
  const SheetPixels pixels = std::exchange(imported.pixels, {});
  const std::map<SheetId, Detection> detections = std::exchange(imported.detections, {});
  for (const auto& [was, now] : mergeImported(project, imported.project)) {
    ids[was] = now;
    imported.pixels[now] = pixels.at(was);
    if (detections.contains(was)) imported.detections[now] = detections.at(was);
  }
  std::vector<SheetId> sheets(inputs.size());
  std::ranges::transform(inputs, sheets.begin(), [&](const Shared<Sheet>& input) { return ids.at(input->id); });
  return sheets;
}

Result<> addInputs(Project& project, SheetPixels& pixels, const NewArguments& arguments, const Console& console) {
  auto imported = arguments.inputs.empty() ? Imported{} : importFiles(arguments.inputs, arguments.slicing);
  if (!imported) return std::unexpected(imported.error());
  dropUnwantedClips(imported->project, arguments);
  const auto ids = arguments.inputs.empty() ? sheetIdsOf(project) : addInputSheets(project, *imported, arguments);
  if (!ids) return std::unexpected(ids.error());
  pixels.insert(imported->pixels.begin(), imported->pixels.end());
  if (auto added = addRequestedParts(project, *ids, *imported, arguments); !added) return added;

  std::vector<Shared<Sheet>> sheets;
  imported->project.sheets.clear();
  for (const SheetId id : *ids) {
    const bool isNew = imported->pixels.contains(id);
    if (isNew) imported->project.sheets.emplace_back(*project.findSheet(id));
    if (isNew || !arguments.clips.empty()) sheets.emplace_back(*project.findSheet(id));
  }
  if (auto made = addRequestedClips(project, sheets, pixels, arguments, imported->notes); !made) return made;
  for (const Shared<Sheet>& sheet : imported->project.sheets) keepSourceOrderInClips(project, *sheet);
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
  const Project before = *project;
  if (auto added = addInputs(*project, pixels, arguments, console); !added) return added;
  if (auto followed = followAsAsked(*project, arguments, notes); !followed) return followed;
  keepArtFacing(*project, before);
  if (const auto valid = validate(*project); !valid) return fail(file, valid.error());
  if (auto saved = saveProject(withDrawings(*project, pixels), file); !saved) return saved;

  for (std::size_t i = 0; i < arguments.clips.size(); ++i) {
    const std::string& wanted = arguments.clips[i].name;
    const std::string& name = project->clips[oldClips + i]->name;
    if (name != wanted) notes.push_back(fmt::format(R"(there is a clip "{}", so the new one is "{}")", wanted, name));
  }
  for (const std::string& note : notes) console.notice(file, note);
  if (arguments.follow) console.out << fmt::format("{}: follows {}\n", utf8(file), utf8(*arguments.follow));
  if (arguments.inputs.empty() && arguments.clips.empty() && arguments.parts.empty()) return {};
  console.out << fmt::format("{}: added {}, {}{}\n", utf8(file), counted(project->sheets.size() - oldSheets, "sheet"),
                             counted(project->clips.size() - oldClips, "clip"), layersAddedText(before, *project));
  return {};
}

}  // namespace fb
