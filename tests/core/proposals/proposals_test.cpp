#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "base/rects.hpp"
#include "edits/art_facing.hpp"
#include "edits/clip_roles.hpp"
#include "proposals/body.hpp"
#include "proposals/hurt_boxes.hpp"
#include "proposals/likely_marks.hpp"
#include "proposals/likely_names.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int fencerCell = 48;
constexpr Rect fencerBody{18, 14, 10, 26};

/// A figure that looks right. Its feet are that far ahead of its middle and above the ground.
struct FencerPose {
  Point frontFoot{2, 0}, backFoot{-3, 0};
  int sword = 0;
};

/// Cells 0 and 1 stand, 2 to 7 walk, and 8 to 11 thrust.
const std::vector<FencerPose> fencerPoses{
    {},
    {},
    {{0, 0}, {0, 2}},
    {{-3, 0}, {4, 2}},
    {{-6, 0}, {6, 0}},  // A foot lands.
    {{0, 2}, {0, 0}},
    {{4, 2}, {-3, 0}},
    {{6, 0}, {-6, 0}},  // And the other.
    {},
    {.sword = 3},
    {.sword = 16},
    {},
};

Bitmap drawFencer(int scale = 1, bool mirrored = false) {
  const int cell = fencerCell * scale;
  Bitmap strip({cell * static_cast<int>(fencerPoses.size()), cell});
  for (int i = 0; i < std::ssize(fencerPoses); ++i) {
    const auto paint = [&](Rect part) {
      const int x = mirrored ? fencerCell - rightOf(part) : part.x;
      strip.fill({(i * cell) + (x * scale), part.y * scale, part.w * scale, part.h * scale}, {200, 80, 40, 255});
    };
    paint({fencerBody.x, fencerBody.y, fencerBody.w, 20});
    paint({8, 28, 10, 2});  // A tail.
    for (const Point foot : {fencerPoses[i].frontFoot, fencerPoses[i].backFoot})
      paint({22 + foot.x, 33, 3, 7 - foot.y});
    paint({rightOf(fencerBody), 22, fencerPoses[i].sword, 3});
  }
  return strip;
}

struct Fencer : support::Drawn {
  explicit Fencer(int scale = 1, bool mirrored = false) : Drawn(drawFencer(scale, mirrored), fencerCell * scale) {
    clip("idle", {0, 1});
    clip("walk", {2, 3, 4, 5, 6, 7});
    clip("attack", {8, 9, 10, 11});
  }

  void takeLikelyMarks() { addLikelyMarks(project, findLikelyMarks(project, pixels, unmetMarkNeeds(project))); }

  std::vector<int> framesWith(std::string_view clipName, const Mark& mark) const {
    std::vector<int> found;
    const std::vector<Frame>& frames = project.findClip(clipName)->motion.frames;
    for (int i = 0; i < std::ssize(frames); ++i) {
      if (hasMark(frames[i], mark)) found.push_back(i);
    }
    return found;
  }

  RectF box(std::string_view clipName, int frame, const std::string& name) const {
    return markPlace(project.findClip(clipName)->motion.frames.at(frame), {MarkKind::Box, name}).value();
  }
};

TEST(ClipRoles, ComeFromWholeWordsOfAnyCase) {
  for (const auto& [name, role] : {std::pair("Walk_left", ClipRole::Run),
                                   {"heroAtk2", ClipRole::Attack},
                                   {"run_attack", ClipRole::Attack},
                                   {"Take Hit", ClipRole::Hurt},
                                   {"DEATH", ClipRole::Die},
                                   {"Hitman_running", ClipRole::Run},
                                   {"castle guard idle", ClipRole::Idle},
                                   {"herowalk2", ClipRole::Run},
                                   {"land_run", ClipRole::Run},
                                   {"white", ClipRole::Other},
                                   {"soldier", ClipRole::Other},
                                   {"row_3", ClipRole::Other}})
    EXPECT_EQ(roleInName(name), role) << name;
}

