#include "cli/requested_content.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "edits/cell_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/source_layers.hpp"
#include "import/packs/known_layout.hpp"
#include "import/row_clips.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

Result<> addClipsOfSheet(Project& project, const Sheet& sheet, const Bitmap& ink, const NewArguments& arguments,
                         std::vector<std::string>& notes) {
  const ClipsBy by = arguments.clipsBy;
  // A script that gives the cell size counts on a clip for each row.
  const bool seeksLayout = by == ClipsBy::Layout || (by == ClipsBy::Guess && !arguments.slicing.grid);
  const auto layoutOf = by == ClipsBy::Layout ? insistedLayoutOfSheet : layoutOfSheet;
  if (const auto layout = seeksLayout ? layoutOf(sheet, ink) : std::nullopt) {
    addLayoutClips(project, sheet.id, *layout);
    if (by == ClipsBy::Guess) {
      notes.push_back(fmt::format("{} has the layout of {}; --clips-by rows makes a clip of each row instead",
                                  sheetName(sheet), layout->name));
    }
    return {};
  }
  if (by == ClipsBy::Layout) return fail(sheet.image, "has no known layout with these cells");
  const Lines asked = by == ClipsBy::Rows ? Lines::Rows : Lines::Columns;
  if (addRowClips(project, sheet.id, ink, by == ClipsBy::Guess ? likelyLines(sheet, ink) : asked).empty())
    return fail(sheet.image, "every cell is empty");
  return {};
}

}  // namespace

void dropUnwantedClips(Project& imported, const NewArguments& arguments) {
  if (!arguments.clips.empty()) imported.clips.clear();
  if (arguments.like) return;
  // A sheet that is named on the command line keeps its whole name in its clips, which games play by name.
  std::set<Path> named;
  for (const Path& input : arguments.inputs) named.insert(absolutePath(input));
  std::erase_if(imported.clips, [&](const Shared<Clip>& clip) {
    const Sheet& sheet = *imported.findSheet(clip->motion.frames.front().cell.sheet);
    if (isLooseFrames(sheet) || followsSource(sheet)) return false;
    return arguments.clipsBy != ClipsBy::Guess || named.contains(sheet.image);
  });
}

std::vector<SheetId> sheetIdsOf(const Project& project) {
  std::vector<SheetId> ids;
  std::ranges::transform(project.sheets, std::back_inserter(ids), [](const Shared<Sheet>& sheet) { return sheet->id; });
  return ids;
}

std::string layersAddedText(const Project& before, const Project& after) {
  std::size_t parts = 0;
  for (const Layer& layer : after.stack->layers)
    parts += std::ranges::count_if(layer.parts, [&](const Part& part) { return !before.stack->findPart(part.id); });
  const std::size_t layers = after.stack->layers.size() - before.stack->layers.size();
  return parts == 0 ? "" : fmt::format(", {}, {}", counted(layers, "layer"), counted(parts, "part"));
}

Result<> addRequestedParts(Project& project, std::span<const SheetId> sheets, Imported& imported,
                           const NewArguments& arguments) {
  if (auto added = addPartImages(project, sheets, arguments.parts, imported.notes); !added) return added;
  if (arguments.like) return {};  // The clips already show the cells that were found with the model.
  for (const auto& [sheet, pixels] : imported.pixels) {
    Detection* detection = imported.detections.contains(sheet) ? &imported.detections[sheet] : nullptr;
    if (auto detected = detectCellsWithParts(project, sheet, pixels, detection); !detected) return detected;
  }
  return {};
}

Result<> addRequestedClips(Project& project, std::span<const Shared<Sheet>> sheets, const SheetPixels& pixels,
                           const NewArguments& arguments, std::vector<std::string>& notes) {
  if (arguments.like) return {};
  const Project before = project;
  for (const Shared<Sheet>& sheet : sheets) {
    if (!arguments.clips.empty() || isLooseFrames(*sheet) || followsSource(*sheet)) continue;
    if (!shownCells(before, sheet->id).empty()) continue;
    const auto ink = inkOfAllParts(project, *sheet, pixels.at(sheet->id));
    if (!ink) return std::unexpected(ink.error());
    if (auto added = addClipsOfSheet(project, *sheet, **ink, arguments, notes); !added) return added;
  }
  for (const ClipSpec& spec : arguments.clips) {
    if (const auto added = addClipFromSpec(project, spec, sheets); !added)
      return fail(arguments.inputs.empty() ? arguments.project : arguments.inputs.back(), added.error());
  }
  orderNewFramesAsSource(project, before);
  return {};
}

void noticeImported(const Imported& imported, const Path& project, const Console& console) {
  for (const std::string& note : imported.notes) console.notice(project, note);
  for (const Shared<Sheet>& sheet : imported.project.sheets) {
    const auto detection = imported.detections.find(sheet->id);
    noticeSlicing(*sheet, detection != imported.detections.end() ? &detection->second : nullptr, console);
  }
}

}  // namespace fb
