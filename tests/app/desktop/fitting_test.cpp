// What the window works out for a screen and for a language, without a window.
#include <gmock/gmock.h>

#include "desktop/window_size.hpp"
#include "platform/windows_font_order.hpp"

namespace fb {
namespace {

TEST(WindowScale, IsTheDisplaysUnlessTheWindowWouldNotFit) {
  EXPECT_EQ(scaleThatFits(1.5F, {1900, 970}), 1.5F);
  EXPECT_EQ(scaleThatFits(2, {1900, 930}), 1.5F);
  EXPECT_EQ(scaleThatFits(2, {1200, 1900}), 1.125F);
  EXPECT_EQ(scaleThatFits(1.25F, {1000, 540}), 1);
}

std::string_view firstFontForHan(const std::vector<std::string>& languages) {
  return preferredWindowsFonts(languages).at(1);
}

TEST(WindowsFonts, FollowTheFirstOfTheUsersLanguagesThatHasOne) {
  EXPECT_EQ(firstFontForHan({"en-US", "zh-TW", "ja-JP"}), "Microsoft JhengHei UI");
  EXPECT_EQ(firstFontForHan({"zh-Hans-CN"}), "Microsoft YaHei UI");
  EXPECT_EQ(firstFontForHan({"ko-KR"}), "Malgun Gothic");
  EXPECT_EQ(firstFontForHan({"kok-IN"}), firstFontForHan({}));
  EXPECT_THAT(preferredWindowsFonts({}), testing::Contains("Malgun Gothic"));
}

}  // namespace
}  // namespace fb
