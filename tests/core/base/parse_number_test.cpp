#include <fmt/format.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>

#include "base/text.hpp"

namespace fb {
namespace {

TEST(ParseNumber, ReadsEachFormOfADecimal) {
  EXPECT_EQ(parseNumber<double>(" 1.25\r\n"), 1.25);
  EXPECT_EQ(parseNumber<double>("-.5"), -0.5);
  EXPECT_EQ(parseNumber<double>("007."), 7);
  EXPECT_EQ(parseNumber<double>("1.5E+3"), 1500);
  EXPECT_EQ(parseNumber<double>("25e-2"), 0.25);
  EXPECT_EQ(parseNumber<double>("0.0e99999999999999999999"), 0);
  EXPECT_EQ(parseNumber<double>("5e-324"), std::numeric_limits<double>::denorm_min());
  EXPECT_EQ(parseNumber<double>("-Infinity"), -std::numeric_limits<double>::infinity());
  EXPECT_TRUE(std::isnan(parseNumber<double>("NaN").value_or(0)));
  EXPECT_TRUE(std::signbit(parseNumber<double>("-0").value_or(0)));
}

TEST(ParseNumber, RefusesWhatIsNotOneDecimalInRange) {
  for (const char* text : {"", "-", ".", "e5", "1e", "1e+-2", "+1", "--1", "- 1", "1,5", "1.2.3", "1 2", "0x10", "infi",
                           "1e309", "1e-400", "1e99999999999999999999"}) {
    EXPECT_EQ(parseNumber<double>(text), std::nullopt) << text;
  }
}

TEST(ParseNumber, ReadsBackAnyNumberThatWasWritten) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 5000; ++round) {
    const auto number = std::bit_cast<double>(std::uint64_t{random()});
    if (std::isnan(number)) continue;
    ASSERT_EQ(parseNumber<double>(fmt::format("{}", number)), number);
  }
}

}  // namespace
}  // namespace fb
