// A transition's window stays on its frame. The tests read it from the bake, as a game would.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "bake/bake.hpp"
#include "check/check.hpp"
#include "edits/finish_edit.hpp"
#include "edits/frame_edits.hpp"
#include "edits/machine_edits.hpp"
#include "storage/project_file.hpp"
#include "support/test_projects.hpp"

namespace fb::windows {
namespace {

using testing::ElementsAre;

const Path file = "/art/hero.flipbook";

/// Two attacks of five frames and a rest of two, each with a state.
struct Fighter {
  Fighter() {
    support::Drawn drawn(Bitmap({160, 16}));
    drawn.clip("slash", {0, 1, 2, 3, 4});
    drawn.clip("stab", {5, 6, 7, 8, 9});
    drawn.clip("rest", {0, 1});
    project = drawn.project;
    for (const char* name : {"slash", "stab", "rest"}) addState(project, clip(name), {});
  }

  ClipId clip(std::string_view name) const { return project.findClip(name)->id; }
  StateId state(std::string_view name) const {
    return std::ranges::find(project.machine->states, name, &State::name)->id;
  }
  FrameId frame(std::string_view name, int index) const {
    return project.motionOf(*project.findClip(name)).frames.at(index).id;
  }
  Motion& motion(std::string_view name) { return *project.editMotion(clip(name)); }

  void edit(const std::function<void()>& change) {
    const Project before = project;
    change();
    finishEdit(project, before);
    EXPECT_TRUE(validate(project, &before));
  }
  void addWindow(const std::vector<StateId>& from, int position) {
    edit([&] { combo = addTransition(project, {.from = from, .to = state("rest"), .fromFrame = {position}}); });
  }
  void insert(std::string_view name, int index) {
    edit([&] { insertCells(motion(name), index, {{{project.sheets[0]->id, {}}}}); });
  }

  /// The index from which the baked machine leaves that state; the state must have just one way out.
  int opensAt(std::string_view name) const {
    const Baked baked = bake(project);
    const auto source =
        static_cast<flipbook::StateId>(std::ranges::find(baked.states, state(name)) - baked.states.begin());
    std::vector<int> indices;
    for (const flipbook::Transition& each : baked.descriptor.machine.transitions) {
      if (each.leaves(source)) indices.push_back(each.fromFrame);
    }
    return indices.size() == 1 ? indices.front() : -1;
  }

