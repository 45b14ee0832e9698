#include <fmt/format.h>
#include <gmock/gmock.h>

#include "check/check.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Project textMerged(const std::string& clips, const std::string& rest = "") {
  const std::string text = fmt::format(R"({{"format": "flipbook-project", "version": 1,
      "sheets": [{{"id": 1, "image": "a.png", "size": [8, 8]}}], "clips": [{}] {}}})",
                                       clips, rest);
  return projectFromText(text, "/a.flipbook").value();
}

std::vector<Warning> ambiguitiesIn(const Project& project) {
  std::vector<Warning> warnings = check(project, {});
  std::erase_if(warnings, [](const Warning& warning) { return warning.rule != "doubled-id"; });
  return warnings;
}

auto warns(const char* text) { return ElementsAre(testing::Field(&Warning::message, HasSubstr(text))); }

constexpr const char* twoClips = R"({"id": 2, "name": "jump"}, {"id": 2, "name": "roll"})";

TEST(DoubledIds, AStateThatMayMeanEitherClipIsNamedUntilItIsSettled) {
  const Project opened =
      textMerged(twoClips, R"(, "machine": {"start": 1, "states": [{"id": 1, "name": "dodge", "clip": 2}]})");
  Project saved = projectFromText(projectToText(opened, "/a.flipbook"), "/a.flipbook").value();
  ASSERT_THAT(ambiguitiesIn(saved), warns(R"(The clips "jump" and "roll" both had the id 2, so it is ambiguous which )"
                                          R"(is meant by the state "dodge". For now that is "jump", not "roll".)"));
  Project confirmed = saved;
  ambiguitiesIn(saved)[0].fix->apply(confirmed);
  EXPECT_THAT(ambiguitiesIn(confirmed), testing::IsEmpty());
  saved.machine.edit().states[0].clip = saved.findClip("roll")->id;
  EXPECT_THAT(ambiguitiesIn(saved), testing::IsEmpty());
}

TEST(DoubledIds, EveryKindOfLinkCountsAndNothingElseDoes) {
  EXPECT_THAT(ambiguitiesIn(textMerged(twoClips)), testing::IsEmpty());
  EXPECT_THAT(ambiguitiesIn(textMerged(twoClips + std::string(R"(, {"id": 3, "name": "m", "mirrorOf": 2})"))),
              warns("the mirrored copy \"m\""));
  EXPECT_THAT(ambiguitiesIn(textMerged(twoClips, R"(, "exports": [{"file": "a.gif", "clip": 2}])")), warns("a.gif"));
  EXPECT_THAT(ambiguitiesIn(textMerged(twoClips, R"(, "attachments": [{"point": "hand", "clip": 2}])")), warns("hand"));
  EXPECT_THAT(ambiguitiesIn(textMerged(twoClips, R"(, "scene": {"dummy": 2})")), warns("the playground"));
  const std::string frame = R"({"id": 5, "sheet": 1, "cell": [0, 0], "ms": 50})";
  EXPECT_THAT(
      ambiguitiesIn(textMerged(fmt::format(R"({{"id": 1, "name": "a", "loopLast": 5, "frames": [{0}, {0}]}})", frame))),
      warns("Frames 1 and 2 of \"a\" both had the id 5"));
}

TEST(DoubledIds, AFieldThatIsThereTwiceIsRefusedRatherThanHalfRead) {
  const auto read = projectFromText(R"({"format": "flipbook-project", "version": 1,
      "exports": [{"file": "a.json"}], "exports": [{"file": "b.json"}]})",
                                    "/a.flipbook");
  ASSERT_FALSE(read);
  EXPECT_THAT(read.error().cause, HasSubstr("\"exports\" twice"));
}

}  // namespace
}  // namespace fb
