#include <gmock/gmock.h>

#include <thread>

#include "editor/file_actions/open_actions.hpp"
#include "editor/loop/advance.hpp"
#include "edits/clip_spec.hpp"
#include "edits/drawings.hpp"
#include "edits/layer_edits.hpp"
#include "import/part_adding.hpp"
#include "storage/project_file.hpp"
#include "support/test_parts.hpp"
#include "support/test_sources.hpp"

namespace fb {
namespace {

class RevisedParts : public testing::Test {
 protected:
  RevisedParts() {
    Imported imported = importFiles(std::vector{body}, {.grid = Grid{.cell = {48, 48}}}).value();
    Project& project = imported.project;
    addClipFromSpec(project, parseClipSpec("run=4-7").value(), {}).value();
    saveProject(withDrawings(project, imported.pixels), bare).value();
    addPartImages(project, std::vector{project.sheets[0]->id}, std::vector<PartSpec>{{"hat", "cap", cap}},
                  imported.notes)
        .value();
    saveProject(withDrawings(project, imported.pixels), file).value();
  }

  void open(const Path& path) {
    openFiles(editor, {path});
    pass(1);
  }
  void pass(int seconds) {
    for (int i = 0; i < 20 * seconds; ++i) advanceEditor(editor, std::chrono::milliseconds(50));
    // The editor's time must not outrun the clock here, or a notice would pass while a job works.
    for (constexpr std::chrono::milliseconds tick(1); editor.isWorking(); std::this_thread::sleep_for(tick))
      advanceEditor(editor, tick);
  }
  /// A file's time may be too coarse to tell two quick writes apart.
  void repaint(const Path& image, const Bitmap& pixels) {
    support::writeSheet(image, pixels);
    std::filesystem::last_write_time(image, std::filesystem::last_write_time(image) + std::chrono::seconds(++writes));
  }
  std::vector<std::string> rules() const {
    std::vector<std::string> all;
    for (const Warning& warning : editor.session().warnings()) all.emplace_back(warning.rule);
    return all;
  }
  std::string notice() const { return editor.notice ? editor.notice->text : ""; }

  Question openAseprite(int blend) {
    namespace ase = support::ase;
    support::writeText(folder / "hero.ase",
                       ase::file({}, {{{ase::layer({.name = "body"}), ase::layer({.blend = blend, .name = "hat"}),
                                        ase::cel({0}, "R."), ase::cel({1}, ".G")}}}));
    open(folder / "hero.ase");
    return std::get<Question>(std::exchange(editor.dialog, {}));
  }

