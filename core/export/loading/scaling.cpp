#include "export/loading/scaling.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "export/loading/job_images.hpp"
#include "export/packing/cell_layout.hpp"
#include "image/art_style.hpp"
#include "image/image_file.hpp"
#include "import/part_loading.hpp"

namespace fb {
namespace {

/// The tolerance lets 0.333 pass for a third.
int smallestEvenBlock(double scale) {
  constexpr int largestBlock = 16;
  for (int side = 1; side <= largestBlock; ++side) {
    if (std::abs((side * scale) - std::round(side * scale)) < 0.002) return side;
  }
  return 0;
}

/// The pixel that most pivots lie in. Frames with such a pivot need no shift.
Point usualPivotPixel(const flipbook::Descriptor& descriptor) {
  std::map<std::pair<int, int>, std::size_t> uses;
  for (const flipbook::Clip& clip : descriptor.clips) {
    for (const flipbook::Frame& frame : clip.frames) ++uses[{floored(frame.pivot).x, floored(frame.pivot).y}];
  }
  const auto [x, y] = std::ranges::max_element(uses, {}, [](const auto& entry) { return entry.second; })->first;
  return {x, y};
}

/// Takes off the error of a product, so that 3 x 0.1 is written as 0.3.
double withoutProductError(double value) { return (std::round(value * 1e6) / 1e6) + 0.0; }

void scaleMarks(flipbook::Frame& frame, AxisScale across, AxisScale down) {
  const auto tidy = [](double x, double y) {
    return PointF{static_cast<float>(withoutProductError(x)), static_cast<float>(withoutProductError(y))};
  };
  frame.pivot = tidy(across(frame.pivot.x), down(frame.pivot.y));
  for (flipbook::NamedPoint& point : frame.points) point.at = tidy(across(point.at.x), down(point.at.y));
  for (auto& [name, rect] : frame.boxes) {
    const PointF corner = tidy(across(rect.x), down(rect.y)), size = tidy(rect.w * across.scale, rect.h * down.scale);
    rect = {corner.x, corner.y, size.x, size.y};
  }
  frame.move = {withoutProductError(frame.move.x * across.scale), withoutProductError(frame.move.y * down.scale)};
}

double pixelCount(Size size) { return 1.0 * size.w * size.h; }

Result<> checkScaledPixels(double pixels, double most, double scale) {
  if (pixels <= most) return {};
  return fail(
      fmt::format("at a scale of {} its images would have {:.0f} million pixels, and the limit is {:.0f} million",
                  scale, std::ceil(pixels / 1e6), std::floor(most / 1e6)));
}

Result<> checkScaledSide(Size size, double scale, std::string_view what) {
  if (std::max(size.w, size.h) <= longestPageSide) return {};
  return fail(fmt::format("at a scale of {} {} would be {}x{}, and a side may be {} at most", scale, what, size.w,
                          size.h, longestPageSide));
}

/// Cells stay where the scale takes them if they can, so that the image is the sheet at another size.
Result<CellLayout> layOutScaledCells(std::vector<Rect> cells, Size sheet, double scale, bool isPacked) {
  double pixels = 0;
  for (const Rect cell : cells) {
    if (auto fits = checkScaledSide({cell.w, cell.h}, scale, "a frame"); !fits) return std::unexpected(fits.error());
    pixels += pixelCount({cell.w, cell.h});
  }
  if (auto fits = checkScaledPixels(pixels, maxImagePixels, scale); !fits) return std::unexpected(fits.error());
  if (isPacked) return layOutInRows(std::move(cells));
  const Size size{static_cast<int>(std::lround(sheet.w * scale)), static_cast<int>(std::lround(sheet.h * scale))};
  CellLayout layout = layOutInPlace(std::move(cells), size);
  if (auto fits = checkScaledSide(layout.size, scale, "a sheet"); !fits) return std::unexpected(fits.error());
  return layout;
}

}  // namespace

ScaleFilter chooseScaleFilter(const ExportJob& job, const Project& project) {
  if (job.target.filter != ScaleFilter::Auto) return job.target.filter;
  std::int64_t leadOfPainted = 0;
  const auto judge = [&](const Bitmap& picture) {
    const auto [painted, ink] = artStyleOf(picture);
    leadOfPainted += painted ? ink : -ink;
  };
  for (std::size_t image = 0; image < job.sheets.size(); ++image) {
    const BitmapRef& original = job.variants[image].front();
    judge(*original);
    PartReader reader(job.sheets[image], original);
    for (const Layer& layer : project.stack->layers) {
      const Part* part = project.stack->findPart(layer.worn);
      if (part == nullptr) continue;
      // A part that cannot be read is reported later, if the export needs it.
      const BitmapRef pixels = reader.pixels(*project.stack, *part).value_or(nullptr);
      if (pixels && pixels != original) judge(*pixels);
    }
  }
  return leadOfPainted > 0 ? ScaleFilter::Smooth : ScaleFilter::Pixel;
}

Scaler::Scaler(double scale, ScaleFilter filter)
    : scale_(scale), isSmooth_(filter == ScaleFilter::Smooth), evenBlock_(smallestEvenBlock(scale)) {}

std::vector<Scaler::Cell> Scaler::scaleFrames(flipbook::Descriptor& descriptor) const {
  const auto axisOf = isSmooth_ ? smoothAxis : nearestAxis;
  const Point usual = usualPivotPixel(descriptor);
  const std::vector<flipbook::Sprite> sources = std::exchange(descriptor.sprites, {});
  std::vector<Cell> cells;
  std::map<std::tuple<int, double, double>, int> known;  // Indexed by the source and its shifts.
  for (flipbook::Clip& clip : descriptor.clips) {
    for (flipbook::Frame& frame : clip.frames) {
      checkpoint(256);
      const flipbook::Sprite& source = sources[frame.sprite];
      const Point pixel = floored(frame.pivot);
      const AxisScale across = axisOf(source.size.w, scale_, (usual.x - pixel.x) * scale_);
      const AxisScale down = axisOf(source.size.h, scale_, (usual.y - pixel.y) * scale_);
      const auto [entry, isNew] = known.try_emplace(
          {frame.sprite, withoutProductError(across.shift), withoutProductError(down.shift)}, std::ssize(cells));
      if (isNew) {
        const Rect rect{static_cast<int>(std::lround(source.rect.x * scale_)),
                        static_cast<int>(std::lround(source.rect.y * scale_)), across.length, down.length};
        descriptor.sprites.push_back({source.image, isEmpty(source.rect) ? Rect{} : rect, {}, {rect.w, rect.h}});
        cells.push_back({source.rect, across, down});
      }
      frame.sprite = entry->second;
      scaleMarks(frame, across, down);
    }
    clip.prepare();
  }
  return cells;
}

Result<Scaler> Scaler::plan(ExportJob& job, ScaleFilter filter, std::span<const std::size_t> pictures) {
  constexpr double mostPixelsInAll = 1e9;
  Scaler scaler(job.target.scale, filter);
  flipbook::Descriptor& descriptor = job.descriptor;
  const std::vector<Cell> cells = scaler.scaleFrames(descriptor);
  double pixels = 0;
  for (const std::vector<std::size_t>& sprites : spritesOfEachImage(descriptor)) {
    const std::size_t image = scaler.images_.size();
    std::vector<Rect> wanted(sprites.size());
    std::ranges::transform(sprites, wanted.begin(), [&](std::size_t i) { return descriptor.sprites[i].rect; });
    const auto layout = layOutScaledCells(wanted, descriptor.images[image].size, scaler.scale_, job.packs(image));
    if (!layout) return std::unexpected(layout.error());
    Image& scaled = scaler.images_.emplace_back(Image{layout->size});
    for (std::size_t i = 0; i < sprites.size(); ++i) {
      const Rect rect = descriptor.sprites[sprites[i]].rect = layout->cells[i];
      scaled.cells.push_back(cells[sprites[i]]);
      scaled.cells.back().corner = {rect.x, rect.y};
    }
    descriptor.images[image].size = layout->size;
    pixels += pixelCount(layout->size) * static_cast<double>(pictures[image] * (1 + descriptor.skins.size()));
  }
  const auto fits = checkScaledPixels(pixels, mostPixelsInAll, scaler.scale_);
  if (!fits && scaler.scale_ > 1) return std::unexpected(fits.error());
  return scaler;
}

Bitmap Scaler::scaled(const Image& image, const Bitmap& picture) {
  Bitmap result(image.size);
  for (const auto& [source, across, down, corner] : image.cells) {
    if (!hasInk(picture, source)) continue;
    const Bitmap cell = picture.cropped(source);
    if (!isSmooth_ && !isUneven_ && evenBlock_ != 1) isUneven_ = evenBlock_ == 0 || !isDrawnInBlocks(cell, evenBlock_);
    const Bitmap resized = isSmooth_ ? resizedSmooth(cell, across, down) : resizedNearest(cell, across, down);
    result.paste(resized, resized.bounds(), corner);
  }
  return result;
}

SkinVariants Scaler::scaled(std::size_t image, const SkinVariants& picture) {
  SkinVariants result;
  for (const BitmapRef& variant : picture) {
    const bool isUnchanged = !result.empty() && variant == picture.front();
    result.push_back(isUnchanged ? result.front() : std::make_shared<const Bitmap>(scaled(images_[image], *variant)));
  }
  return result;
}

void Scaler::scaleImages(ExportJob& job) {
  for (std::size_t image = 0; image < images_.size(); ++image) {
    reportDone(image, images_.size());
    job.variants[image] = scaled(image, job.variants[image]);
    if (!job.drawn[image])
      job.drawn[image] = std::make_shared<const DrawnImage>(DrawnImage{imageLabel(job, image, "scaled")});
  }
}

void Scaler::addNote(ExportJob& job) const {
  if (!isUneven_) return;
  job.notes.push_back(fmt::format(
      "at a scale of {}, {}: choose a whole scale, or the smooth filter", scale_,
      scale_ < 1 ? "pixel art comes out uneven and loses pixels" : "the pixels of pixel art come out uneven"));
}

}  // namespace fb
