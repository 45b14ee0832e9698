// Animated GIFs, with their frames, delays and loops as a browser plays them.
#include <fmt/format.h>
#include <gif_lib.h>

#include <cstring>
#include <optional>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"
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
  bool ranOut() const { return ranOut_; }
  /// Whether an image has had ink outside the canvas.
  bool lostInk() const { return lostInk_; }
  /// What has not been read yet.
  std::string_view rest() const { return rest_; }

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
      for (int x = 0; x < rect.w; ++x) {
        if (line[x] == control_.TransparentColor || line[x] >= colours->ColorCount) continue;
        if (rect.x + x >= canvas.width() || rect.y + row >= canvas.height()) {
          lostInk_ = true;
          break;
        }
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
    const std::string_view name(reinterpret_cast<const char*>(block) + 1, block[0]);
    const bool loops = code == APPLICATION_EXT_FUNC_CODE && (name == "NETSCAPE2.0" || name == "ANIMEXTS1.0");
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
  bool ranOut_ = false, lostInk_ = false;
  int openError_ = 0;
  GifFileType* gif_;
  GraphicsControlBlock control_{};
  int plays_ = 1;
};

/// Whether the image that the file ends in has all its pixels, and lacks only the zero that closes them.
bool lacksOnlyItsEnd(std::string_view closedBytes, std::size_t image) {
  GifStream gif(closedBytes);
  for (std::size_t i = 0; i < image; ++i) {
    if (!gif.nextImage().value_or(false) || !gif.skipImage()) return false;
  }
  Bitmap nowhere;
  return gif.nextImage().value_or(false) && gif.drawImage(nowhere);
}

struct GifOutline {
  Size canvas;
  std::size_t frames = 0;
  int plays = 1;
  bool endsInFrame = false;  ///< The file ends within the pixels of one more frame.
  std::optional<Error> end;  ///< Why a part of the file after the frames cannot be read.
};

/// Goes through the file without decoding it. Like a browser, it keeps the whole frames before a fault.
Result<GifOutline> outlineGif(std::string_view bytes) {
  GifStream gif(bytes);
  GifOutline outline;
  for (std::int64_t pixels = 0;; ++outline.frames) {
    // Some programs write no end mark, or padding in its place.
    const bool atEnd = gif.rest().find_first_not_of(std::string_view("\0\r\n", 3)) == std::string_view::npos;
    if (atEnd && outline.frames > 0) break;
    const auto more = gif.nextImage();
    if (!more) outline.end = more.error();
    outline.plays = gif.plays();
    if (!more.value_or(false)) break;

    const Rect area = gif.area();
    // Browsers enlarge the canvas to hold the first frame, but no later one.
    if (outline.frames == 0) {
      outline.canvas = {std::max(gif.size().w, area.x + area.w), std::max(gif.size().h, area.y + area.h)};
    }
    pixels += std::int64_t{area.w} * area.h;
    if (outline.frames == maxSourceFrames) return tooManyFrames();
    if (pixels > maxDecodedPixels) return tooMuchToDecode();
    if (const auto skipped = gif.skipImage(); !skipped) {
      outline.end = skipped.error();
      outline.endsInFrame = gif.ranOut();
      break;
    }
  }
  return outline;
}

Result<Source> startGifSource(const GifOutline& outline) {
  if (outline.end && outline.frames == 0) return std::unexpected(*outline.end);
  auto source = startSource(std::vector(outline.frames, outline.canvas));
  if (!source) return source;
  if (outline.end) {
    source->notes.push_back(fmt::format("{}; kept the {} before that, and left out the rest", outline.end->cause,
                                        counted(outline.frames, "whole frame")));
  }
  const FrameRange all{.to = static_cast<int>(outline.frames) - 1, .passes = outline.plays};
  auto ready = addRanges(*source, {&all, 1});
  if (ready) ready = layOutSource(*source);
  if (!ready) return std::unexpected(ready.error());
  return source;
}

Result<Source> drawGif(std::string_view bytes, const GifOutline& outline, const Path& file) {
  constexpr int alsoDisposePrevious = 4;  // Some programs write this value, and browsers follow them.
  auto source = startGifSource(outline);
  if (!source) return source;
  GifStream gif(bytes);
  Bitmap canvas(outline.canvas);
  for (std::size_t i = 0; i < source->cells.size(); ++i) {
    reportDone(i, source->cells.size(), 256);
    if (!gif.nextImage().value_or(false)) return fail("is damaged: a frame holds more than its pixels");
    const Rect area = intersection(gif.area(), canvas.bounds());
    const int disposal = gif.control().DisposalMode;
    const bool restores = disposal == DISPOSE_PREVIOUS || disposal == alsoDisposePrevious;
    const Bitmap before = canvas.cropped(restores ? area : Rect{});
    if (const auto drawn = gif.drawImage(canvas); !drawn) return std::unexpected(drawn.error());
    source->pixels.paste(canvas, canvas.bounds(), {source->cells[i].rect.x, source->cells[i].rect.y});
    if (disposal == DISPOSE_BACKGROUND) canvas.fill(area, {});
    canvas.paste(before, before.bounds(), {area.x, area.y});

    const int hundredths = gif.control().DelayTime;
    source->outline.frames[i].duration = std::chrono::milliseconds(hundredths < 2 ? 100 : 10 * hundredths);
  }
  if (gif.lostInk()) {
    source->notes.push_back(fmt::format("what is drawn outside its canvas of {}x{} is cut off, as in a browser",
                                        canvas.width(), canvas.height()));
  }
  finishSource(*source, file);
  return source;
}

Result<Source> readGif(std::string_view bytes, const Path& file) {
  auto outline = outlineGif(bytes);
  if (!outline) return std::unexpected(outline.error());
  if (!outline->endsInFrame) return drawGif(bytes, *outline, file);
  const std::string closed = std::string(bytes) + '\0';
  if (lacksOnlyItsEnd(closed, outline->frames)) {
    ++outline->frames;
    outline->end.reset();
  }
  return drawGif(closed, *outline, file);
}

}  // namespace

extern const SourceFormat gifImport{.extension = ".gif", .read = readGif};

}  // namespace fb
