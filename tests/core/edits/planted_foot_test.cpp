#include "edits/planted_foot.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>

#include "edits/frame_edits.hpp"
#include "support/test_projects.hpp"
#include "support/test_walks.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> numbersFrom(int first, int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

struct Walker : support::Drawn {
  explicit Walker(const support::DrawnWalk& walk) : Drawn(walk.sheet(), walk.cell) {
    clip("walk", numbersFrom(0, walk.count()));
    for (int i = 0; i < walk.count(); ++i) motion().frames[i].pivot = walk.pivotOf(i);
  }
  ClipId id() const { return project.clips[0]->id; }
  Motion& motion() { return *project.editMotion(id()); }
  std::vector<float> moves(ClipId of) const { return proposeTravel(project, pixels, of).value().moves; }
  std::vector<float> moves() const { return moves(id()); }
  std::string refusal() const { return proposeTravel(project, pixels, id()).error().cause; }
};

const support::DrawnWalk unevenWalk{.moves = {3, 5, 4, 6, 3, 5, 4, 6}, .stance = 5};

TEST(PlantedFoot, FindsEachStepOfAWalkThroughTheChangeOfFoot) {
  const Walker walker(unevenWalk);
  EXPECT_THAT(walker.moves(), ElementsAre(3, 5, 4, 6, 3, 5, 4, 6));
  EXPECT_EQ(proposeTravel(walker.project, walker.pixels, walker.id())->estimated, 0);
}

TEST(PlantedFoot, KeepsTheSpeedOfARunThroughTheAir) {
  Walker runner({.moves = std::vector(10, 6), .stance = 3, .lift = 12});
  EXPECT_THAT(runner.moves(), testing::Each(6));
  EXPECT_EQ(proposeTravel(runner.project, runner.pixels, runner.id())->estimated, 6);
  runner.motion().frames[3].duration *= 2;
  EXPECT_EQ(runner.moves()[4], 12);
}

TEST(PlantedFoot, GoesByThePivotsAndTheMirroringThatAreShown) {
  support::DrawnWalk walk = unevenWalk;
  walk.strays = {{0, 0}, {4, -2}, {-3, 1}, {7, 0}, {0, 3}, {-6, -4}, {1, 1}, {2, 0}};
  Walker walker(walk);
  EXPECT_THAT(walker.moves(), ElementsAre(3, 5, 4, 6, 3, 5, 4, 6));
  EXPECT_THAT(walker.moves(addMirroredCopy(walker.project, walker.id())), ElementsAre(-3, -5, -4, -6, -3, -5, -4, -6));

  Bitmap turned = walk.sheet();
  for (int y = 0; y < walk.cell; ++y) std::ranges::reverse(turned.pixels().subspan((y * turned.width()) + 128, 64));
  walker.pixels[walker.sheet] = std::make_shared<const Bitmap>(std::move(turned));
  walker.motion().frames[2].flipX = true;
  walker.motion().frames[2].pivot->x = 64 - walk.pivotOf(2).x;
  EXPECT_THAT(walker.moves(), ElementsAre(3, 5, 4, 6, 3, 5, 4, 6));
}

TEST(PlantedFoot, FollowsTheOrderOfPlay) {
  Walker walker(unevenWalk);
  walker.motion().playOrder = PlayOrder::Reverse;
  EXPECT_THAT(walker.moves(), ElementsAre(-5, -4, -6, -3, -5, -4, -6, -3));
  walker.motion().playOrder = PlayOrder::Forward;
  walker.motion().repeat = 1;
  EXPECT_THAT(walker.moves(), ElementsAre(0, 5, 4, 6, 3, 5, 4, 6));
  duplicateFrames(walker.motion(), {walker.motion().frames[1].id});
  EXPECT_THAT(walker.moves(), ElementsAre(0, 5, 0, 4, 6, 3, 5, 4, 6));
}

TEST(PlantedFoot, SaysWhyItFindsNone) {
  EXPECT_THAT(Walker({.moves = std::vector(8, 0), .stance = 5}).refusal(), HasSubstr("stand still"));
  Walker walker(unevenWalk);
  walker.motion().playOrder = PlayOrder::PingPong;
  EXPECT_THAT(walker.refusal(), HasSubstr("ping-pong"));
  walker.motion().playOrder = PlayOrder::Forward;
  walker.motion().frames.resize(2);
  walker.motion().frames[0].cell = walker.cells({2})[0];
  EXPECT_THAT(walker.refusal(), HasSubstr("one way as the other"));
  walker.pixels.clear();
  EXPECT_THAT(walker.refusal(), HasSubstr("no solid ink"));
  walker.project.editClip(walker.id())->set = walker.id();
  walker.project.editClip(walker.id())->facing = Facing::Down;
  EXPECT_THAT(walker.refusal(), HasSubstr("from the side"));
}

