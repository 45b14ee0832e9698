// Animated PNGs and WebPs, with their frames, delays and loops as a browser plays them.
#include "image/apng_decoder.hpp"
#include "image/image_content.hpp"
#include "image/webp_decoder.hpp"
#include "import/formats/source_formats.hpp"
#include "import/source/source_parts.hpp"
#include "model/clip.hpp"

namespace fb {
namespace {

void setAnimationTimes(Source& source, const AnimatedImage& image) {
  using std::chrono::milliseconds;
  bool shortened = false;
  for (std::size_t i = 0; i < image.frames.size(); ++i) {
    const Flicks stated = image.frames[i].duration;
    source.outline.frames[i].duration =
        stated <= milliseconds(10) ? milliseconds(100) : std::min(stated, longestFrameTime);
    shortened = shortened || stated > longestFrameTime;
  }
  if (shortened) source.notes.emplace_back("frames that last over an hour were shortened to one");
}

Result<Source> readAnimatedImage(std::string_view bytes, const Path& file) {
  const Orientation orientation = inspectImageBytes(bytes).orientation;
  const bool isWebp = imageFormatOf(bytes) == ImageFormat::Webp;
  const auto image = isWebp ? openWebp(bytes, maxSourceFrames) : openApng(bytes, maxSourceFrames);
  if (!image) return std::unexpected(image.error());
  auto source = startSource(std::vector(image->frames.size(), uprightSize(image->canvas, orientation)));
  if (!source) return source;
  source->notes = image->notes;
  setAnimationTimes(*source, *image);
  const FrameRange all{.to = static_cast<int>(image->frames.size()) - 1,
                       .passes = image->plays > maxSourceRepeats ? 0 : static_cast<int>(image->plays)};
  auto done = addRanges(*source, {&all, 1});
  if (done) done = layOutSource(*source);
  if (!done) return std::unexpected(done.error());
  done = composeFrames(*image, [&](std::size_t frame, const Bitmap& canvas) {
    const Rect cell = source->cells[frame].rect;
    const auto place = [&](const Bitmap& upright) {
      source->pixels.paste(upright, upright.bounds(), {cell.x, cell.y});
    };
    if (orientation.isUpright()) return place(canvas);
    place(turnedUpright(canvas.clone(), orientation));
  });
  if (!done) return std::unexpected(done.error());
  finishSource(*source, file);
  return source;
}

}  // namespace

const SourceFormat animatedImageImport{.read = readAnimatedImage};

}  // namespace fb
