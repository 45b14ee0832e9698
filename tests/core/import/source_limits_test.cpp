// The limits of text files. Those of each imported format are tested with it.
#include "base/json/json_text.hpp"
#include "support/source_fixture.hpp"

namespace {

using testing::HasSubstr;

std::string causeOf(const std::string& json) {
  const auto within = fb::checkJsonLimits(json);
  return within ? "" : within.error().cause;
}

TEST(JsonLimits, EachHoldsExactly) {
  EXPECT_EQ(causeOf(std::string(64, '[')), "");
  EXPECT_EQ(causeOf(std::string(65, '[')), "nested more than 64 deep");
  EXPECT_EQ(causeOf("{" + std::string(10'000, ':')), "");
  EXPECT_EQ(causeOf("{" + std::string(10'001, ':')), "more than 10000 fields in one object");
  EXPECT_THAT(causeOf("[" + std::string(fb::maxJsonValues, ',')), HasSubstr("the limit is 12000000 values"));
  EXPECT_EQ(causeOf(std::string(fb::maxJsonBytes + 1, ' ')), "is over the limit of 128 MiB");
}

TEST(JsonLimits, TextInQuotesDoesNotCount) { EXPECT_EQ(causeOf("[\"\\\"" + std::string(100, '[') + "\"]"), ""); }

}  // namespace
