// Image files: what is accepted has the size that its header gave, and an animation makes a valid project.
#include <fstream>

#include "fuzz/targets.hpp"
#include "fuzz/valid_import.hpp"
#include "image/byte_order.hpp"
#include "image/image_content.hpp"
#include "image/image_file.hpp"
#include "import/formats/source_formats.hpp"
#include "platform/files.hpp"
#include "support/test_images.hpp"

namespace fuzz {
namespace {

using namespace support;

/// Large pictures that are within the limits would only slow the search.
constexpr double mostPixelsToTry = 1e5;

void testImage(std::string_view input, const fb::Path& folder) {
  const fb::ImageContent content = fb::inspectImageBytes(input);
  if (content.format == fb::ImageFormat::Other || content.format == fb::ImageFormat::Gif) return;
  require(!fb::isPlainPng(input) || (!content.animated && content.orientation.isUpright()),
          "a plain PNG is still and upright");
  const fb::Path file = folder / "image";
  std::ofstream(file, std::ios::binary) << input;
  const auto size = fb::readImageSize(file);
  if (!size || 1.0 * size->w * size->h > mostPixelsToTry) return;
  const auto pixels = fb::readImage(file);
  require(!pixels || pixels->size() == *size, "an image has the size that its header gives");
  if (content.animated) requireValidImport(fb::readSource(file), file);
}

/// A changed byte would otherwise fail its checksum, and never reach the code behind that.
void testApng(std::string_view input, const fb::Path& folder) {
  std::string mended(fb::pngSignature);
  for (std::size_t at = mended.size(); at + 8 <= input.size(); at += std::size_t{12} + fb::bigEndianAt(input, at)) {
    fb::appendPngChunk(mended, input.substr(at + 4, 4), input.substr(at + 8, fb::bigEndianAt(input, at)));
  }
  testImage(input, folder);
  testImage(mended, folder);
}

std::vector<Patch> seedPatches() { return {{"RGB./WWRG"}, {"G.", {2, 0}, 1, true}, {".B/WW", {}, 0, false, 0, 0}}; }

std::vector<std::string> apngSeeds(const fb::Path& /*folder*/) {
  const std::string palette = png::chunk("PLTE", "abcdef") + png::chunk("tRNS", "x");
  return {png::animated({{4, 2}, 3}, seedPatches()),
          png::animated({{2, 1}, 0, "RG", png::chunk("eXIf", exif(6))}, {{"B", {1, 0}, 2}}),
          png::animated({.size = {1, 1}, .chunks = palette, .colourType = 3},
                        {{.rows = "R", .stored = u16(0)}, {.rows = "R", .blends = true, .stored = u16(256)}})};
}

std::vector<std::string> webpSeeds(const fb::Path& /*folder*/) {
  return {webp::still(drawn("RG/BW")), webp::still(drawn("RG/B."), true), webp::tagged(drawn("RG"), exif(5)),
          webp::animated({{4, 2}, 2}, seedPatches()), webp::animated({{4, 2}, 0, true, exif(8, false)}, seedPatches())};
}

std::vector<std::string> bmpSeeds(const fb::Path& /*folder*/) {
  return {runLengthBmp({4, 3}, 8, {4, 1, 0, 0, 0, 3, 2, 3, 0, 0, 0, 2, 0, 1, 1, 1, 0, 1}),
          runLengthBmp({6, -2}, 4, {6, 0x12, 0, 0, 0, 5, 0x30, 0x12, 0x30, 0, 0, 1}, 124)};
}

/// The input is tried as the EXIF data of each format, and as a whole file.
void testExif(std::string_view input, const fb::Path& folder) {
  static const fb::Bitmap pixels = drawn("RGB/WRR");
  const std::string data(input.substr(0, 60'000));
  const fb::Orientation orientation = fb::orientationInExif(data);
  for (const std::string& file : {png::still(pixels, png::chunk("eXIf", data)), webp::extended({1, 1}, 0, "", data)}) {
    require(fb::inspectImageBytes(file).orientation == orientation, "every format finds the same orientation");
  }
  testImage(jpeg(pixels, data), folder);
  fb::inspectImageBytes(input);
}

std::vector<std::string> exifSeeds(const fb::Path& /*folder*/) {
  return {exif(6), "Exif" + zeros(2) + exif(3, false), jpeg(drawn("RG"), exif(7))};
}

void testGif(std::string_view input, const fb::Path& folder) {
  fb::inspectImageBytes(input);
  // The first frame can enlarge the canvas, and any comma may start it.
  const auto side = [&](std::size_t at) { return 1.0 * fb::littleEndianAt(input, at, 2); };
  double width = side(6), height = side(8);
  for (std::size_t at = input.find(','); at != std::string_view::npos; at = input.find(',', at + 1)) {
    width = std::max(width, side(at + 1) + side(at + 5));
    height = std::max(height, side(at + 3) + side(at + 7));
  }
  if (width * height > mostPixelsToTry) return;
  const auto format = std::ranges::find(fb::sourceFormats(), ".gif", &fb::SourceFormat::extension);
  requireValidImport(format->read(input, folder / "a.gif"), folder / "a.gif");
}

std::vector<std::string> gifSeeds(const fb::Path& /*folder*/) {
  const std::string whole = gif::file({3, 2}, {{"RG/BW", {}, 2}, {"G.", {2, 1}, 4}, {"R/G", {}, 3, 0, true}}, 2);
  return {whole, whole.substr(0, whole.size() - 2), gif::file({0, 0}, {{"RG", {1, 1}}})};
}

}  // namespace

extern const Target apngImage{"apng", testApng, apngSeeds};
extern const Target webpImage{"webp", testImage, webpSeeds};
extern const Target gifImage{"gif", testGif, gifSeeds};
extern const Target bmpImage{"bmp", testImage, bmpSeeds};
extern const Target exifData{"exif", testExif, exifSeeds};

}  // namespace fuzz
