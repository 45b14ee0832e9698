// A new part never takes the id of an earlier one, on its own branch or another.
#include "model/new_ids.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <future>
#include <random>
#include <set>

#include "check/check.hpp"
#include "edits/cell_edits.hpp"
#include "edits/finish_edit.hpp"
#include "edits/frame_edits.hpp"
#include "edits/history.hpp"
#include "edits/machine_edits.hpp"
#include "edits/machine_templates.hpp"
#include "import/import.hpp"
#include "storage/project_file.hpp"
#include "support/test_projects.hpp"

namespace fb::ids {
namespace {

const Path file = "/art/hero.flipbook";

Project reopened(const Project& project) { return projectFromText(projectToText(project, file), file).value(); }

/// A thread draws its own start, just as another run of the program does.
auto inAnotherRun(auto work) { return std::async(std::launch::async, work).get(); }

const Bitmap& pixels() {
  static const Bitmap strip = support::shiftedFigures(std::vector<Point>(4));
  return strip;
}

/// Numbered from 1, as `flipbook-cli new` and older versions leave a project.
Project hero() {
  const RepeatableIds repeatable;
  support::Drawn drawn(pixels().cropped(pixels().bounds()));
  drawn.clip("idle", {0, 1});
  drawn.clip("run", {0, 1, 2, 3});
  addFreeCell(drawn.project, drawn.sheet, {2, 2, 8, 8}, pixels());
  applyPlatformerTemplate(drawn.project);
  return drawn.project;
}

TEST(NewParts, DoNotInheritUnknownFieldsOrAnExportTarget) {
  std::string text = projectToText(hero(), file);
  text.insert(text.find(R"("name": "run")"), R"("colour": "red", )");
  Project project = projectFromText(text, file).value();
  const ClipId run = project.findClip("run")->id;
  removeClip(project, run);
  project.exports.push_back({.file = "/art/run.gif", .format = "gif", .clip = run});  // As a merge would leave it.
  addClip(project, "jump", {});
  EXPECT_THAT(projectToText(project, file), testing::Not(testing::HasSubstr("colour")));
  EXPECT_EQ(project.findClip(project.exports[0].clip), nullptr);
}

TEST(NewParts, DoNotInheritADismissedWarning) {
  Project project = hero();
  const auto warnings = [&] {
    std::vector<Warning> found = check(project, {});
    std::erase_if(found, [](const Warning& warning) { return warning.rule != "empty-clip"; });
    return found;
  };
  const ClipId first = addClip(project, "clip", {});
  project.dismissed.push_back(warnings().at(0).key());
  ASSERT_EQ(warnings().size(), 0U);
  removeClip(project, first);
  project = reopened(project);
  addClip(project, "clip", {});
  EXPECT_EQ(warnings().size(), 1U);
}

TEST(NewParts, DoNotInheritALoopMark) {
  Project project = hero();
  Motion& motion = *project.editMotion(project.findClip("run")->id);
  motion.loopFirst = motion.frames.back().id;
  const CellRef cell = motion.frames.back().cell;
  motion.frames.pop_back();  // A revised source file drops a frame like this.
  insertCells(motion, 1, {&cell, 1});
  EXPECT_EQ(loopOf(motion), (FrameRun{0, 3}));
}

TEST(NewParts, DoNotInheritTheFingerprintOfALostDrawing) {
  Project project = hero();
  const SheetId sheet = project.sheets[0]->id;
  const auto loseADrawing = [&] {
    const CellRef cell{sheet, addFreeCell(project, sheet, {20, 2, 8, 8}, pixels()).value()};
    const ClipId clip = addClip(project, "clip", {&cell, 1});
    replaceFreeCells(project, cell.sheet, {cell.key}, {}, pixels());
    const CellKey lost = project.findClip(clip)->motion.frames[0].cell.key;
    removeClip(project, clip);
    return lost;
  };
  EXPECT_NE(loseADrawing(), loseADrawing());
}

TEST(LoopMarks, MoveToTheNextFrameWhenTheirsGoesWithItsSheet) {
  Project project = hero();
  const SheetId other = addSheet(project, *project.sheets[0]);
  const ClipId run = project.findClip("run")->id;
  project.editMotion(run)->frames[1].cell.sheet = other;
  setLoop(*project.editMotion(run), {1, 3});
  removeSheet(project, other);
  EXPECT_EQ(loopOf(project.findClip(run)->motion), (FrameRun{1, 2}));
}

TEST(OldParts, KeepTheirIdsWhenAnotherSideIsEdited) {
  Project before = hero();
  const std::vector<CellRef> cells(3, {before.sheets[0]->id, {}});
  const ClipId down = addDirectionSet(before, "walk", {{{Facing::Down, cells}, {Facing::Up, cells}}});
  const ClipId up = before.findClip("walk_up")->id;
  moveFrames(*before.editMotion(up), {before.findClip(up)->motion.frames[2].id}, 0);
  Project edited = before;
  setFrameTime(*edited.editMotion(down), allFrameIds(edited.findClip(down)->motion), 2 * defaultFrameTime);
  finishEdit(edited, before);
  EXPECT_EQ(totalTime(edited.findClip(up)->motion), 6 * defaultFrameTime);
  EXPECT_EQ(allFrameIds(edited.findClip(up)->motion), allFrameIds(before.findClip(up)->motion));
}

TEST(OldParts, KeepTheirIdsWhenAnEditMakesThemAgain) {
  Project project = hero();
  const Slicing islands{.islands = {{5, 4, 6, 10}, {21, 4, 6, 10}}};
  applySlicing(project, project.sheets[0]->id, islands, pixels());
  const Project once = project;
  applySlicing(project, project.sheets[0]->id, islands, pixels());
  applyPlatformerTemplate(project);
  EXPECT_TRUE(project == once);
}

/// A part's kind, the id of the sheet or clip that holds it (or 0), and its own id.
using PartName = std::tuple<std::string, int, int>;

std::set<PartName> partsOf(const Project& project) {
  std::set<PartName> names;
  const auto add = [&](const char* kind, auto holder, const auto& parts) {
    for (const auto& part : parts) names.emplace(kind, static_cast<int>(holder), static_cast<int>(idOf(part)));
  };
  add("sheet", 0, project.sheets);
  add("clip", 0, project.clips);
  add("parameter", 0, project.machine->parameters);
  add("state", 0, project.machine->states);
  add("transition", 0, project.machine->transitions);
  for (const Shared<Sheet>& sheet : project.sheets) add("cell", sheet->id, sheet->freeCells);
  for (const Shared<Clip>& clip : project.clips) add("frame", clip->id, clip->motion.frames);
  return names;
}

std::vector<PartName> partsAdded(const Project& before, const Project& after) {
  std::vector<PartName> added;
  std::ranges::set_difference(partsOf(after), partsOf(before), std::back_inserter(added));
  return added;
}

/// It mostly picks the last of a list, whose id is the likeliest to come back.
Project editedAtRandom(const Project& before, unsigned seed) {
  std::minstd_rand random(seed);
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  const auto pick = [&](const auto& parts) {
    using Id = decltype(idOf(parts[0]));
    return parts.empty() ? Id{} : idOf(below(3) > 0 ? parts.back() : parts[below(parts.size())]);
  };
  Project project = before;
  const Machine& machine = *before.machine;
  const SheetId sheet = pick(before.sheets);
  const ClipId clip = pick(before.clips);
  const std::vector<CellRef> cells(2, {sheet, {0, below(4)}});
  const auto editFrames = [&](auto edit) {
    if (Motion* motion = project.editMotion(clip)) edit(*motion);
  };
  switch (below(20)) {
    case 0: addSheet(project, *before.sheets[0]); break;
    case 1: removeSheet(project, before.sheets.size() > 1 ? sheet : SheetId::None); break;
    case 2: addClip(project, "clip", cells); break;
    case 3: duplicateClipOrSet(project, clip); break;
    case 4: removeClipOrSet(project, clip); break;
    case 5: addDirectionSet(project, "walk", {{{Facing::Down, cells}, {Facing::Right, cells}}}); break;
    case 6: editFrames([&](Motion& motion) { insertCells(motion, below(5), cells); }); break;
    case 7: editFrames([&](Motion& motion) { duplicateFrames(motion, {pick(motion.frames)}); }); break;
    case 8: editFrames([&](Motion& motion) { removeFrames(motion, {pick(motion.frames)}); }); break;
    case 9: addParameter(project, "speed", ParameterType::Number); break;
    case 10: removeParameter(project, pick(machine.parameters)); break;
    case 11: addState(project, clip, {}); break;
    case 12: removeState(project, pick(machine.states)); break;
    case 13: connectStates(project, pick(machine.states), pick(machine.states)); break;
    case 14: removeTransition(project, pick(machine.transitions)); break;
    case 15: addFreeCell(project, sheet, {below(50), 2, 8, 8}, pixels()); break;
    case 16: replaceFreeCells(project, sheet, {freeKey(pick(before.findSheet(sheet)->freeCells))}, {}, pixels()); break;
    case 17: applySlicing(project, sheet, {.islands = {{below(50), 0, 8, 16}}}, pixels()); break;
    case 18: applyTopDownTemplate(project); break;
    default: mergeImported(project, hero());
  }
  finishEdit(project, before);
  return project;
}

RC_GTEST_PROP(Ids, NeverReturnOverEditsUndoAndReopening, (unsigned seed)) {
  std::mt19937 random(seed);
  Project saved = hero();
  std::set<PartName> seen = partsOf(saved);
  for (int run = 0; run < 3; ++run) {
    const bool allNew = inAnotherRun([&] {
      History history(reopened(saved));
      for (int step = 0; step < 10; ++step) {
        if (random() % 4 == 0) history.jumpTo(random() % history.steps().size());
        const Project edited = editedAtRandom(history.current(), random());
        for (const PartName& part : partsAdded(history.current(), edited)) {
          if (!seen.insert(part).second) return false;
        }
        history.push("edit", edited);
      }
      saved = history.current();
      return true;
    });
    RC_ASSERT(allNew);
  }
}

RC_GTEST_PROP(Ids, DifferBetweenTwoBranchesThatMakeTheSameEdits, (unsigned seed)) {
  const Project base = hero();
  const auto branch = [&] {
    std::mt19937 random(seed);
    Project project = reopened(base);
    for (int step = 0; step < 10; ++step) project = editedAtRandom(project, random());
    return partsAdded(base, project);
  };
  std::vector<PartName> inBoth;
  std::ranges::set_intersection(inAnotherRun(branch), inAnotherRun(branch), std::back_inserter(inBoth));
  RC_ASSERT(inBoth.size() == 0U);
}

TEST(Ids, PassOverThoseThatAnEarlierRunLeftInTheList) {
  const int last = newId(std::vector<int>{});
  EXPECT_THAT(newIds(std::vector{last + 4, last + 1, last + 2}, 3), testing::ElementsAre(last + 3, last + 5, last + 6));
}

TEST(Ids, AreRepeatableOnlyWithinTheScope) {
  {
    const RepeatableIds outer;
    EXPECT_EQ(hero().findClip("run")->id, ClipId{2});
    EXPECT_THAT(newIds(std::vector{7, 3}, 2), testing::ElementsAre(8, 9));
    EXPECT_GE(inAnotherRun([] { return newId(std::vector{7}); }), lowestRandomId);
  }
  EXPECT_GE(newId(std::vector{7}), lowestRandomId);
}

RC_GTEST_PROP(FindById, FindsEachPartInAnyOrder, (const std::set<int>& unique, unsigned seed, int other)) {
  std::vector<int> parts(unique.begin(), unique.end());
  std::ranges::shuffle(parts, std::mt19937(seed));
  for (const int id : unique)
    RC_ASSERT(findById(parts, id) - parts.begin() == std::ranges::find(parts, id) - parts.begin());
  RC_ASSERT((findById(parts, other) != parts.end()) == unique.contains(other));
}

/// An id that counts how often it is tested for a match.
struct CountedId {
  int number = 0;
  int* comparisons = nullptr;
  bool operator<(const CountedId& other) const { return number < other.number; }
  bool operator==(const CountedId& other) const {
    ++*comparisons;
    return number == other.number;
  }
};

TEST(FindById, StaysLinearOverAListWhoseIdsDoNotAscend) {
  struct Part {
    CountedId id;
  };
  int comparisons = 0;
  std::vector<Part> parts(2000);
  for (int number = 0; Part & part : parts) part.id = {++number, &comparisons};
  std::ranges::shuffle(parts, std::mt19937(1));
  for (const Part& part : parts) ASSERT_EQ(&*findById(parts, part.id), &part);
  EXPECT_LT(comparisons, 10 * std::ssize(parts));
}

}  // namespace
}  // namespace fb::ids
