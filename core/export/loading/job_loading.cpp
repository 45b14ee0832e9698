#include "export/loading/job_loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bake/bake.hpp"
#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/layer_edits.hpp"
#include "export/loading/job_drawing.hpp"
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
    const auto hasNoCell = [&](const Frame& frame) { return !cellRect(project, frame.cell); };
    const auto lost = std::ranges::count_if(frames, [&](const Frame& frame) {
      const Sheet* sheet = project.findSheet(frame.cell.sheet);
      return hasNoCell(frame) && (frame.cell.key.row < 0 || sheet == nullptr || !sheet->grid);
    });
    const auto note = [&](std::ptrdiff_t count, std::string_view why) {
      if (count == 0) return;
      notes.push_back(fmt::format("clip \"{}\" has {} {}, left blank", clip->name, counted(count, "frame"), why));
    };
    note(lost, "whose drawing is lost");
    note(std::ranges::count_if(frames, hasNoCell) - lost, "outside the grid");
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
  Project withoutParts = project;
  withoutParts.stack = {};
  const std::vector<SheetId> used = bake(withoutParts).sheets;
  for (const SheetId id : used) {
    const auto stage = ProgressStage::step(job.sheets.size(), used.size());
    Sheet& sheet = *project.editSheet(id);
    const BitmapRef inMemory = pixels.contains(id) ? pixels.at(id) : nullptr;
    const auto original =
        isLooseFrames(sheet) ? currentLooseFrames(sheet, inMemory) : currentImage(sheet, inMemory, job.notes);
    if (!original) return std::unexpected(original.error());
    job.sheets.push_back(sheet);
    job.drawn.emplace_back();
    SkinVariants& variants = job.variants.emplace_back(1, *original);
    for (const Skin& skin : project.skins) {
      const auto variant = skinnedPixels(skin, sheet, *original);
      if (!variant) return std::unexpected(variant.error());
      variants.push_back(*variant);
    }
  }
  return {};
}

void wearTargetsOutfit(Project& project, ExportJob& job) {
  bool isStale = false;
  for (const auto& [id, part] : job.target.wears) {
    const Layer* layer = project.stack->findLayer(id);
    const bool exists =
        layer != nullptr && (part == PartId::None || std::ranges::count(layer->parts, part, &Part::id) > 0);
    if (exists) wearPart(project, id, part);
    isStale = isStale || !exists;
  }
  if (isStale)
    job.notes.emplace_back("a layer or part that this export wears is gone, so the project's choice is used");
}

/// Those at points that no frame has are the first to go.
void limitHeldClips(ExportJob& job) {
  std::vector<flipbook::Held>& held = job.descriptor.held;
  if (std::ssize(held) <= flipbook::limits::held) return;
  std::set<std::string> points;
  for (const flipbook::Clip& clip : job.descriptor.clips) {
    for (const flipbook::Frame& frame : clip.frames) {
      for (const flipbook::NamedPoint& point : frame.points) points.insert(point.name);
    }
  }
  std::ranges::stable_partition(held, [&](const flipbook::Held& each) { return points.contains(each.point); });
  std::vector<std::string> lost;
  for (const flipbook::Held& each : std::span(held).subspan(flipbook::limits::held)) lost.push_back(each.point);
  held.resize(flipbook::limits::held);
  job.notes.push_back(fmt::format("a game gets {} held clips at most, so those at these points are left out: {}",
                                  flipbook::limits::held, fmt::join(lost, ", ")));
}

}  // namespace

Result<> loadExportJob(ExportJob& job, const ExportFormat& format, Project project, SheetPixels pixels) {
  ProgressStage stage(0, 0.3);
  checkArtBeforeExport(project, pixels, job.notes);
  if (auto followed = followBeforeExport(project, job.notes); !followed) return followed;
  stage.next(0.6);
  if (format.needsPixels) {
    if (auto loaded = loadSkinVariants(job, project, pixels); !loaded) return loaded;
  }
  Project dressed = project;
  wearTargetsOutfit(dressed, job);
  Baked baked = bake(dressed);
  if (baked.clips.empty()) return fail("there is nothing to export: no clip has frames");
  if (baked.find(job.target.clip) != flipbook::ClipId::None) job.clip = baked.find(job.target.clip);
  job.descriptor = std::move(baked.descriptor);
  job.project = dressed;
  job.alwaysPacks = format.holdsImages;
  job.descriptor.skins.clear();
  for (const Skin& skin : project.skins) job.descriptor.skins.push_back({.name = skin.name});
  noteFlaws(project, job.notes);
  if (job.target.pack && !format.packs)
    job.notes.push_back(fmt::format("{} has no atlas, so nothing is packed", format.name));
  if (format.keepsLayers) limitHeldClips(job);
  stage.next(1);
  return format.needsPixels ? drawJobImages(job, format, project, dressed) : Result<>();
}

}  // namespace fb
