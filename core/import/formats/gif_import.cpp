// Animated GIFs, with their frames, delays and loops as a browser plays them.
#include <fmt/core.h>
#include <gif_lib.h>

#include <cstring>
#include <utility>

#include "base/cancellation.hpp"
#include "import/formats/source_formats.hpp"
#include "import/source/source_parts.hpp"

namespace fb {
namespace {

/// Steps through the images of a file with giflib, which would otherwise decode them all at once, without a limit.
class GifStream {
 public:
  explicit GifStream(std::string_view bytes) : rest_(bytes), gif_(DGifOpen(this, feed, &openError_)) {}
  GifStream(const GifStream&) = delete;
  GifStream& operator=(const GifStream&) = delete;
  ~GifStream() { DGifCloseFile(gif_, nullptr); }

  Size size() const { return {gif_->SWidth, gif_->SHeight}; }
  Rect area() const { return {gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height}; }
  const GraphicsControlBlock& control() const { return control_; }
  int plays() const { return plays_; }

  /// Returns false after the last image. Each image must then be skipped or drawn.
  Result<bool> nextImage() {
    if (gif_ == nullptr) return failure();
    control_ = {.TransparentColor = NO_TRANSPARENT_COLOR};
    for (GifRecordType type{}; DGifGetRecordType(gif_, &type) == GIF_OK;) {
      if (type == TERMINATE_RECORD_TYPE) return false;
      if (type == IMAGE_DESC_RECORD_TYPE && DGifGetImageHeader(gif_) == GIF_OK) return true;
      if (type != EXTENSION_RECORD_TYPE || !readExtension()) break;
    }
    return failure();
  }

  Result<> skipImage() {
    for (GifByteType* block = nullptr; DGifGetCodeNext(gif_, &block) == GIF_OK;) {
      if (block == nullptr) return {};
      checkpoint(block[0]);
    }
    return failure();
  }

  Result<> drawImage(Bitmap& canvas) {
    const Rect rect = area();
    if (isEmpty(rect)) return skipImage();
    const ColorMapObject* colours = gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (colours == nullptr) return fail("is damaged: a frame has no colours");
    std::vector<GifPixelType> line(rect.w);
    for (const int row : rowOrder()) {
      checkpoint(std::size_t{4} * rect.w);
      if (DGifGetLine(gif_, line.data(), rect.w) != GIF_OK) return failure();
      for (int x = 0; x < rect.w && rect.x + x < canvas.width() && rect.y + row < canvas.height(); ++x) {
        if (line[x] == control_.TransparentColor || line[x] >= colours->ColorCount) continue;
        const GifColorType colour = colours->Colors[line[x]];
        canvas.at(rect.x + x, rect.y + row) = {colour.Red, colour.Green, colour.Blue, 255};
      }
    }
    return {};
  }

 private:
  static int feed(GifFileType* gif, GifByteType* data, int wanted) {
    auto& self = *static_cast<GifStream*>(gif->UserData);
    const std::size_t count = std::min<std::size_t>(wanted, self.rest_.size());
    if (count > 0) std::memcpy(data, self.rest_.data(), count);
    self.rest_.remove_prefix(count);
    self.ranOut_ = self.ranOut_ || std::cmp_less(count, wanted);
    return static_cast<int>(count);
  }

  std::unexpected<Error> failure() const {
    const int code = gif_ != nullptr ? gif_->Error : openError_;
    if (code == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
    if (ranOut_) return fail("is cut off: the file ends before the GIF does");
    if (openError_ == D_GIF_ERR_NOT_GIF_FILE) return fail("is not a GIF");
    const char* reason = GifErrorString(code);
    return fail(fmt::format("is damaged ({})", reason != nullptr ? reason : "not as a GIF should be"));
  }

  /// A block is its length, then that many bytes.
  bool readExtension() {
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(gif_, &code, &block) != GIF_OK) return false;
    if (block == nullptr) return true;
    if (code == GRAPHICS_EXT_FUNC_CODE && DGifExtensionToGCB(block[0], block + 1, &control_) != GIF_OK) return false;
    const bool loops =
        code == APPLICATION_EXT_FUNC_CODE && block[0] == 11 && std::memcmp(block + 1, "NETSCAPE2.0", 11) == 0;
    while (DGifGetExtensionNext(gif_, &block) == GIF_OK) {
      if (block == nullptr) return true;
      if (!loops || block[0] < 3 || block[1] != 1) continue;
      const int more = block[2] + (256 * block[3]);
      plays_ = more == 0 || more >= maxSourceRepeats ? 0 : more + 1;  // Some tools write 65535 for "for ever".
    }
    return false;
  }

  std::vector<int> rowOrder() const {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, step] : gif_->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
      for (int row = first; row < area().h; row += step) rows.push_back(row);
    }
    return rows;
  }

  std::string_view rest_;
  bool ranOut_ = false;
  int openError_ = 0;
  GifFileType* gif_;
  GraphicsControlBlock control_{};
  int plays_ = 1;
};

/// Goes through the file without decoding it.
Result<Source> outlineGif(std::string_view bytes) {
  GifStream gif(bytes);
  std::vector<Size> sizes;
  std::int64_t pixels = 0;
  auto more = gif.nextImage();
  for (; more && *more; more = gif.nextImage()) {
    sizes.push_back(gif.size());
    pixels += std::int64_t{gif.area().w} * gif.area().h;
    if (sizes.size() > maxSourceFrames) return tooManyFrames();
    if (pixels > maxDecodedPixels) return tooMuchToDecode();
    if (const auto skipped = gif.skipImage(); !skipped) return std::unexpected(skipped.error());
  }
  if (!more) return std::unexpected(more.error());
  auto source = startSource(sizes);
  if (!source) return source;
  const FrameRange all{.to = static_cast<int>(sizes.size()) - 1, .passes = gif.plays()};
  auto ready = addRanges(*source, {&all, 1});
  if (ready) ready = layOutSource(*source);
  if (!ready) return std::unexpected(ready.error());
  return source;
}

Result<Source> readGif(std::string_view bytes, const Path& file) {
  auto source = outlineGif(bytes);
  if (!source) return source;
  GifStream gif(bytes);
  Bitmap canvas(gif.size());
  for (std::size_t i = 0; i < source->cells.size(); ++i) {
    reportDone(i, source->cells.size(), 256);
    if (!gif.nextImage().value_or(false)) return fail("is damaged: a frame holds more than its pixels");
    const Rect area = intersection(gif.area(), canvas.bounds());
    const int disposal = gif.control().DisposalMode;
    const Bitmap before = canvas.cropped(disposal == DISPOSE_PREVIOUS ? area : Rect{});
    if (const auto drawn = gif.drawImage(canvas); !drawn) return std::unexpected(drawn.error());
    source->pixels.paste(canvas, canvas.bounds(), {source->cells[i].rect.x, source->cells[i].rect.y});
    if (disposal == DISPOSE_BACKGROUND) canvas.fill(area, {});
    canvas.paste(before, before.bounds(), {area.x, area.y});

    const int hundredths = gif.control().DelayTime;
    source->outline.frames[i].duration = std::chrono::milliseconds(hundredths < 2 ? 100 : 10 * hundredths);
  }
  finishSource(*source, file);
  return source;
}

}  // namespace

extern const SourceFormat gifImport{.extension = ".gif", .read = readGif};

}  // namespace fb
