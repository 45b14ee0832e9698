#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "edits/finish_edit.hpp"
#include "edits/frame_edits.hpp"
#include "edits/machine_edits.hpp"
#include "edits/skin_edits.hpp"
#include "merge/merge.hpp"
#include "merge/order_merge.hpp"
#include "model/new_ids.hpp"
#include "storage/project_file.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using MergeEdit = std::function<void(Project&)>;

constexpr SheetId onlySheet{1};

ClipId addClipOf(Project& project, const std::string& name, int column) {
  return addClip(project, name, std::vector<CellRef>{{onlySheet, {0, column}}, {onlySheet, {1, column}}});
}

/// Every list is numbered from 1. Each clip has the state of its number.
Project mergeBase() {
  const RepeatableIds counted;
  Project project;
  addSheet(project, {.image = "sheet.png", .size = {128, 64}, .grid = Grid{.cell = {16, 16}}});
  for (int i = 1; i <= 8; ++i) {
    std::vector<CellRef> cells(4);
    for (int row = 0; row < 4; ++row) cells[row] = {onlySheet, {row, i - 1}};
    addState(project, addClip(project, fmt::format("c{}", i), cells), {i * 100, 0});
  }
  for (const char* name : {"p1", "p2", "p3", "p4"}) addParameter(project, name, ParameterType::Number);
  const auto above = [](int parameter) { return Condition{ParameterId{parameter}, Op::Greater, 0}; };
  addTransition(project, {.from = {StateId{6}, StateId{7}}, .to = StateId{1}, .when = {above(1)}});
  addTransition(project, {.from = {StateId{1}}, .to = StateId{2}, .when = {above(2), above(3)}});
  addTransition(project, {.from = {StateId{6}, StateId{2}}, .to = StateId{7}, .when = {above(1)}});
  for (int i = 1; i <= 3; ++i) addTransition(project, {.from = {StateId{i}}, .to = StateId{i + 1}, .atEnd = true});
  return project;
}

Project edited(Project project, const std::vector<MergeEdit>& edits) {
  for (const MergeEdit& edit : edits) {
    const Project before = project;
    edit(project);
    finishEdit(project, before);
  }
  EXPECT_TRUE(validate(project));
  return project;
}

Merged mergeOf(const MergeEdit& ours, const MergeEdit& theirs) {
  const Project base = mergeBase();
  return mergeProjects(base, edited(base, {ours}), edited(base, {theirs})).value();
}

/// Describes a project by names, so that two ways to one project give one text.
std::string withoutIds(const Project& project) {
  std::string text;
  const auto clipName = [&](ClipId id) { return id == ClipId::None ? "" : project.findClip(id)->name; };
  const Machine& machine = *project.machine;
  for (const Shared<Clip>& clip : project.clips) {
    text += fmt::format("clip {} {} x{}:", clip->name, clipName(clip->mirrorOf), clip->motion.repeat);
    for (const Frame& frame : clip->motion.frames) {
      text += fmt::format(" [{},{} {} {} {}]", frame.cell.key.column, frame.cell.key.row, frame.duration.count(),
                          frame.boxes.size(), fmt::join(frame.events, "+"));
    }
    text += '\n';
  }
  for (const Parameter& parameter : machine.parameters)
    text += fmt::format("{} = {}\n", parameter.name, parameter.value);
  for (const State& state : machine.states)
    text += fmt::format("state {} {} {}\n", state.name, clipName(state.clip), state.speed);
  for (const Transition& transition : machine.transitions) {
    for (const StateId from : transition.from) text += machine.findState(from)->name + ' ';
    text += fmt::format("> {} {}", machine.findState(transition.to)->name, transition.after.count());
    for (const Condition& condition : transition.when) text += ' ' + machine.findParameter(condition.parameter)->name;
    text += '\n';
  }
  for (const Skin& skin : project.skins) text += "skin " + skin.name + '\n';
  return text + fmt::format("{} {} {}", project.scene.gravity, project.scene.runSpeed, project.exports.size());
}

