#include "check/check.hpp"

#include <gmock/gmock.h>

#include "edits/clip_edits.hpp"
#include "edits/machine_edits.hpp"
#include "edits/machine_templates.hpp"
#include "import/sheet_loading.hpp"
#include "storage/project_file.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string_view> brokenRules(const support::Drawn& drawn) {
  std::vector<std::string_view> rules;
  for (const Warning& warning : check(drawn.project, drawn.pixels)) rules.push_back(warning.rule);
  return rules;
}

void expectFixable(support::Drawn& drawn, std::string_view rule) {
  ASSERT_THAT(brokenRules(drawn), testing::Contains(rule));
  const std::vector<Warning> warnings = check(drawn.project, drawn.pixels);
  std::ranges::find(warnings, rule, &Warning::rule)->fix.value().apply(drawn.project);
  EXPECT_TRUE(validate(drawn.project));
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
}

TEST(Check, FindsAndRemovesAnEmptyFrameADoubledOneAndALostOne) {
  for (const auto& [last, rule] : {std::pair(3, "empty-frame"), {0, "doubled-loop-frame"}, {9, "lost-cell"}}) {
    support::Drawn drawn(support::figureSheet(4, 1, 16, 1));
    drawn.clip("run", {0, 1, 2, last});
    expectFixable(drawn, rule);
  }
}

TEST(Check, FindsAClipWithoutFramesButNotItsMirroredCopy) {
  support::Drawn drawn(support::figureSheet(4, 1));
  drawn.clip("run_right", {});
  addMirroredCopy(drawn.project, drawn.project.clips.front()->id);
  ASSERT_EQ(drawn.project.clips.size(), 2);
  EXPECT_THAT(brokenRules(drawn), ElementsAre("empty-clip"));
}

TEST(Check, LetsAClipThatPlaysOnceOrHoldsAPictureEndOnItsFirst) {
  support::Drawn drawn(support::figureSheet(4, 1));
  drawn.clip("attack", {0, 1, 2, 0}).repeat = 1;
  drawn.clip("blink", {0, 0, 1, 0});
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
}

TEST(Check, TellsJitterFromABobAndFromMoving) {
  support::Drawn drawn(support::shiftedFigures({{0, 0}, {1, 0}, {2, 0}, {0, -1}}));
  drawn.clip("bob", {0, 3, 0, 3});
  drawn.clip("slide", {0, 1, 2}).repeat = 1;
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
  Motion& motion = drawn.clip("idle", {0, 0, 2, 0, 0});
  for (Frame& frame : motion.frames) frame.flipX = true;
  EXPECT_EQ(check(drawn.project, drawn.pixels).at(0).place.frame, motion.frames[2].id);
  expectFixable(drawn, "jitter");
}

TEST(Check, TakesAPixelUpForAStepOnlyIfTheDrawingChangesToo) {
  Bitmap strip = support::shiftedFigures({{0, 0}, {0, -1}, {0, -1}});
  strip.fill({32 + 5, 12, 3, 1}, {255, 255, 255, 255});
  support::Drawn drawn(std::move(strip));
  drawn.clip("walk", {0, 0, 2, 0, 0});
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
  drawn.clip("idle", {0, 0, 1, 0, 0});
  EXPECT_THAT(brokenRules(drawn), ElementsAre("jitter"));
}

TEST(Check, FindsAGridThatCutsThroughDrawingsAndALostImage) {
  support::Drawn drawn(support::shiftedFigures({{0, 0}, {0, 0}, {0, 0}}));
  drawn.clip("idle", {0, 1});
  drawn.project.editSheet(drawn.sheet)->grid->offset.x = 8;
  EXPECT_THAT(brokenRules(drawn), ElementsAre("cut-sprite"));
  drawn.pixels.clear();
  EXPECT_THAT(brokenRules(drawn), ElementsAre("lost-image"));
}

