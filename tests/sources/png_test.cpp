#include "source_fixture.hpp"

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

}  // namespace
