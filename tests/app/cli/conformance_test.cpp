#include "app/cli/conformance_cases.hpp"

#include "export/output/descriptor_text.hpp"

#include <flipbook/flipbook.hpp>

#include <gtest/gtest.h>

namespace conformance {
namespace {

TEST(Conformance, EveryPlayCasePasses) {
  for (const Case& playCase : readCases("play")) EXPECT_EQ(playFailure(playCase), "") << playCase.name;
}

TEST(Conformance, EveryPlayCasePassesWithItsDescriptorWrittenAgain) {
  for (Case playCase : readCases("play")) {
    playCase.descriptor = fb::descriptorText(*flipbook::parse(playCase.descriptorText()));
    EXPECT_EQ(playFailure(playCase), "") << playCase.name;
  }
}

TEST(Conformance, EveryDamagedDescriptorIsRefusedWithItsError) {
  for (const Case& damaged : readCases("damaged")) {
    const flipbook::Loaded loaded = flipbook::parse(damaged.descriptorText());
    EXPECT_FALSE(loaded) << damaged.name;
    EXPECT_EQ(loaded.error, damaged.error) << damaged.name;
  }
}

TEST(Conformance, TheJudgeNoticesEachKindOfDifference) {
  const Json steps = Json::parse(R"([{"advance": 0, "expect": {"frame": 1, "state": null}}])");
  EXPECT_EQ(firstDifference(steps, {Json::parse(R"({"frame": 1.0, "events": [], "image": 3})")}), "");
  for (const char* lines :
       {R"([])", R"([{"frame": 1}, {"frame": 1}])", R"([{}])", R"([{"frame": 2}])", R"([{"frame": 1, "state": "run"}])",
        R"([{"frame": 1, "events": ["step"]}])", R"([{"frame": 1, "ended": ["hum"]}])"}) {
    EXPECT_NE(firstDifference(steps, Json::parse(lines).get<std::vector<Json>>()), "") << lines;
  }
}

}  // namespace
}  // namespace conformance