  Project project;
  TransitionId combo = TransitionId::None;
};

struct ComboWindow : testing::Test, Fighter {};

TEST_F(ComboWindow, FollowsItsFrameWhenAnotherIsInserted) {
  addWindow({state("slash")}, 2);
  insert("slash", 3);
  EXPECT_EQ(opensAt("slash"), 2);
  insert("slash", 0);
  EXPECT_EQ(opensAt("slash"), 3);
}

TEST_F(ComboWindow, MovesToTheNextFrameLeftWhenItsOwnIsDeleted) {
  addWindow({state("slash")}, 2);
  const FrameId next = frame("slash", 3);
  edit([&] { removeFrames(motion("slash"), {frame("slash", 0), frame("slash", 2)}); });
  EXPECT_EQ(frame("slash", opensAt("slash")), next);
  insert("slash", 0);
  EXPECT_EQ(frame("slash", opensAt("slash")), next);
  edit([&] { removeFrames(motion("slash"), {frame("slash", 2), frame("slash", 3)}); });
  EXPECT_EQ(opensAt("slash"), 1);  // None is left after it, so it takes the last.
}

TEST_F(ComboWindow, FollowsEachSourceStateOnItsOwn) {
  addWindow({state("slash"), state("stab")}, 2);
  EXPECT_THAT(bake(project).transitions, ElementsAre(combo));
  insert("stab", 0);
  EXPECT_EQ(opensAt("slash"), 2);
  EXPECT_EQ(opensAt("stab"), 3);
  EXPECT_EQ(opensAt("rest"), -1);
  EXPECT_THAT(bake(project).transitions, ElementsAre(combo, combo));
  insert("slash", 1);
  EXPECT_THAT(bake(project).transitions, ElementsAre(combo));
}

TEST_F(ComboWindow, IsStillOneTransitionToCheckWhenItIsBakedAsTwo) {
  const TransitionId blocker = addTransition(project, {.from = {state("slash")}, .to = state("rest")});
  addWindow({state("slash"), state("stab")}, 2);
  insert("stab", 0);
  const auto neverWins = [&] { return std::ranges::count(check(project, {}), "never-wins", &Warning::rule); };
  EXPECT_EQ(neverWins(), 0);
  editTransition(project, blocker)->from.push_back(state("stab"));
  EXPECT_EQ(neverWins(), 1);
}

TEST_F(ComboWindow, FromAnyStateKeepsItsIndexInAClipThatIsTooShort) {
  addWindow({}, 3);
  EXPECT_FALSE(bake(project).descriptor.machine.transitions.at(0).from);
  insert("slash", 0);
  EXPECT_THAT((std::array{opensAt("slash"), opensAt("stab"), opensAt("rest")}), ElementsAre(4, 3, 3));
  for (int i = 0; i < 3; ++i) insert("rest", 0);
  EXPECT_EQ(opensAt("rest"), 4);  // The second insert gave it a frame at that index.
}

TEST_F(ComboWindow, KeepsItsIndexInAnotherClipOrANewSourceState) {
  addWindow({state("slash")}, 2);
  insert("slash", 0);
  edit([&] { editTransition(project, combo)->from.push_back(state("stab")); });
  EXPECT_EQ(opensAt("stab"), 3);
  edit([&] { editState(project, state("slash"))->clip = duplicateClip(project, clip("stab")); });
  EXPECT_EQ(opensAt("slash"), 3);
  insert("slash", 0);
  EXPECT_EQ(opensAt("slash"), 3);
  insert("stab_2", 0);
  EXPECT_EQ(opensAt("slash"), 4);
}

TEST_F(ComboWindow, FollowsTheSourceOfAMirroredCopyUntilThatIsUnlinked) {
  addState(project, addMirroredCopy(project, clip("slash")), {});
  addWindow({state("slash_left")}, 2);
  insert("slash", 0);
  EXPECT_EQ(opensAt("slash_left"), 3);
  edit([&] { unlinkMirroredCopy(project, clip("slash_left")); });
  insert("slash", 0);
  EXPECT_EQ(opensAt("slash_left"), 3);
  insert("slash_left", 0);
  EXPECT_EQ(opensAt("slash_left"), 4);
}

TEST_F(ComboWindow, FollowsAnEditOfAnySideOfASet) {
  const std::vector<CellRef> cells(4, {project.sheets[0]->id, {}});
  addState(project, addDirectionSet(project, "swing", {{{Facing::Down, cells}, {Facing::Right, cells}}}), {});
  addWindow({state("swing")}, 1);
  for (int expected = 2; const char* side : {"swing_down", "swing_right", "swing_left"}) {
    insert(side, 0);
    EXPECT_EQ(opensAt("swing"), expected++) << side;
  }
}

TEST_F(ComboWindow, LeavesTheMachineUntouchedWhileItsFrameRemains) {
  addWindow({}, 2);
  const Project before = project;
  insert("slash", 0);
  EXPECT_TRUE(project.machine.sharesWith(before.machine));
}

RC_GTEST_PROP(ComboWindows, StayOnTheirFramesUnderInsertsMovesAndReopening, (unsigned seed)) {
  std::mt19937 random(seed);
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  Fighter hero;
  const int position = 1 + below(4);
  hero.addWindow(below(2) == 0 ? std::vector<StateId>{} : std::vector{hero.state("slash"), hero.state("stab")},
                 position);
  const std::map<std::string, FrameId> chosen{{"slash", hero.frame("slash", position)},
                                              {"stab", hero.frame("stab", position)}};
  for (int step = 0; step < 10; ++step) {
    const std::string name = below(2) == 0 ? "slash" : "stab";
    const FrameIds all = allFrameIds(hero.project.findClip(name)->motion);
    FrameIds some{all[below(all.size())], all[below(all.size())]};
    hero.edit([&] {
      switch (below(5)) {
        case 0: duplicateFrames(hero.motion(name), some); break;
        case 1: moveFrames(hero.motion(name), some, below(all.size() + 1)); break;
        case 2: reverseFrames(hero.motion(name), all); break;
        case 3: hero.project = projectFromText(projectToText(hero.project, file), file).value(); break;
        default: std::erase(some, chosen.at(name)); removeFrames(hero.motion(name), some);
      }
    });
    for (const auto& [state, frame] : chosen) RC_ASSERT(hero.frame(state, hero.opensAt(state)) == frame);
  }
}

/// Version 1 stored the index alone, and baked it as it was, even past the end of a clip.
RC_GTEST_PROP(ComboWindows, OfVersion1BakeAsTheyDidAndThenFollowTheirFrames, ()) {
  const int position = *rc::gen::resize(100, rc::gen::inRange(1, 8));
  const bool fromAnyState = *rc::gen::arbitrary<bool>();
  Fighter hero;
  const std::vector<StateId> from{hero.state("rest"), hero.state("slash")};
  addTransition(hero.project,
                {.from = fromAnyState ? std::vector<StateId>{} : from, .to = hero.state("stab"), .atEnd = true});
  const auto oldFrom = bake(hero.project).descriptor.machine.transitions.at(0).from;
  std::string text = projectToText(hero.project, file);
  text.replace(text.find(R"("version": 2)"), 12, R"("version": 1)");
  text.insert(text.find(R"("atEnd")"), R"("fromFrame": )" + std::to_string(position) + ", ");

  hero.project = projectFromText(text, file).value();
  const std::vector<flipbook::Transition> baked = bake(hero.project).descriptor.machine.transitions;
  RC_ASSERT(baked.size() == 1U && baked[0].fromFrame == position && baked[0].from == oldFrom);
  RC_ASSERT(hero.project.unknownFields->empty());
  hero.insert("slash", 0);
  RC_ASSERT(hero.opensAt("slash") == (position < 5 ? position + 1 : position));
}

}  // namespace
}  // namespace fb::windows
