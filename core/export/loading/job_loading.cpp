#include "export/loading/job_loading.hpp"

#include <fmt/core.h>

#include "bake/bake.hpp"
#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/loose_frames.hpp"
#include "import/sheet_loading.hpp"
#include "revision/relink.hpp"
#include "storage/followed_machine.hpp"

namespace fb {
namespace {

void noteFlaws(const Project& project, std::vector<std::string>& notes) {
  for (const DoubledId& doubled : project.doubledIds) {
    if (auto ambiguity = ambiguityOf(project, doubled)) notes.push_back(std::move(*ambiguity));
  }
  for (const Shared<Clip>& clip : project.clips) {
    const std::vector<Frame>& frames = project.motionOf(*clip).frames;
    if (frames.empty()) notes.push_back(fmt::format("clip \"{}\" has no frames, and is left out", clip->name));
    const auto lost = std::ranges::count_if(frames, [&](const Frame& frame) { return !cellRect(project, frame.cell); });
    if (lost == 0) continue;
    notes.push_back(fmt::format("clip \"{}\" has {} outside the grid, left blank", clip->name, counted(lost, "frame")));
  }
}

/// Reads loose frames as they are now. If that fails, it falls back on `inMemory`, which may be null.
Result<BitmapRef> currentLooseFrames(Sheet& sheet, BitmapRef inMemory) {
  Sheet present = sheet;
  const auto laid = layOutLooseFrames(present);
  auto pixels = laid ? loadSheetPixels(present) : std::unexpected(laid.error());
  if (pixels) sheet = std::move(present);
  if (!pixels && inMemory && inMemory->size() == sheet.size) return inMemory;
  return pixels;
}

/// Returns `inMemory` if there is one, unless the file now has another size and so must be newer.
Result<BitmapRef> currentImage(Sheet& sheet, BitmapRef inMemory, std::vector<std::string>& notes) {
  const bool serves = inMemory && readImageSize(sheet.image).value_or(inMemory->size()) == inMemory->size();
  auto pixels = serves ? std::move(inMemory) : loadSheetPixels(sheet);
  if (pixels && (*pixels)->size() != sheet.size) {
    notes.push_back(fmt::format("{} is now {}x{}, not {}x{}: check its grid", sheetName(sheet), (*pixels)->width(),
                                (*pixels)->height(), sheet.size.w, sheet.size.h));
    sheet.size = (*pixels)->size();
  }
  return pixels;
}

/// Also brings the sheets of `project` up to date with their files.
Result<> loadSkinVariants(ExportJob& job, Project& project, const SheetPixels& pixels) {
  const std::vector<SheetId> used = bake(project).sheets;
  for (const SheetId id : used) {
    const auto stage = ProgressStage::step(job.sheets.size(), used.size());
    Sheet& sheet = *project.editSheet(id);
    const BitmapRef inMemory = pixels.contains(id) ? pixels.at(id) : nullptr;
    const auto original =
        isLooseFrames(sheet) ? currentLooseFrames(sheet, inMemory) : currentImage(sheet, inMemory, job.notes);
    if (!original) return std::unexpected(original.error());
    job.sheets.push_back(sheet);
    SkinVariants& variants = job.variants.emplace_back(1, *original);
    for (const Skin& skin : project.skins) {
      const auto variant = skinnedPixels(skin, sheet, *original);
      if (!variant) return std::unexpected(variant.error());
      variants.push_back(*variant);
    }
  }
  return {};
}

}  // namespace

Result<> loadExportJob(ExportJob& job, const ExportFormat& format, Project project, SheetPixels pixels) {
  ProgressStage stage(0, 0.5);
  checkArtBeforeExport(project, pixels, job.notes);
  if (auto followed = followBeforeExport(project, job.notes); !followed) return followed;
  stage.next(1);
  if (format.needsPixels) {
    if (auto loaded = loadSkinVariants(job, project, pixels); !loaded) return loaded;
  }
  Baked baked = bake(project);
  if (baked.clips.empty()) return fail("there is nothing to export: no clip has frames");
  if (baked.find(job.target.clip) != flipbook::ClipId::None) job.clip = baked.find(job.target.clip);
  job.descriptor = std::move(baked.descriptor);
  job.descriptor.skins.clear();
  for (const Skin& skin : project.skins) job.descriptor.skins.push_back({.name = skin.name});
  noteFlaws(project, job.notes);
  if (job.target.pack && !format.packs)
    job.notes.push_back(fmt::format("{} has no atlas, so nothing is packed", format.name));
  return {};
}

}  // namespace fb