TEST(PlantedFoot, FindsTheTravelOfSeededWalksAndRuns) {
  constexpr int walks = 200;
  std::mt19937 random(1);
  const auto from = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
  int planted = 0, exact = 0, near = 0;
  for (int i = 0; i < walks; ++i) {
    const int half = from(3, 6), pace = from(2, 24 / half);
    support::DrawnWalk walk{.stance = from(3, half + 1), .sole = from(4, 9), .lift = from(3, 9)};
    for (int frame = 0; frame < 2 * half; ++frame) {
      walk.moves.push_back(pace + from(-1, 1));
      walk.strays.push_back({from(-3, 3), from(-3, 3)});
    }
    const Walker walker(walk);
    const auto travel = proposeTravel(walker.project, walker.pixels, walker.id());
    for (int frame = 0; frame < walk.count(); ++frame) {
      planted += walk.isPlanted(frame) ? 1 : 0;
      exact += travel && walk.isPlanted(frame) && travel->moves[frame] == walk.moves[frame] ? 1 : 0;
    }
    const double total = travel ? std::accumulate(travel->moves.begin(), travel->moves.end(), 0.0) : 0;
    near += std::abs(total - walk.total()) <= 0.15 * walk.total() ? 1 : 0;
  }
  fmt::print("{} of {} planted steps exact; {} of {} totals within 15%\n", exact, planted, near, walks);
  EXPECT_GE(exact, planted * 0.95);
  EXPECT_GE(near, walks * 0.85);
}

/// A loop of cells of a sheet, and the way that it is drawn to go: 1 to the right, -1 to the left, 0 neither.
struct RealCycle {
  const char* file;
  Size cell;
  int first, count, way;
};

/// Returns how many get the right way, and how many a wrong one.
std::pair<int, int> judgeCycles(const Path& folder, std::initializer_list<RealCycle> cycles) {
  int right = 0, wrong = 0;
  for (const RealCycle& cycle : cycles) {
    support::Drawn drawn(readImage(folder / cycle.file).value());
    drawn.project.editSheet(drawn.sheet)->grid->cell = cycle.cell;
    drawn.clip("cycle", numbersFrom(cycle.first, cycle.count));
    const auto travel = proposeTravel(drawn.project, drawn.pixels, drawn.project.clips[0]->id);
    const float total = travel ? std::accumulate(travel->moves.begin(), travel->moves.end(), 0.0F) : 0;
    const bool isRight = cycle.way == 0 ? !travel : total * cycle.way > 0;
    right += isRight ? 1 : 0;
    wrong += !isRight && travel ? 1 : 0;
    fmt::print("{} {} from {}: {}\n", isRight ? "ok  " : "MISS", cycle.file, cycle.first,
               travel ? fmt::format("{}, {} estimated", travel->moves, travel->estimated) : travel.error().cause);
  }
  return {right, wrong};
}

TEST(PlantedFoot, TellsTheSamplesWalksFromTheirIdles) {
  EXPECT_EQ(judgeCycles(support::sourceFile("samples"), {{"platformer/hero.png", {48, 48}, 8, 8, 1},
                                                         {"platformer/hero.png", {48, 48}, 0, 6, 0},
                                                         {"topdown/cow.png", {40, 32}, 4, 4, 1}}),
            std::pair(3, 0));
}

TEST(PlantedFoot, FindsTheWayOfRealCycles) {
  SKIP_WITHOUT_SHARED("corpus");
  const Path folder = support::sharedFile("corpus/sheets");
  const auto [found, misled] =
      judgeCycles(folder, {{"monogame/player-run.png", {64, 64}, 0, 10, -1},
                           {"monogame/monsterc-run.png", {64, 64}, 0, 10, -1},
                           {"lpc/skeleton.png", {64, 64}, 144, 8, 1},
                           {"lpc/skeleton.png", {64, 64}, 118, 8, -1},
                           {"lpc/orc.png", {64, 64}, 144, 8, 1},
                           {"lpc/orc.png", {64, 64}, 118, 8, -1},
                           {"kenney/tooncharacters1-character_robot_sheet.png", {96, 128}, 36, 8, 1},
                           {"godot-demos/platformer-robot.png", {64, 64}, 0, 10, 1},
                           {"godot-demos/physics_platformer-player.png", {32, 32}, 0, 5, 1},
                           {"godot-demos/25d-run.png", {64, 64}, 12, 6, -1},
                           {"mrrescue/enemy_volcano_run.png", {16, 32}, 0, 4, 1}});
  EXPECT_GE(found, 10);
  EXPECT_EQ(misled, 0);
  EXPECT_EQ(judgeCycles(folder, {{"lpc/skeleton.png", {64, 64}, 131, 8, 0},
                                 {"lpc/skeleton.png", {64, 64}, 105, 8, 0},
                                 {"lpc/orc.png", {64, 64}, 131, 8, 0},
                                 {"lpc/orc.png", {64, 64}, 105, 8, 0},
                                 {"monogame/monstera-idle.png", {64, 64}, 0, 11, 0},
                                 {"godot-demos/25d-run.png", {64, 64}, 0, 6, 0},
                                 {"torque2d/angelfish1.png", {256, 256}, 0, 4, 0},
                                 {"lix/bonfire.png", {28, 41}, 0, 7, 0}}),
            std::pair(8, 0));
}

}  // namespace
}  // namespace fb