Frame& frameOf(Project& project, int clip, int frame) {
  return *findById(project.editMotion(ClipId{clip})->frames, FrameId{frame});
}

void addClipEdits(std::vector<MergeEdit>& edits, int clip) {
  const ClipId id{clip};
  for (int frame = 1; frame <= 2; ++frame) {
    edits.emplace_back([=](Project& p) { frameOf(p, clip, frame).duration = 40ms; });
    edits.emplace_back([=](Project& p) { frameOf(p, clip, frame).events.emplace_back("step"); });
    edits.emplace_back([=](Project& p) { frameOf(p, clip, frame).events.emplace_back("dust"); });
    edits.emplace_back([=](Project& p) { frameOf(p, clip, frame).boxes.push_back({"hit", {0, 0, 4, 4}}); });
    edits.emplace_back([=](Project& p) { frameOf(p, clip, frame).boxes.push_back({"hurt", {1, 1, 4, 4}}); });
    edits.emplace_back([=](Project& p) {
      Motion& motion = *p.editMotion(id);
      insertFrames(motion, *frameIndex(motion, FrameId{frame}) + 1, {{.cell = {onlySheet, {frame, 7}}}});
    });
  }
  edits.emplace_back([=](Project& p) { p.editMotion(id)->repeat = 2; });
  edits.emplace_back([=](Project& p) { removeFrames(*p.editMotion(id), {FrameId{3}}); });
  edits.emplace_back([=](Project& p) { renameClip(p, id, fmt::format("renamed{}", clip)).value(); });
  edits.emplace_back([=](Project& p) { editState(p, StateId{clip})->speed = 2; });
  edits.emplace_back([=](Project& p) { editTransition(p, TransitionId{clip + 3})->after = 50ms; });
  edits.emplace_back([=](Project& p) { addSkin(p, {.name = fmt::format("skin{}", clip)}); });
  edits.emplace_back([=](Project& p) { p.exports.push_back({.file = fmt::format("out{}.json", clip), .clip = id}); });
  edits.emplace_back([=](Project& p) {
    const ClipId added = addClipOf(p, fmt::format("new{}", clip), clip);
    const StateId state = addState(p, addMirroredCopy(p, added), {});
    const ParameterId go = addParameter(p, fmt::format("go{}", clip), ParameterType::Trigger);
    addTransition(p, {.from = {StateId{clip}}, .to = state, .when = {{go}}});
  });
}

/// No two of them change one value.
std::vector<MergeEdit> editsOfDifferentThings() {
  std::vector<MergeEdit> edits{
      [](Project& p) { removeClip(p, ClipId{6}); },
      [](Project& p) { removeClip(p, ClipId{7}); },
      [](Project& p) { removeParameter(p, ParameterId{2}); },
      [](Project& p) { removeParameter(p, ParameterId{3}); },
      [](Project& p) { editParameter(p, ParameterId{1})->value = 3; },
      [](Project& p) { moveClip(p, ClipId{2}, ClipId{1}); },
      [](Project& p) { moveClip(p, ClipId{5}, ClipId{4}); },
      [](Project& p) { moveTransition(p, TransitionId{5}, TransitionId{4}); },
      [](Project& p) { p.scene.gravity = 100; },
      [](Project& p) { p.scene.runSpeed = 100; },
  };
  for (int clip = 1; clip <= 3; ++clip) addClipEdits(edits, clip);
  return edits;
}

