#include "guides/pictures.hpp"

#include <gif_lib.h>
#include <png.h>

#include <cstring>

#include "image/indexed_bitmap.hpp"

namespace support {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds filmFrameTime = 100ms;

const char* pictureFolder() { return std::getenv("FLIPBOOK_PICTURES"); }

/// The screen is read while the editor draws, so it is read until it is the same twice.
fb::Bitmap wholeFrame(const RealWindow& window) {
  for (fb::Bitmap last = window.screenshot();;) {
    fb::Bitmap next = window.screenshot();
    if (std::memcmp(last.pixels().data(), next.pixels().data(), next.pixels().size_bytes()) == 0) return next;
    last = std::move(next);
  }
}

/// A palette makes the file a third as large.
void writePalettePng(const fb::Path& file, const fb::Bitmap& picture) {
  const fb::IndexedBitmap indexed = fb::withPalette(picture);
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(picture.width()),
                .height = static_cast<png_uint_32>(picture.height()),
                .format = PNG_FORMAT_RGBA_COLORMAP,
                .colormap_entries = static_cast<png_uint_32>(indexed.palette.size())};
  EXPECT_TRUE(png_image_write_to_file(&png, file.c_str(), 0, indexed.indices.data(), 0, indexed.palette.data()))
      << file;
}

/// What is the same as before becomes transparent, which a GIF stores in a few bytes.
fb::IndexedBitmap changesSince(const fb::Bitmap* before, const fb::Bitmap& frame) {
  fb::Bitmap changes = frame.clone();
  if (before != nullptr) {
    std::ranges::transform(frame.pixels(), before->pixels(), changes.pixels().begin(),
                           [](fb::Rgba now, fb::Rgba then) { return now == then ? fb::Rgba{} : now; });
  }
  return fb::withPalette(changes);
}

}  // namespace

void takePicture(RealWindow& window, const std::string& name, const Words& landmarks) {
  fb::Rect area;
  for (const std::string& landmark : landmarks) area = fb::united(area, window.landmark(landmark));
  if (pictureFolder() == nullptr) return;
  window.moveTo({window.areaOnScreen().w / 2, window.areaOnScreen().h - 2});  // Where it lights nothing up.
  std::this_thread::sleep_for(1s);
  const fb::Bitmap frame = wholeFrame(window);
  writePalettePng(fb::Path(pictureFolder()) / (name + ".png"),
                  frame.cropped(landmarks.empty() ? frame.bounds() : area));
}

void Film::record(std::chrono::milliseconds length) {
  if (pictureFolder() == nullptr) return;
  window_.landmark("menu/File");
  const auto start = std::chrono::steady_clock::now();
  for (auto time = 0ms; time < length; time += filmFrameTime) {
    std::this_thread::sleep_until(start + time);
    frames_.push_back(wholeFrame(window_));
  }
}

void Film::save(const std::string& name) const {
  if (pictureFolder() == nullptr) return;
  GifFileType* gif = EGifOpenFileName((fb::Path(pictureFolder()) / (name + ".gif")).c_str(), false, nullptr);
  ASSERT_NE(gif, nullptr);
  const fb::Size size = frames_.at(0).size();
  EGifSetGifVersion(gif, true);
  EGifPutScreenDesc(gif, size.w, size.h, 8, 0, nullptr);
  EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(gif, 3, "\1\0\0");  // It loops for ever.
  EGifPutExtensionTrailer(gif);

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, filmFrameTime / 10ms, 0};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  const fb::Bitmap* before = nullptr;
  for (const fb::Bitmap& frame : frames_) {
    fb::IndexedBitmap changes = changesSince(std::exchange(before, &frame), frame);
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(changes.palette, colours.begin(), [](fb::Rgba c) { return GifColorType{c.r, c.g, c.b}; });
    const ColorMapObject map{colours.size(), 8, false, colours.data()};
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data());
    EGifPutImageDesc(gif, 0, 0, size.w, size.h, false, &map);
    EXPECT_EQ(EGifPutLine(gif, changes.indices.data(), size.w * size.h), GIF_OK);
  }
  EXPECT_EQ(EGifCloseFile(gif, nullptr), GIF_OK);
}

}  // namespace support
