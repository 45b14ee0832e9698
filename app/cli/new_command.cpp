#include <fmt/core.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/project_commands.hpp"
#include "edits/art_facing.hpp"
#include "edits/drawings.hpp"
#include "import/row_clips.hpp"
#include "model/new_ids.hpp"
#include "storage/project_file.hpp"

namespace fb {

Result<> addRequestedClips(Project& project, std::span<const Shared<Sheet>> sheets, const SheetPixels& pixels,
                           const NewArguments& arguments) {
  for (const Shared<Sheet>& sheet : sheets) {
    if (!arguments.clips.empty() || isLooseFrames(*sheet) || followsSource(*sheet)) continue;
    const Bitmap& bitmap = *pixels.at(sheet->id);
    if (addRowClips(project, sheet->id, bitmap, likelyLines(*sheet, bitmap)).empty()) {
      return fail(sheet->image, "every cell is empty");
    }
  }
  for (const ClipSpec& spec : arguments.clips) {
    if (const auto added = addClipFromSpec(project, spec, sheets); !added)
      return fail(arguments.inputs.empty() ? arguments.project : arguments.inputs.back(), added.error());
  }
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
  auto imported = importFiles(arguments.inputs, arguments.slicing);
  if (!imported) return std::unexpected(imported.error());
  Project& project = imported->project;
  if (!arguments.clips.empty()) project.clips.clear();
  if (auto added = addRequestedClips(project, project.sheets, imported->pixels, arguments); !added) return added;
  if (arguments.facesLeft) setFacesLeft(project, true);
  if (auto saved = saveProject(withDrawings(project, imported->pixels), arguments.project); !saved) return saved;
  noticeImported(*imported, arguments.project, console);
  console.out << fmt::format("{}: {}, {}\n", utf8(arguments.project), counted(project.sheets.size(), "sheet"),
                             counted(project.clips.size(), "clip"));
  return {};
}

}  // namespace fb
