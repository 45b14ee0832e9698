#include "export/loading/job_loading.hpp"

#include <fmt/format.h>

#include "bake/bake.hpp"
#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/layer_edits.hpp"
#include "export/loading/job_images.hpp"
#include "export/loading/layer_loading.hpp"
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

void noteFlatOutfit(const LayerStack& stack, ExportJob& job) {
  std::vector<std::string> worn;
  for (const Layer& layer : stack.layers) {
    if (const Part* part = stack.findPart(layer.worn)) worn.push_back(fmt::format("{}={}", layer.name, part->name));
  }
  job.notes.push_back(worn.empty() ? "no layer wears a part, so every frame is blank"
                                   : fmt::format("this format has no layers, so it gets one outfit, flattened: {}",
                                                 fmt::join(worn, ", ")));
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

/// Drops the images and sprites that the bake has for parts. An export makes its own, from their pixels.
void dropBakedParts(ExportJob& job) {
  job.descriptor.images.resize(job.sheets.size());
  std::erase_if(job.descriptor.sprites,
                [&](const flipbook::Sprite& sprite) { return sprite.image >= std::ssize(job.sheets); });
}

/// Saves flattening and scaling what a moving picture does not show.
void keepMovingPicturesClip(ExportJob& job) {
  job.descriptor.clips = {*job.descriptor.clip(job.clip)};
  job.clip = {};
  job.descriptor.machine = {};
  job.descriptor.skins.clear();
  for (SkinVariants& variants : job.variants) variants.resize(1);
  keepShownSprites(job);
  keepUsedImages(job);
}

/// Counts the pictures that a descriptor has for each sheet: the flattened outfit, and the parts that draw on it.
std::vector<std::size_t> countLayeredPictures(const ExportJob& job, const LayerStack& stack) {
  std::vector<std::size_t> counts(job.sheets.size(), 1);
  for (std::size_t image = 0; image < counts.size(); ++image) {
    for (const Layer& layer : stack.layers) {
      counts[image] += std::ranges::count_if(
          layer.parts, [&](const Part& part) { return artOf(stack, part, job.sheets[image].id).has_value(); });
    }
  }
  return counts;
}

/// `filter` is none if the cells keep their size.
Result<> drawLayered(ExportJob& job, const Project& project, std::optional<ScaleFilter> filter) {
  if (!filter) return loadLayers(job, project, nullptr);
  auto scaler = Scaler::plan(job, *filter, countLayeredPictures(job, *project.stack));
  if (!scaler) return std::unexpected(scaler.error());
  auto loaded = loadLayers(job, project, &*scaler);
  scaler->addNote(job);
  return loaded;
}

/// Flattening comes first, so that no seam shows where two parts meet.
Result<> drawFlat(ExportJob& job, const Project& project, std::optional<ScaleFilter> filter) {
  ProgressStage stage(0, 0.5);
  if (!project.stack->layers.empty()) {
    if (auto flattened = flattenLayers(job, project); !flattened) return flattened;
    noteFlatOutfit(*project.stack, job);
  }
  if (!filter) return {};
  stage.next(1);
  auto scaler = Scaler::plan(job, *filter, std::vector<std::size_t>(job.sheets.size(), 1));
  if (!scaler) return std::unexpected(scaler.error());
  scaler->scaleImages(job);
  scaler->addNote(job);
  return {};
}

/// Returns the filter with which the cells are to be scaled, if they are. At a whole scale, a moving picture is
/// enlarged pixel by pixel unless the smooth filter is asked for.
std::optional<ScaleFilter> chooseScaling(ExportJob& job, const ExportFormat& format, const Project& project) {
  const double scale = job.target.scale;
  if (scale == 1) return std::nullopt;
  if (!format.movingPicture || scale != std::floor(scale) || job.target.filter == ScaleFilter::Smooth)
    return chooseScaleFilter(job, project);
  job.enlargement = static_cast<int>(scale);
  return std::nullopt;
}

/// `dressed` is `project` in the target's outfit.
Result<> drawImages(ExportJob& job, const ExportFormat& format, const Project& project, const Project& dressed) {
  dropBakedParts(job);
  ProgressStage stage(0, 0.1);
  const std::optional<ScaleFilter> filter = chooseScaling(job, format, project);
  stage.next(1);
  if (format.movingPicture) keepMovingPicturesClip(job);
  if (format.keepsLayers) limitHeldClips(job);
  const bool isLayered = format.keepsLayers && !dressed.stack->layers.empty();
  return isLayered ? drawLayered(job, dressed, filter) : drawFlat(job, dressed, filter);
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
  job.descriptor.skins.clear();
  for (const Skin& skin : project.skins) job.descriptor.skins.push_back({.name = skin.name});
  noteFlaws(project, job.notes);
  if (job.target.pack && !format.packs)
    job.notes.push_back(fmt::format("{} has no atlas, so nothing is packed", format.name));
  stage.next(1);
  return format.needsPixels ? drawImages(job, format, project, dressed) : Result<>();
}

}  // namespace fb
