// Every port gives the lines that the C++ runtime gives.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <climits>

#include "app/cli/conformance_cases.hpp"
#include "ports/random_cases.hpp"
#include "support/test_files.hpp"

namespace ports {
namespace {

const std::vector<std::string> runtimes{"c", "web", "godot", "csharp"};

/// `FLIPBOOK_ROUNDS=10` plays ten times as many random cases.
std::vector<Case> seeded(Json (*make)(unsigned), unsigned count) {
  if (const char* rounds = std::getenv("FLIPBOOK_ROUNDS")) count *= std::stoul(rounds);
  std::vector<Case> cases;
  for (unsigned seed = 1; cases.size() < count; ++seed) {
    if (auto made = playInReference(fmt::format("seed {}", seed), make(seed))) cases.push_back(std::move(*made));
  }
  return cases;
}

/// A step of a saving case names only the fields that a reload changes, where a script line has the whole text.
Json inputOf(const conformance::Case& written) {
  Json script = Json::array({{{"trace", true}}}), file = written.descriptor;
  for (Json step : written.steps) {
    step.erase("expect");
    step.erase("error");
    if (step.contains("reload") && step["reload"].is_object()) {
      file.update(step["reload"]);
      step["reload"] = file.dump();
    }
    script.push_back(step);
  }
  return {{"descriptor", written.descriptor}, {"script", script}};
}

void expectSameLines(const std::string& runtime, const std::vector<Case>& cases) {
  const std::vector<Json> lists = playInPort(runtime, cases);
  std::vector<std::pair<std::size_t, std::string>> failures;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string difference = firstDifference(cases[i].expected, lists[i]);
    if (difference.empty()) continue;
    const std::string input = cases[i].input.dump();
    failures.emplace_back(input.size(),
                          fmt::format("{}: lines{}\n{}", cases[i].name, difference, input.substr(0, 8000)));
  }
  EXPECT_EQ(failures.size(), 0U) << "of " << cases.size() << " cases differ in " << runtime << "; the shortest follow";
  std::ranges::sort(failures);
  for (std::size_t i = 0; i < std::min<std::size_t>(failures.size(), 3); ++i) ADD_FAILURE() << failures[i].second;
}

bool isInstalled(const std::string& runtime) { return runtime == "c" || std::getenv("FLIPBOOK_ENGINES") != nullptr; }

class Port : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (!isInstalled(GetParam())) GTEST_SKIP() << "scripts/test --engines runs this";
  }
};

TEST_P(Port, PassesTheConformanceCases) {
  std::vector<Case> cases;
  for (const char* folder : {"play", "saving", "damaged"}) {
    for (const conformance::Case& written : conformance::readCases(folder))
      cases.push_back(playInReference(written.name, inputOf(written), INT_MAX).value());
  }
  expectSameLines(GetParam(), cases);
}

TEST_P(Port, PassesTheContractsCases) {
  SKIP_WITHOUT_SHARED("play-cases.jsonl");
  std::vector<Case> cases;
  std::ifstream file(support::sharedFile("play-cases.jsonl"));
  for (std::string line; std::getline(file, line);)
    cases.push_back(playInReference(fmt::format("line {}", cases.size() + 1), Json::parse(line), INT_MAX).value());
  expectSameLines(GetParam(), cases);
}

TEST_P(Port, PlaysRandomCases) { expectSameLines(GetParam(), seeded(randomCase, 2000)); }

/// A day of millisecond frames. Spans that last through the loop keep it from being skipped, and fire little.
Case dayOfShortFrames(int spans, bool hasMachine) {
  Json frame{{"sprite", 0}, {"ms", 1}, {"move", {0.1, -3}}};
  for (int span = 0; span < spans; ++span) frame["spans"].push_back(std::to_string(span));
  Json file = Json::parse(R"({"format": "flipbook", "version": 1, "sprites": [{"rect": [0, 0, 0, 0]}]})");
  file["clips"] = Json::array({{{"name", "hum"}, {"frames", {frame, frame, frame}}}});
  file["clips"][0]["frames"][1]["events"] = spans > 1 ? Json{"tick"} : Json::array();
  if (hasMachine) file["machine"] = Json::parse(R"({"states": [{"name": "hum", "clip": "hum", "speed": 0.7}]})");
  const Json script{{{"advance", 86'400'001}}, {{"trace", true}, {"advance", 2}, {"save", true}}};
  const std::string name = fmt::format("{} spans, {}", spans, hasMachine ? "a machine" : "a player");
  return playInReference(name, {{"descriptor", file}, {"script", script}}, INT_MAX).value();
}

