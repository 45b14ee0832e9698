#include "edits/machine_edits.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <flipbook/machine.hpp>

#include "bake/bake.hpp"
#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "edits/frame_edits.hpp"
#include "edits/graph_layout.hpp"
#include "edits/machine_templates.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb::wiring {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

std::vector<CellRef> rowOf(int row, int count = 4) {
  std::vector<CellRef> cells(count);
  for (int column = 0; column < count; ++column) cells[column] = {SheetId{1}, {row, column}};
  return cells;
}

Project withClips(std::initializer_list<const char*> names) {
  Project project;
  project.sheets.emplace_back(Sheet{
      .id = SheetId{1}, .image = absolutePath("/art/hero.png"), .size = {128, 256}, .grid = Grid{.cell = {16, 16}}});
  for (const char* name : names) addClip(project, name, rowOf(static_cast<int>(project.clips.size())));
  return project;
}

ClipId addWalk(Project& project, std::string_view name = "walk") {
  return addDirectionSet(
      project, name,
      std::vector<DirectionCells>{{Facing::Down, rowOf(0)}, {Facing::Right, rowOf(1)}, {Facing::Up, rowOf(2)}});
}

StateId stateNamed(const Project& project, std::string_view name) {
  const auto found = std::ranges::find(project.machine->states, name, &State::name);
  return found == project.machine->states.end() ? StateId::None : found->id;
}

struct Running {
  explicit Running(const Project& project) : baked(bake(project)), machine(baked.descriptor) {}
  std::string after(Flicks time) {
    machine.advance(time);
    return baked.descriptor.machine.states.at(static_cast<std::size_t>(machine.state())).name;
  }
  std::string clip() const { return baked.descriptor.clip(machine.player().clip())->name; }
  Baked baked;
  flipbook::Machine machine;
};

TEST(Templates, ThePlatformerRunsJumpsAttacksAndStaysDead) {
  Project project = withClips({"Hero Idle", "run_and_shoot", "run", "jump", "fall", "attack", "death"});
  applyPlatformerTemplate(project);
  ASSERT_TRUE(validate(project));
  Running game(project);
  EXPECT_EQ(game.after(10ms), "Hero Idle");
  game.machine.set("speed", 3.0);
  EXPECT_EQ(game.after(10ms), "run");
  game.machine.set("onGround", 0.0);
  game.machine.set("vy", -1.0);
  EXPECT_EQ(game.after(10ms), "jump");
  game.machine.set("vy", 1.0);
  game.machine.fire("attack");
  EXPECT_EQ(game.after(399ms), "attack");
  EXPECT_EQ(game.after(1ms), "fall");
  game.machine.fire("death");
  EXPECT_EQ(game.after(10ms), "death");
  game.machine.fire("attack");
  EXPECT_EQ(game.after(10s), "death");
}

TEST(Templates, ACharactersNameIsNotTakenForAnAction) {
  for (const std::string who : {"soldier_", "grunt_", "forest_", "Hitman", "troll ", "Runner_", "Deadeye-", "land_"}) {
    const auto named = [&](const char* action) { return who + action; };
    Project project = withClips(
        {"jump", named("Idle").c_str(), named("Walking").c_str(), named("Atk").c_str(), named("Stand2").c_str()});
    applyPlatformerTemplate(project);
    Running game(project);
    EXPECT_EQ(game.after(10ms), named("Idle"));
    game.machine.set("speed", 3.0);
    EXPECT_EQ(game.after(10ms), named("Walking"));
    game.machine.fire(named("Atk"));
    EXPECT_EQ(game.after(399ms), named("Atk"));
    EXPECT_EQ(game.after(1ms), named("Walking"));
    EXPECT_EQ(project.machine->findParameter(named("Stand2"))->type, ParameterType::Bool) << who;
  }
}

TEST(Templates, ALandingPlaysOnceUnlessTheCharacterMovesOn) {
  Project project = withClips({"idle", "run", "jump_ascending", "jump_landing", "fall"});
  applyPlatformerTemplate(project);
  Running game(project);
  const auto comeDown = [&] {
    game.machine.set("onGround", 0.0);
    EXPECT_EQ(game.after(10ms), "fall");
    game.machine.set("onGround", 1.0);
  };
  comeDown();
  EXPECT_EQ(game.after(399ms), "jump_landing");
  EXPECT_EQ(game.after(1ms), "idle");
  comeDown();
  EXPECT_EQ(game.after(10ms), "jump_landing");
  game.machine.set("speed", 3.0);
  EXPECT_EQ(game.after(10ms), "run");
  comeDown();
  EXPECT_EQ(game.after(10ms), "run");
}

TEST(Templates, TopDownGroupsNamedDirectionsAndStandsOnTheWalksFirstFrame) {
  Project project = withClips({"walk_down", "walk_right", "walk_up"});
  applyTopDownTemplate(project);
  Running game(project);
  game.machine.face(-1, 0);
  EXPECT_EQ(game.after(250ms), "idle");
  EXPECT_EQ(game.clip(), "walk_left");
  EXPECT_EQ(game.machine.player().frame(), 0);
}

