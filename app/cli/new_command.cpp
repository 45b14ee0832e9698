#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/like_options.hpp"
#include "cli/project_commands.hpp"
#include "edits/art_facing.hpp"
#include "edits/drawings.hpp"
#include "edits/source_layers.hpp"
#include "import/like/like.hpp"
#include "import/row_clips.hpp"
#include "model/new_ids.hpp"
#include "storage/project_file.hpp"

namespace fb {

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
                           const NewArguments& arguments) {
  if (arguments.like) return {};
  const Project before = project;
  for (const Shared<Sheet>& sheet : sheets) {
    if (!arguments.clips.empty() || isLooseFrames(*sheet) || followsSource(*sheet)) continue;
    const auto ink = inkOfAllParts(project, *sheet, pixels.at(sheet->id));
    if (!ink) return std::unexpected(ink.error());
    const Bitmap& bitmap = **ink;
    if (addRowClips(project, sheet->id, bitmap, likelyLines(*sheet, bitmap)).empty()) {
      return fail(sheet->image, "every cell is empty");
    }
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

Result<> runNew(const NewArguments& arguments, const Console& console) {
  const RepeatableIds repeatable;
  std::optional<Project> model;
  auto imported = importContent(arguments, model);
  if (!imported) return std::unexpected(imported.error());
  Project& project = imported->project;
  if (!arguments.clips.empty()) project.clips.clear();
  if (auto added = addRequestedParts(project, sheetIdsOf(project), *imported, arguments); !added) return added;
  if (auto added = addRequestedClips(project, project.sheets, imported->pixels, arguments); !added) return added;
  if (model) takeLayerOrders(project, *model);
  orderNewFramesAsSource(project, {});
  if (!model && arguments.facesLeft) setFacesLeft(project, *arguments.facesLeft);
  if (auto followed = followAsAsked(project, arguments, imported->notes); !followed) return followed;
  if (const auto valid = validate(project); !valid) return fail(arguments.project, valid.error());
  if (auto saved = saveProject(withDrawings(project, imported->pixels), arguments.project); !saved) return saved;
  noticeImported(*imported, arguments.project, console);
  console.out << fmt::format("{}: {}, {}{}\n", utf8(arguments.project), counted(project.sheets.size(), "sheet"),
                             counted(project.clips.size(), "clip"), layersAddedText({}, project));
  return {};
}

}  // namespace fb