TEST_P(Port, StopsReportingWhereAStepsBudgetEnds) {
  std::vector cases{dayOfShortFrames(32, false), dayOfShortFrames(32, true)};
  // These visit millions of frames, which takes an interpreter a while.
  if (std::getenv("FLIPBOOK_ROUNDS") != nullptr)
    cases.insert(cases.end(), {dayOfShortFrames(1, false), dayOfShortFrames(1, true)});
  expectSameLines(GetParam(), cases);
}

TEST_P(Port, RefusesDamagedDescriptorsInTheSameWords) {
  expectSameLines(GetParam(), seeded(damagedDescriptorCase, 1500));
}

TEST_P(Port, RefusesDamagedSavesInTheSameWords) { expectSameLines(GetParam(), seeded(damagedSaveCase, 400)); }

INSTANTIATE_TEST_SUITE_P(All, Port, testing::ValuesIn(runtimes), [](const auto& each) { return each.param; });

/// C polls its events after the step.
class PortWithHandlers : public Port {};

TEST_P(PortWithHandlers, LetsThemControlItInsideAStep) {
  expectSameLines(GetParam(), seeded(randomCaseWithHandlers, 600));
}

INSTANTIATE_TEST_SUITE_P(All, PortWithHandlers, testing::Values("web", "godot", "csharp"),
                         [](const auto& each) { return each.param; });

/// Plays on from what a runtime has saved at the end of a case.
Case continuationOf(const Case& first, const Json& saved) {
  const double step = first.input["descriptor"]["clips"][0]["frames"][0]["ms"];
  const Json script{
      {{"trace", true}, {"restore", saved}}, {{"advance", 0}}, {{"advance", step / 500}}, {{"advance", step / 3}}};
  return playInReference(first.name, {{"descriptor", first.input["descriptor"]}, {"script", script}}, INT_MAX).value();
}

TEST(AllPorts, EachRestoresWhatAnyHasSaved) {
  if (!std::ranges::all_of(runtimes, isInstalled)) GTEST_SKIP() << "scripts/test --engines runs this";
  const std::vector<Case> saving = seeded(randomCaseThatSaves, 60);
  std::vector<Case> restoring;
  for (const std::string& runtime : runtimes) {
    const std::vector<Json> lists = playInPort(runtime, saving);
    for (std::size_t i = 0; i < saving.size(); ++i) {
      restoring.push_back(continuationOf(saving[i], lists[i].back()));
      const Json fromReference = continuationOf(saving[i], saving[i].expected.back()).expected;
      ASSERT_EQ(fromReference[0], Json({{"problem", ""}, {"outfitProblem", ""}})) << saving[i].name;
      EXPECT_EQ(firstDifference(fromReference, restoring.back().expected), "") << runtime << ", " << saving[i].name;
    }
  }
  for (const std::string& runtime : runtimes) expectSameLines(runtime, restoring);
}

TEST(PortJudge, NoticesEachKindOfDifference) {
  const Json expected = Json::parse(R"([{"frame": 1, "dest": [0.1, 0], "clip": null}])");
  EXPECT_EQ(firstDifference(expected, Json::parse(R"([{"clip": null, "frame": 1.0, "dest": [0.1, -0.0]}])")), "");
  for (const char* lines :
       {R"([])", R"([{"frame": 1, "dest": [0.1, 0]}])", R"([{"frame": true, "dest": [0.1, 0], "clip": null}])",
        R"([{"frame": 1, "dest": [0.10000000149, 0], "clip": null}])",
        R"([{"frame": 1, "dest": [0.1, 0, 0], "clip": null}])",
        R"([{"frame": 1, "dest": [0.1, 0], "clip": null, "state": ""}])", "[{"}) {
    EXPECT_NE(firstDifference(expected, Json::parse(lines, nullptr, false)), "") << lines;
  }
}

}  // namespace
}  // namespace ports