TEST(MachineEdits, AnActionWiredByHandPlaysThroughAndReturns) {
  Project project = withClips({"idle", "run"});
  applyPlatformerTemplate(project);
  const ClipId wave = addClip(project, "wave", rowOf(5));
  project.editMotion(wave)->repeat = 1;
  const StateId state = addState(project, wave, {});
  connectStates(project, StateId::None, state);
  connectStates(project, state, stateNamed(project, "idle"));
  EXPECT_EQ(project.machine->findParameter("wave")->keep, 150ms);
  Running game(project);
  game.machine.fire("wave");
  EXPECT_EQ(game.after(399ms), "wave");
  EXPECT_EQ(game.after(1ms), "idle");
}

TEST(MachineEdits, AStateFollowsItsClipsNameAndGoesWithIt) {
  Project project = withClips({"idle", "run"});
  applyPlatformerTemplate(project);
  const ClipId run = project.findClip("run")->id;
  ASSERT_TRUE(renameClipOrSet(project, run, "dash"));
  EXPECT_NE(stateNamed(project, "dash"), StateId::None);
  removeClipOrSet(project, run);
  EXPECT_EQ(project.machine->states.size(), 1U);
  EXPECT_EQ(project.machine->transitions.size(), 1U);
}

TEST(MachineEdits, ATransitionDoesNotOutliveItsOnlyCondition) {
  Project project = withClips({"idle", "run"});
  applyPlatformerTemplate(project);
  removeParameter(project, project.machine->findParameter("speed")->id);
  EXPECT_EQ(Running(project).after(10ms), "idle");
}

TEST(Directions, AMissingDirectionIsMirroredAndTheSetHasOneName) {
  Project project = withClips({});
  const ClipId walk = addWalk(project);
  ASSERT_TRUE(renameClipOrSet(project, walk, "stroll"));
  std::vector<std::string> names;
  for (const Clip* side : directionsOf(project, *project.findClip(walk))) names.push_back(side->name);
  EXPECT_THAT(names, ElementsAre("stroll_down", "stroll_right", "stroll_left", "stroll_up"));
  EXPECT_EQ(project.findClip("stroll_left")->mirrorOf, project.findClip("stroll_right")->id);
  EXPECT_EQ(std::ranges::count_if(project.clips, [](const auto& clip) { return isListed(*clip); }), 1);
}

TEST(Directions, TimingOrderAndNewFramesAreShared) {
  Project before = withClips({});
  const ClipId walk = addWalk(before);
  Project edited = before;
  Motion& down = *edited.editMotion(walk);
  setFrameTime(down, {down.frames[1].id}, 250ms);
  moveFrames(down, {down.frames[3].id}, 0);
  insertCells(down, 4, std::vector{CellRef{SheetId{1}, {0, 6}}});
  syncDirections(edited, before);
  std::vector<CellKey> cells;
  for (const Frame& frame : edited.findClip("walk_up")->motion.frames) cells.push_back(frame.cell.key);
  EXPECT_THAT(cells, ElementsAre(CellKey{2, 3}, CellKey{2, 0}, CellKey{2, 1}, CellKey{2, 2}, CellKey{2, 6}));
  EXPECT_EQ(edited.findClip("walk_up")->motion.frames[2].duration, 250ms);
}

template <class Part>
auto anyIdOf(const std::vector<Part>& parts) {
  using Id = decltype(Part::id);
  return parts.empty() ? Id::None : parts[*rc::gen::inRange<std::size_t>(0, parts.size())].id;
}

void editAtRandom(Project& project) {
  const Machine machine = *project.machine;
  const ClipId clip =
      project.clips.empty() ? ClipId::None : project.clips[*rc::gen::inRange<std::size_t>(0, project.clips.size())]->id;
  const std::vector<std::function<void()>> edits{
      [&] { addState(project, clip, {}); },
      [&] { removeState(project, anyIdOf(machine.states)); },
      [&] { connectStates(project, anyIdOf(machine.states), anyIdOf(machine.states)); },
      [&] { setStay(project, anyIdOf(machine.states), true); },
      [&] { removeParameter(project, anyIdOf(machine.parameters)); },
      [&] {
        setParameterType(project, anyIdOf(machine.parameters), static_cast<ParameterType>(*rc::gen::inRange(0, 3)));
      },
      [&] { moveTransition(project, anyIdOf(machine.transitions), anyIdOf(machine.transitions)); },
      [&] { removeClipOrSet(project, clip); },
      [&] { removeClip(project, clip); },
      [&] { duplicateClipOrSet(project, clip); },
      [&] { addMirroredCopy(project, clip); },
      [&] { ungroupDirections(project, clip); },
      [&] { addWalk(project, "swim"); },
      [&] { applyTopDownTemplate(project); },
      [&] { layOutGraph(project.machine.edit()); },
  };
  edits[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, edits.size()))]();
}

RC_GTEST_PROP(MachineEdits, LeaveNothingDanglingAndSurviveASave, ()) {
  Project project = withClips({"idle", "run", "jump", "attack", "die"});
  addWalk(project);
  applyPlatformerTemplate(project);
  for (int step = 0; step < 12; ++step) {
    editAtRandom(project);
    const auto valid = validate(project);
    RC_ASSERT((valid ? "" : describe(valid.error())).empty());
  }
  const bool survives = projectFromText(projectToText(project, absolutePath("/art/hero.flipbook")),
                                        absolutePath("/art/hero.flipbook")) == project;
  RC_ASSERT(survives);
  RC_ASSERT(bake(project).states.size() == project.machine->states.size());
}

}  // namespace
}  // namespace fb::wiring
