// The command line with as many parameters and held clips as the runtime has room for, and with more.
#include <gmock/gmock.h>

#include "base/path.hpp"
#include "cli/cli.hpp"
#include "edits/machine_edits.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class RuntimeLimits : public testing::Test {
 protected:
  /// Runs a command on the project, and keeps what it prints in `printed`.
  int runOnProject(const std::string& command, std::vector<std::string> args) {
    saveProject(project, folder / "hero.flipbook").value();
    args.insert(args.begin(), {command, utf8(folder / "hero.flipbook")});
    std::stringstream text;
    const int code = runCli(args, text, text, text);
    printed = text.str();
    return code;
  }

  /// Returns the last one.
  ParameterId addParametersUpTo(int count) {
    for (auto i = std::ssize(project.machine->parameters); i < count; ++i)
      addParameter(project, "p" + std::to_string(i), ParameterType::Bool);
    return project.machine->parameters.back().id;
  }

  support::TempFolder folder;
  Project project = loadProject(support::sourceFile("samples/platformer/hero.flipbook")).value();
  std::string game = utf8(folder / "game/hero.json"), printed;
};

TEST_F(RuntimeLimits, AnExportNamesTheLargeMachineOnlyWhereItIsNeeded) {
  addParametersUpTo(32);
  ASSERT_EQ(runOnProject("export", {"-o", game}), 0) << printed;
  EXPECT_THAT(printed, testing::Not(HasSubstr("LargeMachine")));
  addParametersUpTo(128);
  ASSERT_EQ(runOnProject("export", {"-o", game}), 0) << printed;
  EXPECT_THAT(printed, HasSubstr("has 128 parameters: run it with flipbook::LargeMachine"));
  EXPECT_EQ(flipbook::load(game)->machine.parameters.size(), 128U);
}

TEST_F(RuntimeLimits, CheckJudgesByTheLastOf128Parameters) {
  const ParameterId last = addParametersUpTo(128);
  EXPECT_EQ(runOnProject("check", {}), 0) << printed;
  const StateId start = project.machine->start;
  const StateId other = addState(project, project.machine->findState(start)->clip, {});
  const TransitionId first = project.machine->transitions.front().id;
  moveTransition(project, addTransition(project, {.from = {start}, .to = other, .when = {{last}}}), first);
  const TransitionId back = addTransition(project, {.from = {other}, .to = start, .when = {{last}}});
  EXPECT_EQ(runOnProject("check", {}), 1);
  EXPECT_THAT(printed, HasSubstr("The states flicker"));

  // A trigger is used up, so the two no longer flicker.
  editParameter(project, last)->type = ParameterType::Trigger;
  editTransition(project, back)->when.clear();
  runOnProject("check", {});
  EXPECT_THAT(printed, testing::Not(HasSubstr("flicker")));
}

TEST_F(RuntimeLimits, AnExportSaysWhichHeldClipsItLeavesOut) {
  for (char name = 'a'; name <= 'a' + flipbook::limits::held; ++name)
    project.attachments[{name}] = project.clips[0]->id;
  ASSERT_EQ(runOnProject("export", {"-o", game}), 0) << printed;
  EXPECT_THAT(printed, HasSubstr("those at these points are left out: q\n"));
  EXPECT_EQ(flipbook::load(game)->held.size(), 16U);
}

}  // namespace
}  // namespace fb
