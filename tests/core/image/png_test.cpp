#include <bit>
#include <random>

#include "support/source_fixture.hpp"

namespace {

using Png = support::SourceFixture;

TEST_F(Png, AChangeToAnyByteOfItsPixelsIsRefused) {
  const std::string whole = fb::encodePng(support::drawn("RGB/W.R"));
  ASSERT_TRUE(fb::readImage(write("a.png", whole)));
  for (std::size_t i = 0; i < whole.find("IEND") - 4; ++i) {
    std::string damaged = whole;
    damaged[i] ^= 4;
    const auto image = fb::readImage(write("a.png", damaged));
    ASSERT_FALSE(image) << "byte " << i;
    EXPECT_THAT(image.error().file, testing::EndsWith("a.png"));
  }
}

TEST_F(Png, DataFarBeyondItsPixelsIsRefused) {
  const std::size_t headerBytes = 33;
  const std::string small = fb::encodePng(fb::Bitmap({16, 16})), large = fb::encodePng(fb::Bitmap({1024, 1024}));
  const auto image = fb::readImage(write("a.png", small.substr(0, headerBytes) + large.substr(headerBytes)));
  ASSERT_FALSE(image);
  EXPECT_THAT(image.error().cause, testing::HasSubstr("far more data"));
}

TEST_F(Png, NoiseThatDoesNotCompressIsRead) {
  fb::Bitmap noise({725, 725});  // Just over a power of two in bytes, so that a buffer doubles to nearly twice that.
  std::mt19937 random(1);
  for (fb::Rgba& pixel : noise.pixels()) pixel = std::bit_cast<fb::Rgba>(static_cast<std::uint32_t>(random()));
  const auto image = fb::readImage(write("a.png", fb::encodePng(noise)));
  ASSERT_TRUE(image) << image.error().cause;
  EXPECT_TRUE(std::ranges::equal(image->pixels(), noise.pixels()));
}

}  // namespace