TEST(Check, FindsASkinOfAnotherSizeThanItsSheet) {
  const support::TempFolder folder;
  support::Drawn drawn(support::figureSheet(3, 1));
  drawn.project.skins.push_back(
      {"blue", {{drawn.sheet, support::writeSheet(folder / "blue.png", support::figureSheet(3, 1))}}});
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
  support::writeSheet(folder / "blue.png", support::figureSheet(2, 1));
  EXPECT_THAT(brokenRules(drawn), ElementsAre("unfitting-skin"));
}

TEST(Check, KeepsQuietAboutWhatWasDismissedEvenAfterARename) {
  support::Drawn drawn(support::figureSheet(3, 2));
  const std::vector<DirectionCells> sides{{Facing::Down, drawn.cells({0, 1, 2})}, {Facing::Up, drawn.cells({3, 4})}};
  const ClipId walk = addDirectionSet(drawn.project, "walk", sides);
  ASSERT_THAT(brokenRules(drawn), ElementsAre("unequal-directions"));
  drawn.project.dismissed.push_back(check(drawn.project, drawn.pixels)[0].key());
  ASSERT_TRUE(renameClipOrSet(drawn.project, walk, "stroll"));
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
}

class CheckedMachine : public testing::Test {
 protected:
  StateId state(std::string_view name, int repeat) {
    drawn.clip(name, {0, 1}).repeat = repeat;
    return addState(project, project.findClip(name)->id, {});
  }
  Condition faster(double than) const { return {speed, Op::Greater, than}; }

  support::Drawn drawn{support::figureSheet(2, 1)};
  Project& project = drawn.project;
  StateId idle = state("idle", 0), run = state("run", 0);
  ParameterId speed = addParameter(project, "speed", ParameterType::Number);
};

TEST_F(CheckedMachine, FindsAStateThatOnlyAnImpossibleTransitionLeadsTo) {
  EXPECT_THAT(brokenRules(drawn), ElementsAre("unreachable-state"));
  addTransition(project, {.to = run, .when = {faster(5), {speed, Op::Less, 5}}});
  EXPECT_THAT(brokenRules(drawn), ElementsAre("unreachable-state", "never-wins"));
}

TEST_F(CheckedMachine, PutsAShadowedTransitionFirst) {
  addTransition(project, {.to = run, .when = {faster(0)}});
  addTransition(project, {.to = state("sprint", 0), .when = {faster(100)}});
  expectFixable(drawn, "never-wins");
}

TEST_F(CheckedMachine, LetsATriggeredStatePlayThrough) {
  addTransition(project,
                {.to = state("attack", 1), .when = {{addParameter(project, "attack", ParameterType::Trigger)}}});
  addTransition(project, {.to = run, .when = {faster(0)}});
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
  addTransition(project, {.to = idle});
  expectFixable(drawn, "left-at-once");
}

TEST_F(CheckedMachine, FindsFlickerOnlyWhereBothWaysCanHoldAtOnce) {
  addTransition(project, {.from = {idle}, .to = run, .when = {faster(1)}});
  const TransitionId back = addTransition(project, {.from = {run}, .to = idle, .when = {{speed, Op::LessOrEqual, 1}}});
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
  editTransition(project, back)->when[0].value = 1.5;
  EXPECT_THAT(brokenRules(drawn), ElementsAre("flicker"));
  editTransition(project, back)->after = defaultFrameTime;
  EXPECT_THAT(brokenRules(drawn), IsEmpty());
}

TEST_F(CheckedMachine, FindsNothingInTheTemplatesOrTheSamples) {
  for (const char* name : {"jump", "fall", "attack", "duck", "die"}) drawn.clip(name, {0, 1});
  for (const auto wire : {applyPlatformerTemplate, applyTopDownTemplate}) {
    wire(project);
    EXPECT_THAT(brokenRules(drawn), IsEmpty());
  }
  for (const std::string sample : {"platformer/hero", "topdown/ranger", "ball/ball", "knight/knight"}) {
    project = loadProject(support::sourceFile("samples/" + sample + ".flipbook")).value();
    drawn.pixels = loadReadablePixels(project);
    EXPECT_THAT(brokenRules(drawn), IsEmpty()) << sample;
  }
}

}  // namespace
}  // namespace fb