TEST(LikelyMarks, AreTheBodyTheThrustAndTheLandings) {
  Fencer fencer;
  fencer.takeLikelyMarks();
  for (const char* clip : {"idle", "walk", "attack"})
    EXPECT_EQ(fencer.box(clip, 1, "hurt"), toFloat(fencerBody)) << clip;
  EXPECT_THAT(fencer.framesWith("attack", {MarkKind::Box, "hit"}), ElementsAre(2));
  EXPECT_EQ(fencer.box("attack", 2, "hit"), (RectF{28, 22, 16, 3}));
  EXPECT_THAT(fencer.framesWith("attack", {MarkKind::Event, "strike"}), ElementsAre(2));
  EXPECT_THAT(fencer.framesWith("walk", {MarkKind::Event, "step"}), ElementsAre(2, 5));
  EXPECT_THAT(unmetMarkNeeds(fencer.project), IsEmpty());
}

TEST(HurtBoxes, FollowABodyThatLungesAndDoNotGrowWithItsTrail) {
  const auto block = [](Rect ink) {
    Silhouette silhouette;
    for (int i = 0; i < ink.w * ink.h; ++i) silhouette.set(ink.x + (i % ink.w), ink.y + (i / ink.w));
    return silhouette;
  };
  constexpr Rect body{0, 10, 8, 20}, lunge{12, 10, 8, 20}, trail{10, 0, 40, 30};
  EXPECT_THAT(findHurtBoxes({block(body), block(lunge), block(trail), block(body), block(body)}, {block(body)}),
              ElementsAre(body, lunge, Rect{9, 10, 8, 20}, body, body));
}

TEST(LikelyMarks, PutThePivotOfAFloatingCharacterAtItsFeet) {
  Fencer fencer;
  const auto pivotIn = [&](std::string_view name) {
    const Motion& motion = fencer.project.findClip(name)->motion;
    return pivotOf(fencer.project, motion, motion.frames[0]);
  };
  fencer.project.editMotion(fencer.project.findClip("attack")->id)->pivot = PointF{1, 2};
  fencer.takeLikelyMarks();
  EXPECT_EQ(pivotIn("walk"), (PointF{23, 40}));
  EXPECT_EQ(pivotIn("attack"), (PointF{1, 2})) << "The artist chose this one.";
}

RC_GTEST_PROP(LikelyMarks, StayOnTheInkAtAnySizeFacingAndPivot, ()) {
  const int scale = *rc::gen::inRange(1, 7);
  const bool mirrored = *rc::gen::arbitrary<bool>(), flipped = *rc::gen::arbitrary<bool>();
  const PointF pivot{*rc::gen::inRange(-40, 200) / 2.0F, *rc::gen::inRange(-40, 200) / 2.0F};
  Fencer fencer(scale, mirrored);
  setFacesLeft(fencer.project, mirrored && *rc::gen::arbitrary<bool>());
  for (Shared<Clip>& clip : fencer.project.clips) {
    clip.edit().motion.pivot = pivot;
    for (Frame& frame : clip.edit().motion.frames) frame.flipX = flipped;
  }
  fencer.takeLikelyMarks();

  const auto isOn = [&](RectF box, Rect part) {
    const int x = mirrored ? fencerCell - rightOf(part) : part.x, slack = scale < 4 ? 0 : 2;
    return std::abs(box.x - (x * scale)) <= slack && std::abs(box.y - (part.y * scale)) <= slack &&
           std::abs(box.w - (part.w * scale)) <= slack && std::abs(box.h - (part.h * scale)) <= slack;
  };
  RC_ASSERT(isOn(fencer.box("idle", 0, "hurt"), fencerBody));
  RC_ASSERT(isOn(fencer.box("attack", 2, "hit"), {28, 22, 16, 3}));
  RC_ASSERT(fencer.framesWith("walk", {MarkKind::Event, "step"}) == (std::vector{2, 5}));
}

