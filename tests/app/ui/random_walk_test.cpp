// Seeded clicks, drags and keys over the real panels.
#include <random>

#include "editor/actions/undo_actions.hpp"
#include "editor/commands/commands.hpp"
#include "edits/directions.hpp"
#include "support/headless.hpp"
#include "support/layered_art.hpp"

namespace fb {
namespace {

constexpr int seedWithLayers = 3;

class RandomWalk : public Headless, public testing::WithParamInterface<std::tuple<std::string, int>> {
 protected:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  PointF somewhere() {
    const std::string name = std::next(app.landmarks().begin(), below(app.landmarks().size()))->first;
    if (name.starts_with("menu/File") || below(8) == 0) return toFloat(Point{below(1280), 40 + below(680)});
    return at(name, below(100) / 100.0F, below(100) / 100.0F);
  }

  /// These take several steps in a row, which chance alone would seldom do.
  void editInBulk(bool everyStep = false) {
    press(Key::Escape);
    if (editor.isModalOpen() || editor.project().clips.empty()) return;
    if (editor.showsPlayground()) editor.perform(command("view.workspace").run);
    if (listEntries(editor.project()).size() == 1) {
      editor.perform(command("clip.duplicate").run);
      settle();
      press(Key::Enter);
    }
    const std::string row = "clip/" + listedName(*editor.project().clips[below(editor.project().clips.size())]);
    if (!everyStep && below(3) > 0 && shows(row))
      click(row, {.ctrl = below(2) == 0, .shift = below(2) == 0});
    else
      press(ctrlShift(key('A')));
    reachedSeveralClips = reachedSeveralClips || editor.selection().hasSeveralClips();
    if (below(2) == 0) press(ctrl(key('V')));
    if (!everyStep && below(2) > 0) return;
    press('B');
    if (shows("preview/pose")) drag(at("preview/pose", 0.2F, 0.2F), at("preview/pose", 0.8F, 0.8F));
    reachedTheirMark = reachedTheirMark || (editor.selection().hasSeveralClips() && editor.selection().mark());
    press(Key::Enter);
    press(ctrl(key('C')));
  }

  void takeAStep() {
    static constexpr std::array texts{"0", "7", "-3", "1e9", "run", "%s##x", "a b"};
    const Command& any = commands()[below(commands().size())];
    switch (below(12)) {
      case 0:
      case 1: drag(somewhere(), somewhere()); break;
      case 2: enter(texts[below(texts.size())]); break;
      case 3:
        app.input().push(MouseMove{somewhere()});
        send(MouseWheel{{0, below(7) - 3.0F}});
        frame(std::chrono::milliseconds(below(900)));
        break;
      case 4:
      case 5:
      case 6:
        if (any.menu == "File" && !any.id.starts_with("file.export")) break;
        if (any.id == "sheet.looseFrames") break;  // It opens another project.
        if (any.shortcut.key != Key::None) press(any.shortcut);
        if (any.shortcut.key == Key::None && !editor.isModalOpen() && any.isEnabled(editor)) editor.perform(any.run);
        break;
      case 7:
        if (below(2) == 0) editInBulk();
        break;
      default: click(somewhere(), {.ctrl = below(8) == 0, .shift = below(6) == 0}, below(10) == 0 ? 1 : 0);
    }
    // A file or game dialog could write anywhere, and the palette or the File menu could close the project.
    if (app.landmarks().contains("item/Quit")) press(Key::Escape);
    const bool mayLeave = std::holds_alternative<FileRequest>(editor.dialog) ||
                          std::holds_alternative<GameExportRequest>(editor.dialog) ||
                          std::holds_alternative<PickRequest>(editor.dialog);
    if (mayLeave) editor.dialog = {};
    frame();
  }

  bool reachedSeveralClips = false, reachedTheirMark = false;

 private:
  std::mt19937 random_{static_cast<unsigned>(std::get<1>(GetParam()))};
};

TEST_P(RandomWalk, KeepsTheProjectSoundAndUndoesToTheFirstBytes) {
  const Path sample = support::sourceFile("samples") / std::get<0>(GetParam());
  std::filesystem::copy(sample.parent_path(), folder.path());
  if (std::get<1>(GetParam()) == seedWithLayers) support::addLayersTo(folder / sample.filename());
  send(DroppedFiles{{folder / sample.filename()}});
  ASSERT_EQ(shows("panel/layers"), std::get<1>(GetParam()) == seedWithLayers);
  const std::string first = projectText();
  editInBulk(true);
  for (int step = 0; step < 400; ++step) {
    takeAStep();
    const auto valid = validate(editor.project());
    ASSERT_TRUE(valid) << "step " << step << ": " << describe(valid.error());
    ASSERT_THAT(editor.document().sheetsToLoad(editor.project()), testing::IsEmpty()) << "step " << step;
    ASSERT_TRUE(pruneSelection(editor.selection(), editor.project()) == editor.selection()) << "step " << step;
  }
  EXPECT_GT(editor.document().history().steps().size(), 3U);
  EXPECT_TRUE(reachedSeveralClips);
  EXPECT_TRUE(reachedTheirMark);
  const auto reread = projectFromText(projectText(), folder / "test.flipbook");
  ASSERT_TRUE(reread) << describe(reread.error());
  EXPECT_EQ(projectToText(*reread, folder / "test.flipbook"), projectText());
  editor.perform([](Editor& e) { goToStep(e, 0); });
  EXPECT_EQ(projectText(), first);
}

INSTANTIATE_TEST_SUITE_P(Samples, RandomWalk,
                         testing::Combine(testing::Values("platformer/hero.flipbook", "topdown/ranger.flipbook",
                                                          "ball/ball.flipbook"),
                                          testing::Range(1, 3)));
INSTANTIATE_TEST_SUITE_P(WithLayers, RandomWalk,
                         testing::Values(std::tuple<std::string, int>("topdown/ranger.flipbook", seedWithLayers)));

}  // namespace
}  // namespace fb
