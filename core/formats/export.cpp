#include "export.hpp"

#include <fmt/core.h>

#include "export_images.hpp"
#include "formats.hpp"
#include "project_file.hpp"
#include "text.hpp"

namespace fb {
namespace {

using Notes = std::vector<std::string>;

void noteGaps(const Project& project, Notes& notes) {
  for (const Shared<Clip>& clip : project.clips) {
    const std::vector<Frame>& frames = project.motionOf(*clip).frames;
    if (frames.empty()) notes.push_back(fmt::format("clip \"{}\" has no frames, and is left out", clip->name));
    const auto lost = std::ranges::count_if(frames, [&](const Frame& frame) { return !cellRect(project, frame.cell); });
    if (lost == 0) continue;
    notes.push_back(fmt::format("clip \"{}\" has {} outside the grid, left blank", clip->name, counted(lost, "frame")));
  }
}

}  // namespace

Result<ExportReport> exportProject(const Project& project, const ExportTarget& target, const SheetPixels& pixels) {
  const auto format = findExportFormat(target.format);
  if (!format) return fail(target.file, format.error());
  if (const auto valid = validate(project); !valid)
    return fail(target.file, "cannot be made: " + describe(valid.error()));
  SheetCopies copies(project, target.file);
  if (copies.isSource(target.file))
    return fail(target.file, "is one of the project's images: export under another name");
  if (lowerExtension(target.file) == projectExtension || isProjectFile(target.file)) {
    return fail(target.file,
                fmt::format("is the name of a project: export to a {} file of its own", format->extension));
  }

  ExportReport report;
  Project current = project;
  const auto baked = bakeWithImages(current, pixels, copies, report.notes);
  if (!baked) return std::unexpected(baked.error());
  if (baked->clips.empty()) return fail(target.file, "there is nothing to export: no clip has frames");
  noteGaps(current, report.notes);

  auto files = format->write({*baked, target.file});
  if (!files) return fail(target.file, files.error());
  std::ranges::move(copies.takeFiles(), std::back_inserter(*files));
  if (const auto written = writeFiles(*files); !written) return std::unexpected(written.error());
  for (const FileContent& file : *files) report.files.push_back(file.file);
  return report;
}

}  // namespace fb
