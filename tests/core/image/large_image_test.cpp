// Large images are decoded and encoded in steps, and must come out as small ones do.
#include <gmock/gmock.h>

#include <cstring>
#include <random>
#include <sstream>

#include "base/cancellation.hpp"
#include "image/image_file.hpp"
#include "image/png_chunks.hpp"
#include "image/png_decoder.hpp"
#include "image/zlib_stream.hpp"
#include "support/test_cancelling.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

bool haveSamePixels(const Bitmap& a, const Bitmap& b) {
  return a.size() == b.size() && std::memcmp(a.pixels().data(), b.pixels().data(), a.pixels().size_bytes()) == 0;
}

/// With a small `range` they compress well.
std::vector<std::uint8_t> randomBytes(std::mt19937& random, std::size_t count, unsigned range) {
  std::vector<std::uint8_t> bytes(count);
  for (std::uint8_t& byte : bytes) byte = random() % range;
  return bytes;
}

struct PngKind {
  char colourType, depth;
  int channels;
};

/// Random pixels behind random filters.
std::string randomPng(std::mt19937& random, Size size, PngKind kind, bool interlaced, bool withTransparency) {
  const std::vector<Rect> passes = interlaced
                                       ? std::vector<Rect>{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                                           {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
                                       : std::vector<Rect>{{0, 0, 1, 1}};
  ZlibWriter rows;
  for (const auto [left, top, stepX, stepY] : passes) {
    const int width = (size.w - left + stepX - 1) / stepX;
    for (int y = top; y < size.h; y += stepY) {
      auto row = randomBytes(random, 1 + (((width * kind.channels * kind.depth) + 7) / 8), y % 2 == 0 ? 2 : 256);
      row[0] = kind.depth < 8 ? 0 : random() % 5;
      rows.add(row);
    }
  }
  const auto randomText = [&](std::size_t count) {
    const auto bytes = randomBytes(random, count, 256);
    return std::string(bytes.begin(), bytes.end());
  };
  std::string png = "\x89PNG\r\n\x1A\n";
  appendPngChunk(png, "IHDR",
                 bigEndian(size.w) + bigEndian(size.h) + std::string{kind.depth, kind.colourType, 0, 0, interlaced});
  appendPngChunk(png, "gAMA", bigEndian(20'000));
  const bool indexed = kind.colourType == 3, hasAlpha = kind.colourType >= 4;
  if (indexed) appendPngChunk(png, "PLTE", randomText(3U << kind.depth));
  if (withTransparency && !hasAlpha) {
    appendPngChunk(png, "tRNS", indexed ? randomText(2) : std::string(std::size_t{2} * kind.channels, 0));
  }
  appendPngChunk(png, "IDAT", rows.finish());
  appendPngChunk(png, "IEND", "");
  return png;
}

class LargeImage : public testing::Test {
 protected:
  Path write(const std::string& bytes) const {
    support::writeText(folder / "image", bytes);
    return folder / "image";
  }

  support::TempFolder folder;
  std::mt19937 random{1};
};

TEST_F(LargeImage, BothDecodersAgreeOnEveryKindOfPng) {
  const std::vector<PngKind> kinds{{0, 1, 1}, {0, 2, 1},  {0, 4, 1},  {0, 8, 1}, {0, 16, 1},
                                   {2, 8, 3}, {2, 16, 3}, {3, 1, 1},  {3, 2, 1}, {3, 4, 1},
                                   {3, 8, 1}, {4, 8, 2},  {4, 16, 2}, {6, 8, 4}, {6, 16, 4}};
  for (const PngKind kind : kinds) {
    for (int variant = 0; variant < 4; ++variant) {
      SCOPED_TRACE(testing::Message() << "type " << +kind.colourType << ", depth " << +kind.depth << ", " << variant);
      const Size size{static_cast<int>(9 + (random() % 30)), static_cast<int>(9 + (random() % 30))};
      const std::string png = randomPng(random, size, kind, variant % 2 == 1, variant >= 2);
      std::istringstream stream(png);
      const auto byRows = decodePngByRows(stream, size);
      ASSERT_TRUE(byRows);
      EXPECT_TRUE(haveSamePixels(*byRows, readImage(write(png)).value()));
    }
  }
}

TEST_F(LargeImage, APngStopsInTheMiddleOfBeingWrittenOrRead) {
  const Bitmap sheet = support::figureSheet(33, 17, 64);
  std::string png;
  const auto writing = support::cancelAtEveryCall(
      [&](const Progress& progress) { return tryToFinish(progress, [&] { png = encodePng(sheet); }); });
  EXPECT_THAT(writing, testing::Contains(testing::AllOf(testing::Gt(0), testing::Lt(1))));

  const Path file = write(png);
  const auto reading = support::cancelAtEveryCall(
      [&](const Progress& progress) { return support::finished(readImage(file, progress)); });
  EXPECT_LT(support::longestSilence(reading), 0.2);
  EXPECT_GT(std::ranges::count_if(reading, [](double done) { return done > 0 && done < 1; }), 6);
  EXPECT_TRUE(haveSamePixels(readImage(file).value(), sheet));
}

TEST_F(LargeImage, ATgaStopsInTheMiddleOfBeingRead) {
  const std::string header{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 32, 40};
  const Path file = write(header + std::string(std::size_t{4} * 256 * 256, 'x'));
  const auto fractions = support::cancelAtEveryCall(
      [&](const Progress& progress) { return support::finished(readImage(file, progress)); });
  EXPECT_LT(support::longestSilence(fractions), 0.2);
}

TEST_F(LargeImage, ADamagedPngIsRefusedAsASmallOneIs) {
  const std::string whole = encodePng(Bitmap({1100, 1000}));
  const auto refusal = [&](const std::string& bytes) { return readImage(write(bytes)).error().cause; };
  EXPECT_THAT(refusal(whole.substr(0, whole.size() / 2)), testing::HasSubstr("cut off"));
  EXPECT_THAT(refusal(whole.substr(0, whole.size() - 1)), testing::HasSubstr("cut off"));
  const std::string header = pngStart({1100, 1000});
  const auto withDataOf = [&](Size size) { return header + encodePng(Bitmap(size)).substr(header.size()); };
  EXPECT_THAT(refusal(withDataOf({1100, 999})), testing::HasSubstr("damaged"));
  EXPECT_THAT(refusal(withDataOf({1100, 5000})), testing::HasSubstr("far more data"));
}

TEST_F(LargeImage, PiecesOfAnyKindAndLengthMakeOneZlibStream) {
  for (int round = 0; round < 60; ++round) {
    ZlibWriter writer;
    std::vector<std::uint8_t> all;
    for (int piece = 0; piece < 5; ++piece) {
      const std::size_t longest = round == 0 ? 900'000 : 1U << (random() % 12);  // A long piece has several blocks.
      const std::size_t length = 1 + (random() % longest);
      const auto bytes = randomBytes(random, length, 1U << (random() % 9));
      writer.add(bytes);
      all.insert(all.end(), bytes.begin(), bytes.end());
    }
    ASSERT_TRUE(decompressZlib(writer.finish(), all.size()) == all) << round;
  }
}

TEST_F(LargeImage, AHugeZlibStreamIsDecompressedInStepsToItsExactLength) {
  const auto piece = std::vector<std::uint8_t>(std::size_t{13} << 20U, 7);
  ZlibWriter writer;
  for (int i = 0; i < 5; ++i) writer.add(piece);
  const std::string stream = writer.finish();
  const std::size_t length = 5 * piece.size();
  int calls = 0;
  EXPECT_FALSE(tryToFinish([&](double) { return ++calls < 20; }, [&] { decompressZlib(stream, length); }));
  const std::vector<std::uint8_t> data = decompressZlib(stream, length).value();
  ASSERT_EQ(data.size(), length);
  EXPECT_EQ(std::memcmp(&data[length - piece.size()], piece.data(), piece.size()), 0);
  EXPECT_FALSE(decompressZlib(stream, length - 1));
  EXPECT_FALSE(decompressZlib(stream, length + 1));
  EXPECT_FALSE(decompressZlib(stream.substr(0, stream.size() - 1), length));
}

}  // namespace
}  // namespace fb
