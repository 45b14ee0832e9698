#include "export/loading/job_drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "export/flatten/flat_clips.hpp"
#include "export/loading/job_images.hpp"
#include "export/loading/layer_loading.hpp"

namespace fb {
namespace {

void noteFlatOutfit(const LayerStack& stack, ExportJob& job) {
  std::vector<std::string> worn;
  for (const Layer& layer : stack.layers) {
    if (const Part* part = stack.findPart(layer.worn)) worn.push_back(fmt::format("{}={}", layer.name, part->name));
  }
  job.notes.push_back(worn.empty() ? "no layer wears a part, so every frame is blank"
                                   : fmt::format("this format has no layers, so it gets one outfit, flattened: {}",
                                                 fmt::join(worn, ", ")));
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

/// The packer would refuse these too, but only once they have been scaled.
Result<> checkScaledInkFitsPage(const ExportJob& job) {
  const int page = job.target.pack->maxSize;
  for (const flipbook::Sprite& sprite : job.descriptor.sprites) {
    const Rect ink = inkBounds(*job.variants[sprite.image].front(), sprite.rect);
    const double w = ink.w * job.target.scale, h = ink.h * job.target.scale;
    if (std::max(w, h) <= page + 1) continue;
    return fail(fmt::format("at a scale of {0}, a frame of {1:.0f}x{2:.0f} does not fit on a page of {3}x{3}",
                            job.target.scale, w, h, page));
  }
  return {};
}

/// Likewise for a format that draws each frame on one canvas. The job's sprites have been scaled, and its pixels not.
Result<> checkScaledCanvas(const ExportJob& job, const ExportFormat& format) {
  ExportJob trial = job.sameInputs(job.folder);
  const auto clips = format.movingPicture ? flattenMovingPicture(trial) : flattenClips(trial);
  if (!clips) return std::unexpected(clips.error());
  std::size_t steps = 0;
  for (const Animation& animation : clips->animations) steps += animation.steps.size();
  return checkDrawable(clips->canvas.size.w, clips->canvas.size.h, steps);
}

/// Flattening comes first, so that no seam shows where two parts meet.
Result<> drawFlat(ExportJob& job, const ExportFormat& format, const Project& project,
                  std::optional<ScaleFilter> filter) {
  ProgressStage stage(0, 0.5);
  if (!project.stack->layers.empty()) {
    if (auto flattened = flattenLayers(job, project); !flattened) return flattened;
    noteFlatOutfit(*project.stack, job);
  }
  if (!filter) return {};
  stage.next(1);
  if (format.packs && job.target.pack && job.target.scale > 1) {
    if (auto fits = checkScaledInkFitsPage(job); !fits) return fits;
  }
  auto scaler = Scaler::plan(job, *filter, std::vector<std::size_t>(job.sheets.size(), 1));
  if (!scaler) return std::unexpected(scaler.error());
  if (!format.packs) {
    if (auto fits = checkScaledCanvas(job, format); !fits) return fits;
  }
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

}  // namespace

Result<> drawJobImages(ExportJob& job, const ExportFormat& format, const Project& project, const Project& dressed) {
  dropBakedParts(job);
  ProgressStage stage(0, 0.1);
  const std::optional<ScaleFilter> filter = chooseScaling(job, format, project);
  if (format.holdsImages) job.isSmoothArt = (filter ? *filter : chooseScaleFilter(job, project)) == ScaleFilter::Smooth;
  stage.next(1);
  if (format.movingPicture) keepMovingPicturesClip(job);
  const bool isLayered = format.keepsLayers && !dressed.stack->layers.empty();
  return isLayered ? drawLayered(job, dressed, filter) : drawFlat(job, format, dressed, filter);
}

}  // namespace fb
