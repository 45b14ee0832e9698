// An animated GIF of whole frames, each cleared before the next, because every decoder gets that right.
#include <fmt/format.h>
#include <gif_lib.h>

#include <array>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/formats/formats.hpp"
#include "image/bitmap_transforms.hpp"
#include "image/indexed_bitmap.hpp"

namespace fb {
namespace {

class GifWriter {
 public:
  GifWriter(Size size, bool loops) : size_(size), gif_(EGifOpen(this, append, nullptr)) {
    if (!gif_) throw std::bad_alloc();
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.w, size.h, 8, 0, nullptr));
    if (!loops) return;
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), endless.size(), endless.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }

  void add(IndexedBitmap& frame, int centiseconds) {
    const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, centiseconds, 0};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const int bits = GifBitSize(static_cast<int>(frame.palette.size()));
    std::vector<GifColorType> colours(std::size_t{1} << bits);
    std::ranges::transform(frame.palette, colours.begin(), [](Rgba c) { return GifColorType{c.r, c.g, c.b}; });
    const ColorMapObject map{static_cast<int>(colours.size()), bits, false, colours.data()};
    check(EGifPutImageDesc(gif_.get(), 0, 0, size_.w, size_.h, false, &map));
    for (std::size_t start = 0; start < frame.indices.size(); start += size_.w) {
      checkpoint(std::size_t{4} * size_.w);
      check(EGifPutLine(gif_.get(), &frame.indices[start], size_.w));
    }
  }

  Result<std::string> finish() {
    check(EGifCloseFile(gif_.release(), nullptr));
    if (failed_) return fail("the GIF could not be encoded");
    return std::move(bytes_);
  }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
  };

  /// giflib is C, so no exception may pass through it. `check` throws once it has returned.
  static int append(GifFileType* gif, const GifByteType* data, int size) {
    auto& self = *static_cast<GifWriter*>(gif->UserData);
    try {
      self.bytes_.append(reinterpret_cast<const char*>(data), size);
    } catch (const std::bad_alloc&) {
      self.outOfMemory_ = true;
    }
    return size;
  }

  void check(int status) {
    if (outOfMemory_ || (gif_ && gif_->Error == E_GIF_ERR_NOT_ENOUGH_MEM)) throw std::bad_alloc();
    failed_ = failed_ || status != GIF_OK;
  }

  Size size_;
  std::string bytes_;
  bool failed_ = false, outOfMemory_ = false;
  std::unique_ptr<GifFileType, Close> gif_;  ///< This comes last, as closing it still writes to the members above.
};

Result<> writeGif(ExportJob& job) {
  const auto clips = flattenMovingPicture(job);
  if (!clips) return std::unexpected(clips.error());
  const Animation& animation = clips->animations.front();
  constexpr Flicks centisecond = std::chrono::milliseconds(10);
  constexpr std::int64_t shortestDelay = 2, longestDelay = 60'000;  // Browsers play a shorter one as 10.
  const std::vector<std::int64_t> delays = wholeTimes(animation, centisecond, shortestDelay);

  const int scale = job.enlargement;
  GifWriter writer({clips->canvas.size.w * scale, clips->canvas.size.h * scale}, animation.loops);
  bool merged = false, translucent = false;
  for (std::size_t i = 0; i < delays.size(); ++i) {
    reportDone(i, delays.size());
    Bitmap picture = enlarged(drawPicture(job, *clips, animation.steps[i].picture), scale);
    IndexedBitmap frame = withPalette(picture);
    merged = merged || frame.mergedColours;
    translucent = translucent || frame.roundedAlpha;
    const std::int64_t parts = (delays[i] + longestDelay - 1) / longestDelay;
    for (std::int64_t part = 0; part < parts; ++part) writer.add(frame, static_cast<int>((delays[i] + part) / parts));
    if (i == 0) job.pictures.push_back(std::make_shared<const Bitmap>(std::move(picture)));
  }
  auto bytes = writer.finish();
  if (!bytes) return std::unexpected(bytes.error());
  job.folder.addMain(std::move(*bytes));

  if (shortestStep(animation) < shortestDelay * centisecond) {
    job.notes.emplace_back("a GIF shows a frame for 20 ms at least, so this one plays too slowly: apng can go faster");
  }
  if (merged) job.notes.emplace_back("a frame of a GIF has 255 colours at most, so some are merged: apng keeps them");
  if (translucent)
    job.notes.emplace_back("a GIF's pixels are solid or clear, with nothing between: apng keeps translucency");
  return {};
}

}  // namespace

extern const ExportFormat gifExport{
    .name = "gif",
    .title = "Animated GIF",
    .extension = ".gif",
    .write = writeGif,
    .purpose = "One clip, to show to people anywhere.",
    .packs = false,
    .movingPicture = true,
};

}  // namespace fb