RC_GTEST_PROP(MergeLaws, EditsToDifferentThingsMergeAsIfMadeInTurn, (bool idsAreCounted)) {
  std::array<std::vector<MergeEdit>, 4> sides;  // The last two are left out.
  for (const MergeEdit& edit : editsOfDifferentThings())
    sides[*rc::gen::resize(100, rc::gen::inRange(0, 4))].push_back(edit);
  const Project base = mergeBase();
  std::optional<RepeatableIds> counted;
  if (idsAreCounted) counted.emplace();
  const Project ours = edited(base, sides[0]), theirs = edited(base, sides[1]);
  counted.reset();

  const Merged merged = mergeProjects(base, ours, theirs).value();
  RC_ASSERT(merged.report.conflicts == std::vector<std::string>());
  RC_ASSERT(withoutIds(merged.project) == withoutIds(edited(ours, sides[1])));
  RC_ASSERT(mergeProjects(base, ours, base)->project == ours);
  RC_ASSERT(mergeProjects(base, base, theirs)->project == theirs);
  RC_ASSERT(mergeProjects(base, ours, ours)->project == ours);
}

RC_GTEST_PROP(MergeLaws, AnOrderHasEachKeyOnceAndEveryMoveOfEitherSide, ()) {
  const ItemKeys base{"a", "b", "c", "d", "e", "f"};
  const auto changed = [&](const char* added) {
    ItemKeys keys = base;
    const auto anywhere = [&] { return keys.begin() + *rc::gen::resize(100, rc::gen::inRange<int>(0, keys.size())); };
    const auto from = anywhere();
    const std::string moved = std::move(*from);
    keys.erase(from);
    keys.insert(anywhere(), moved);
    keys.insert(anywhere(), added);
    return keys;
  };
  const ItemKeys ours = changed("x"), theirs = changed("y");
  const MergedOrder order = mergeOrder({base, ours, theirs});
  RC_ASSERT(std::ranges::is_permutation(order.keys, ItemKeys{"a", "b", "c", "d", "e", "f", "x", "y"}));
  for (const std::string& a : base) {
    for (const std::string& b : base) {
      const auto swaps = [&](const ItemKeys& keys) { return std::ranges::find(keys, b) < std::ranges::find(keys, a); };
      if (a < b) RC_ASSERT(swaps(order.keys) == (swaps(ours) || (swaps(theirs) && !order.conflicting)));
    }
  }
}

TEST(Merge, NamesFramesThatBothSidesReorderedInWaysThatCannotBothHold) {
  const auto moveTo = [](int frame, int index) {
    return [=](Project& p) { moveFrames(*p.editMotion(ClipId{1}), {FrameId{frame}}, index); };
  };
  EXPECT_THAT(mergeOf(moveTo(2, 0), moveTo(4, 2)).report.conflicts, IsEmpty());
  EXPECT_THAT(mergeOf(moveTo(2, 0), moveTo(3, 1)).report.conflicts,
              ElementsAre(R"(clip "c1", order of frames: both sides changed it; kept ours)"));
}

TEST(Merge, KeepsBothOfTwoNewClipsOfOneNameAndEachStatePlaysItsOwn) {
  const auto jumpOn = [](int column) { return [=](Project& p) { addState(p, addClipOf(p, "jump", column), {}); }; };
  const auto [project, report] = mergeOf(jumpOn(1), jumpOn(2));
  EXPECT_THAT(report.conflicts, IsEmpty());
  EXPECT_THAT(report.notes, ElementsAre(R"(clip "jump": both sides have one; theirs is now "jump_2")"));
  EXPECT_EQ(project.findClip("jump")->motion.frames[0].cell.key.column, 1);
  EXPECT_EQ(project.findClip("jump_2")->motion.frames[0].cell.key.column, 2);
  EXPECT_THAT(withoutIds(project), HasSubstr("state jump jump 1\nstate jump_2 jump_2 1\n"));
}

TEST(Merge, RenamesAllDirectionsOfASetWhoseNameIsTaken) {
  const auto walk = [](Project& p) {
    addDirectionSet(p, "walk", std::vector<DirectionCells>{{Facing::Right, {{onlySheet, {0, 0}}}}});
  };
  const auto [project, report] = mergeOf(walk, walk);
  EXPECT_EQ(report.notes.size(), 1U);
  EXPECT_EQ(project.findClip("walk_2_left")->set, project.findClip("walk_2_right")->id);
}

