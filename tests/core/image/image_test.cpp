// Text, geometry, images and grids.
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "image/image_file.hpp"
#include "platform/files.hpp"
#include "slicing/grid.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

TEST(Text, OrdersNumbersByValue) {
  std::vector<std::string> names{"run_10", "Run_2", "run_100", "run_1", "run_011"};
  std::ranges::sort(names, naturalLess);
  EXPECT_THAT(names, testing::ElementsAre("run_1", "Run_2", "run_10", "run_011", "run_100"));
}

TEST(Text, MendsOnlyWhatIsNotUtf8) {
  EXPECT_EQ(validUtf8("spräng 跑 🙂"), "spräng 跑 🙂");
  EXPECT_EQ(validUtf8("h\xE4st\xC0\x80"), "h\uFFFDst\uFFFD\uFFFD");
}

TEST(Geometry, APointAtTheEndOfTheFloatsIsAFarPixel) {
  const PointF far{-std::numeric_limits<float>::max(), std::numeric_limits<float>::infinity()};
  EXPECT_EQ(floored(far), (Point{-100'000'000, 100'000'000}));
  EXPECT_EQ(rounded(far), floored(far));
}

Result<Bitmap> decoded(const std::string& bytes) {
  const support::TempFolder folder;
  support::writeText(folder / "image", bytes);
  return readImage(folder / "image");
}

std::string bigEndian(std::size_t n) {
  return {static_cast<char>(n >> 24), static_cast<char>(n >> 16), static_cast<char>(n >> 8), static_cast<char>(n)};
}

std::string chunk(const std::string& kind, const std::string& data) {
  std::uint32_t sum = ~0U;
  for (const unsigned char byte : kind + data) {
    sum ^= byte;
    for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ (sum & 1U ? 0xEDB88320U : 0);
  }
  return bigEndian(data.size()) + kind + data + bigEndian(~sum);
}

std::string rawPng(int side, char depth, char colourType, const std::string& pixel, const std::string& chunks = "") {
  const auto length = static_cast<char>(pixel.size() + 1);
  const std::string stored{'\x78', 1, 1, length, 0, static_cast<char>(~length), '\xFF', 0};
  return "\x89PNG\r\n\x1A\n" +
         chunk("IHDR", bigEndian(side) + bigEndian(side) + std::string{depth, colourType, 0, 0, 0}) + chunks +
         chunk("IDAT", stored + pixel + "0000") + chunk("IEND", "");
}

TEST(Images, ReadEveryKindOfPng) {
  const auto pixel = [](const std::string& png) { return decoded(png).value().at(0, 0); };
  const std::string palette = chunk("PLTE", "\1\2\3");
  const std::string zero(1, 0);
  EXPECT_EQ(pixel(rawPng(1, 8, 0, "\x80")), (Rgba{128, 128, 128, 255}));
  EXPECT_EQ(pixel(rawPng(1, 16, 0, "\x80\x80")).r, 128);
  EXPECT_EQ(pixel(rawPng(1, 1, 0, "\x80")).r, 255);
  EXPECT_EQ(pixel(rawPng(1, 8, 3, zero, palette)), (Rgba{1, 2, 3, 255}));
  EXPECT_EQ(pixel(rawPng(1, 8, 3, zero, palette + chunk("tRNS", zero))).a, 0);
}

TEST(Images, RefuseAHugeHeader) {
  EXPECT_THAT(decoded(rawPng(16385, 8, 0, "x")).error().cause, HasSubstr("16384x16384"));
  EXPECT_THAT(decoded(rawPng(100'000, 8, 6, "x")).error().cause, HasSubstr("16384x16384"));
}

TEST(Images, ComeBackWholeOrNotAtAll) {
  Bitmap bitmap({32, 4});
  bitmap.fill({3, 1, 5, 2}, {9, 8, 9, 100});
  std::string tga{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 0, 4, 0, 32, 40};
  for (const Rgba p : bitmap.pixels()) {
    for (const std::uint8_t byte : {p.b, p.g, p.r, p.a}) tga += static_cast<char>(byte);
  }
  for (const std::string& file : {encodePng(bitmap), tga}) {
    const Bitmap back = decoded(file).value();
    EXPECT_TRUE(std::ranges::equal(back.pixels(), bitmap.pixels()));
    EXPECT_EQ(inkBounds(back, back.bounds()), (Rect{3, 1, 5, 2}));
    for (std::size_t size = 0; size < file.size(); ++size) EXPECT_FALSE(decoded(file.substr(0, size))) << size;
  }
}

TEST(Grids, CountCellsAndLeftovers) {
  const Grid spaced{{32, 32}, {2, 2}, {4, 4}};
  EXPECT_EQ(spaced.columns({432, 432}), 12);
  EXPECT_EQ(spaced.rect(11, 11), (Rect{398, 398, 32, 32}));
  EXPECT_EQ(spaced.leftover({432, 432}), Size{});
  EXPECT_EQ(spaced.cellAt({432, 432}, {38, 2}), (Point{1, 0}));
  EXPECT_FALSE(spaced.cellAt({432, 432}, {37, 2}));
  EXPECT_EQ(withColumns({{1, 32}, {2, 2}, {4, 4}}, {432, 432}, 12), spaced);
  EXPECT_EQ((Grid{{32, 32}}.leftover({100, 70})), (Size{4, 6}));
  EXPECT_EQ((Grid{{32, 32}}.columns({127, 32})), 3);
  EXPECT_TRUE(validate(Grid{}, {1000, 1000}));
  EXPECT_FALSE(validate(Grid{}, {1001, 1000}));
}

}  // namespace
}  // namespace fb