  support::TempFolder folder;
  Path body = support::writeSheet(folder / "body.png", support::sheetOf(support::firstFigures()));
  Path cap = support::writeSheet(folder / "cap.png", support::hatsOf(support::firstFigures()));
  Path file = folder / "hero.flipbook", bare = folder / "bare.flipbook";
  Editor editor{EditorPaths{folder / "settings.json"}};
  int writes = 0;
  const std::vector<int> runHats{4, 5, 6, 7};
  const support::Figures reordered{{8, 9, 10, 11}, {0, 1, 2, 3}, {4, 5, 6, 7}};
};

TEST_F(RevisedParts, OpeningChangesNothingAndLetsTheEditorSleep) {
  open(file);
  EXPECT_FALSE(editor.document().unsaved());
  EXPECT_FALSE(hasChangedFiles(editor));
}

TEST_F(RevisedParts, ARepaintedPartIsReloaded) {
  open(file);
  repaint(cap, support::hatsOf(support::firstFigures(), 48, 99));
  EXPECT_TRUE(hasChangedFiles(editor));
  pass(1);
  EXPECT_EQ(notice(), "Reloaded cap.png: 12 drawings redrawn");
  EXPECT_THAT(rules(), testing::IsEmpty());
  EXPECT_FALSE(hasChangedFiles(editor));
}

TEST_F(RevisedParts, ASheetAndItsPartSavedInTurnAreOneStep) {
  open(file);
  repaint(body, support::sheetOf(reordered));
  pass(1);
  EXPECT_EQ(support::hatsShown(editor.project()), runHats);
  EXPECT_THAT(rules(), testing::ElementsAre("rearranged-part"));
  repaint(cap, support::hatsOf(reordered));
  pass(1);
  EXPECT_EQ(support::hatsShown(editor.project()), runHats);
  EXPECT_THAT(rules(), testing::IsEmpty());
  EXPECT_EQ(editor.document().history().position(), 1U);
}

TEST_F(RevisedParts, APartRearrangedWhileClosedIsFollowedOrTakenAsItLies) {
  repaint(cap, support::hatsOf(reordered));
  open(file);
  EXPECT_EQ(support::hatsShown(editor.project()), runHats);
  ASSERT_THAT(rules(), testing::ElementsAre("rearranged-part"));
  const Warning::Fix fix = editor.session().warnings().front().fix.value();
  editor.edit(fix.title, fix.apply);
  pass(1);
  EXPECT_THAT(support::hatsShown(editor.project()), testing::ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(rules(), testing::IsEmpty());
}

TEST_F(RevisedParts, AnUnreadablePartIsNamedOnceItCannotBeHalfWritten) {
  open(file);
  std::filesystem::remove(cap);
  pass(1);
  EXPECT_EQ(notice(), "");
  pass(2);
  EXPECT_THAT(notice(), testing::HasSubstr("cap.png"));
  EXPECT_THAT(rules(), testing::ElementsAre("lost-part"));
  repaint(cap, support::hatsOf({{0}}));
  pass(3);
  EXPECT_THAT(rules(), testing::ElementsAre("unfitting-part"));
  repaint(cap, support::hatsOf(support::firstFigures()));
  pass(1);
  EXPECT_THAT(rules(), testing::IsEmpty());
}

TEST_F(RevisedParts, ANewPartGetsItsFingerprintsWithoutAStep) {
  open(bare);
  editor.edit("Add part", [&](Project& project) {
    startLayers(project);
    addPart(project, "hat", {.name = "cap", .art = {{project.sheets[0]->id, PartArt{cap}}}});
  });
  pass(1);
  EXPECT_EQ(editor.document().history().position(), 1U);
  repaint(cap, support::hatsOf(reordered));
  pass(1);
  EXPECT_EQ(support::hatsShown(editor.project()), runHats);
}

TEST_F(RevisedParts, OpeningAnAsepriteFileAsksAboutItsLayers) {
  const Question question = openAseprite(0);
  EXPECT_FALSE(editor.hasProject());
  editor.perform(question.answers[0].action);
  EXPECT_EQ(support::outfitText(editor.project()), "body hat");
  editor.perform(question.answers[1].action);
  EXPECT_EQ(support::outfitText(editor.project()), "");
  EXPECT_EQ(editor.project().clips.size(), 1U);
}

TEST_F(RevisedParts, TheLayersOfAnOpenAsepriteFileAreFollowed) {
  namespace ase = support::ase;
  editor.perform(openAseprite(0).answers[0].action);
  pass(1);
  support::writeText(folder / "hero.ase", ase::file({}, {{{ase::layer({.name = "body"}), ase::layer({.name = "helmet"}),
                                                           ase::cel({0}, "R."), ase::cel({1}, ".G")}}}));
  pass(1);
  EXPECT_EQ(notice(), R"(Reloaded hero.ase: layer "hat" renamed "helmet")");
  EXPECT_EQ(support::outfitText(editor.project()), "body helmet");
  EXPECT_THAT(rules(), testing::IsEmpty());
}

TEST_F(RevisedParts, EnterFlattensWhatWouldLookDifferentApart) {
  const Question question = openAseprite(1);
  EXPECT_EQ(question.answers[0].label, "Flatten");
  EXPECT_THAT(question.text, testing::HasSubstr("blend mode"));
}

}  // namespace
}  // namespace fb