TEST(LikelyMarks, LeaveOutWhatIsThereOrIsNoCharacter) {
  Fencer fencer;
  fencer.project.editMotion(fencer.project.clips[1]->id)->frames[0].events = {"tap"};
  fencer.project.editMotion(fencer.project.clips[2]->id)->frames[0].boxes = {{"blade", {0, 0, 4, 4}}};
  fencer.clip("die", {0, 1});
  fencer.clip("walk_on_ice", {0, 1, 0, 1});
  fencer.takeLikelyMarks();
  EXPECT_THAT(fencer.framesWith("walk", {MarkKind::Event, "step"}), IsEmpty());
  EXPECT_THAT(fencer.framesWith("walk_on_ice", {MarkKind::Event, "step"}), IsEmpty());
  EXPECT_THAT(fencer.framesWith("attack", {MarkKind::Box, "hit"}), IsEmpty());
  EXPECT_THAT(fencer.framesWith("die", {MarkKind::Box, "hurt"}), IsEmpty());

  support::Drawn coin(drawFencer(), fencerCell);
  coin.clip("spin", {0, 1, 2});
  EXPECT_THAT(unmetMarkNeeds(coin.project), IsEmpty());
}

TEST(LikelyMarks, GiveEveryDirectionTheFootstepsOfTheSide) {
  Fencer fencer;
  const std::array directions{DirectionCells{Facing::Down, fencer.cells({0, 1, 0, 1, 0, 1})},
                              DirectionCells{Facing::Right, fencer.cells({2, 3, 4, 5, 6, 7})}};
  addDirectionSet(fencer.project, "run", directions);
  fencer.takeLikelyMarks();
  EXPECT_THAT(fencer.framesWith("run_down", {MarkKind::Event, "step"}), ElementsAre(2, 5));
}

TEST(StandingPoint, IsBetweenTheFeetWhateverElseIsLow) {
  Bitmap strip = drawFencer();
  for (int cell = 0; cell < 2; ++cell) {
    strip.fill({(cell * fencerCell) + 12, 40, 24, 5}, {0, 0, 0, 70});      // A soft shadow.
    strip.fill({(cell * fencerCell) + 40, 30, 2, 15}, {99, 99, 99, 255});  // A staff.
  }
  strip.paste(strip.cropped({0, 5, fencerCell, 43}), {0, 0, fencerCell, 43}, {2 * fencerCell, 0});  // In the air.
  support::Drawn drawn(std::move(strip), fencerCell);
  Motion& motion = drawn.clip("any", {2, 0, 1});
  motion.pivot = PointF{};
  EXPECT_EQ(findStandingPoint(picturesOf(drawn.project, drawn.pixels, motion)), (PointF{23, 40}));
}

class LikelyNames : public testing::Test {
 protected:
  /// Each row is its number on the sample's sheet, and its length.
  std::vector<std::string> namesOf(const std::vector<std::pair<int, int>>& rows) {
    std::vector<ClipId> clips;
    clips.reserve(rows.size());
    for (const auto& [row, length] : rows) {
      std::vector<int> numbers(length);
      std::iota(numbers.begin(), numbers.end(), 8 * row);
      clips.push_back(addClip(fox.project, "row", fox.cells(numbers)));
    }
    giveLikelyNames(fox.project, fox.pixels, clips);
    std::vector<std::string> names(clips.size());
    std::ranges::transform(clips, names.begin(), [&](ClipId clip) { return fox.project.findClip(clip)->name; });
    return names;
  }

  support::Drawn fox{readImage(support::sourceFile("samples/platformer/hero.png")).value(), 48};
};

TEST_F(LikelyNames, ComeFromTheMotionAndNotTheOrder) {
  EXPECT_THAT(namesOf({{4, 6}, {6, 7}, {0, 6}, {2, 3}, {3, 3}, {1, 8}}),
              ElementsAre("attack", "die", "idle", "jump", "fall", "run"));
}

TEST_F(LikelyNames, AreGivenOneAtATimeBesideThoseThatAreThere) {
  EXPECT_THAT(namesOf({{0, 6}}), ElementsAre("idle"));
  EXPECT_THAT(namesOf({{6, 7}}), ElementsAre("die"));
  EXPECT_THAT(namesOf({{1, 8}}), ElementsAre("run"));
  EXPECT_THAT(namesOf({{1, 8}}), ElementsAre("walk"));
}

TEST_F(LikelyNames, AreNotGivenToRowsOfOneLength) {
  EXPECT_THAT(namesOf({{0, 6}, {1, 6}, {4, 6}, {6, 6}}), ElementsAre("row", "row_2", "row_3", "row_4"));
}

}  // namespace
}  // namespace fb
