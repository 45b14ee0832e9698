#include "base/encoding.hpp"

#include <gtest/gtest.h>

namespace fb {
namespace {

std::string asUtf16File(std::u16string_view text, bool highByteFirst) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF" + std::u16string(text)) {
    for (const bool high : {highByteFirst, !highByteFirst}) bytes += static_cast<char>(high ? unit >> 8U : unit);
  }
  return bytes;
}

std::string decodedOrRefusal(std::string_view bytes) {
  const auto text = decodeText(bytes);
  return text ? *text : describe(text.error());
}

TEST(Encoding, Utf16HasEveryLengthOfCharacterInBothByteOrders) {
  for (const bool highByteFirst : {false, true}) {
    EXPECT_EQ(decodedOrRefusal(asUtf16File(u"\x7F\u0080\u07FF\u0800\uFFFD\U00010000🙂\U0010FFFF", highByteFirst)),
              "\x7F\u0080\u07FF\u0800\uFFFD\U00010000🙂\U0010FFFF");
  }
}

TEST(Encoding, BrokenUtf16IsRefusedByItsLine) {
  const std::string whole = asUtf16File(u"a\n🙂", false);
  for (const std::size_t missing : {1, 2, 3}) {
    EXPECT_EQ(decodedOrRefusal(whole.substr(0, whole.size() - missing)),
              "line 2: cut off: the text ends within a character");
  }
  for (const std::u16string& lone : {std::u16string{0xD83D, u'a'}, {0xDE42}, {0xD83D, 0xD83D}}) {
    EXPECT_EQ(decodedOrRefusal(asUtf16File(lone, true)), "line 1: is not UTF-16 text: save it as UTF-8");
  }
}

TEST(Encoding, Utf8LosesItsMarkAndIsChecked) {
  EXPECT_EQ(decodedOrRefusal("\xEF\xBB\xBFhäst"), "häst");
  const std::string longText = std::string(4095, 'a') + "跑";
  EXPECT_EQ(decodedOrRefusal(longText), longText);
  EXPECT_EQ(decodedOrRefusal("\n\n\xE8\xB7"), "line 3: cut off: the text ends within a character");
  for (const char* wrong : {"h\xE4st", "\xC0\x80", "\xED\xA0\x80", "\x80", "\xFF"}) {
    EXPECT_EQ(decodedOrRefusal(wrong), "line 1: is not UTF-8 text: save it as UTF-8");
  }
}

}  // namespace
}  // namespace fb