TEST(Merge, AParameterThatBothSidesAddIsOne) {
  const auto hurtTo = [](int state) {
    return [=](Project& p) {
      addTransition(p, {.to = StateId{state}, .when = {{addParameter(p, "hurt", ParameterType::Trigger)}}});
    };
  };
  const auto [project, report] = mergeOf(hurtTo(1), hurtTo(2));
  EXPECT_THAT(report.conflicts, IsEmpty());
  EXPECT_THAT(withoutIds(project), HasSubstr("> c1 0 hurt\n> c2 0 hurt\n"));
}

TEST(Merge, NamesEachValueThatBothChangedAndMergesTheRest) {
  const auto [project, report] = mergeOf(
      [](Project& p) {
        frameOf(p, 1, 2).duration = 80ms;
        editState(p, StateId{1})->clip = ClipId{2};
      },
      [](Project& p) {
        frameOf(p, 1, 2).duration = 120ms;
        frameOf(p, 1, 2).flipX = true;
        editState(p, StateId{1})->clip = ClipId{3};
      });
  EXPECT_THAT(
      report.conflicts,
      ElementsAre(R"(clip "c1", frame 2, ms: both sides changed it; kept ours, 80, and not theirs, 120)",
                  R"(machine, state "c1", clip: both sides changed it; kept ours, "c2", and not theirs, "c3")"));
  EXPECT_EQ(project.clips[0]->motion.frames[1].duration, 80ms);
  EXPECT_TRUE(project.clips[0]->motion.frames[1].flipX);
}

TEST(Merge, KeepsWhatOneSideDeletedAndTheOtherChangedOrUses) {
  const MergeEdit deletion = [](Project& p) { removeClip(p, ClipId{8}); };
  const std::vector<MergeEdit> uses{
      [](Project& p) { frameOf(p, 8, 1).duration = 80ms; },
      [](Project& p) { addMirroredCopy(p, ClipId{8}); },
      [](Project& p) { addTransition(p, {.to = StateId{8}, .atEnd = true}); },
      [](Project& p) { p.machine.edit().start = StateId{8}; },
  };
  for (const MergeEdit& use : uses) {
    for (const auto& [project, report] : {mergeOf(deletion, use), mergeOf(use, deletion)}) {
      EXPECT_THAT(report.conflicts, testing::Contains(testing::ContainsRegex("clip \"c8\": .* deleted it")));
      EXPECT_NE(project.findClip("c8"), nullptr);
    }
  }
}

TEST(Merge, NamesATestOfAParameterWhoseTypeHasChanged) {
  const auto [project, report] =
      mergeOf([](Project& p) { setParameterType(p, ParameterId{4}, ParameterType::Trigger); },
              [](Project& p) { addTransition(p, {.to = StateId{1}, .when = {{ParameterId{4}, Op::Less, 5}}}); });
  EXPECT_THAT(report.conflicts, ElementsAre(HasSubstr("parameter \"p4\", whose type")));
}

TEST(Merge, KeepsFieldsThatItDoesNotKnowAndPathsAsTheyAre) {
  const auto version = [](const char* fields) {
    const std::string text = fmt::format(R"({{"format": "flipbook-project", "version": 1, "sheets": [{{"id": 1,
        "image": "../../../../../../../../art/./a.png", "size": [8, 8]}}], "clips": [{{"id": 1, "name": "a"{}}}]}})",
                                         fields);
    return projectAsStored(text, "copy").value();
  };
  const auto merged = mergeProjects(version(""), version(R"(, "x": [1])"), version(R"(, "y": {"z": 2})"));
  EXPECT_THAT(projectToStoredText(merged->project),
              testing::AllOf(HasSubstr(R"("name": "a", "x": [1], "y": {"z": 2})"),
                             HasSubstr(R"("../../../../../../../../art/./a.png")")));
}

}  // namespace
}  // namespace fb
