// Likely names, and the card that proposes boxes and footsteps.
#include "editor/commands/commands.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class ProposedFox : public Headless {
 protected:
  ProposedFox() {
    std::filesystem::copy_file(support::sourceFile("samples/platformer/hero.png"), folder / "hero.png");
    send(DroppedFiles{{folder / "hero.png"}});
  }

  void takeClips() {
    press(Key::Enter);
    press(Key::Enter);
  }

  std::vector<std::string> marksIn(std::string_view clip) const {
    std::vector<std::string> names;
    std::ranges::transform(marksOf(editor.project().findClip(clip)->motion), std::back_inserter(names), &Mark::name);
    return names;
  }
};

TEST_F(ProposedFox, ComesWithLikelyNamesThatGiveWayToTypedOnes) {
  EXPECT_THAT(host.shownText, HasSubstr("attack?"));
  press(Key::Enter);
  EXPECT_EQ(editor.project().clips[1]->name, "run");
  enter("run");
  EXPECT_EQ(editor.project().clips[0]->name, "run");
  EXPECT_EQ(editor.project().clips[1]->name, "clip");

  click("clip/clip");
  press(Key::F2);
  enter("run");
  EXPECT_EQ(editor.project().clips[1]->name, "clip") << "A typed name is no guess.";
}

TEST_F(ProposedFox, ShowsBoxesWhereOneKeyPutsThemAndOneTakesThemBack) {
  takeClips();
  ASSERT_TRUE(shows("offer/marks"));
  EXPECT_FALSE(shows("button/Pivot at the feet")) << "He stands on the bottom of his cells.";
  press('X');
  press(Key::Home);
  const RectF proposed = app.landmarks().at("proposed box/hurt");
  const std::string before = projectText();

  press(Key::Enter);
  EXPECT_FALSE(shows("offer/marks"));
  EXPECT_EQ(app.landmarks().at("box/hurt"), proposed);
  EXPECT_THAT(marksIn("run"), ElementsAre("hurt", "step"));
  EXPECT_THAT(marksIn("attack"), ElementsAre("hit", "hurt", "strike"));
  EXPECT_THAT(marksIn("die"), ElementsAre());

  press(ctrl(key('Z')));
  EXPECT_EQ(projectText(), before);
  EXPECT_TRUE(shows("offer/marks"));
}

TEST_F(ProposedFox, TakesOnlyWhatIsTickedAndDoesNotAskAgain) {
  takeClips();
  click("button/Hurt boxes");
  press(Key::Enter);
  EXPECT_THAT(marksIn("attack"), ElementsAre("hit", "strike"));
  EXPECT_FALSE(shows("offer/marks"));

  editor.edit("Delete", [](Project& project) {
    for (Frame& each : project.editMotion(project.findClip("run")->id)->frames) each.events.clear();
  });
  settle();
  EXPECT_FALSE(shows("offer/marks"));
  command("marks.propose").run(editor);
  settle();
  press(Key::Enter);
  EXPECT_THAT(marksIn("run"), ElementsAre("hurt", "step"));
}

TEST_F(ProposedFox, IsOfferedATurnOnlyIfHeAttacksToTheLeft) {
  takeClips();
  press(Key::Enter);
  const auto wire = [&] {
    editor.perform(command("states.platformer").run);
    settle();
  };
  wire();
  EXPECT_FALSE(shows("button/The art faces left"));
  editor.edit("Mirror", [](Project& project) {
    for (Shared<Clip>& clip : project.clips) {
      for (Frame& each : clip.edit().motion.frames) each.flipX = true;
    }
    project.machine = {};
  });
  wire();
  click("button/The art faces left");
  EXPECT_TRUE(editor.project().facesLeft);
}

TEST_F(ProposedFox, LeavesTheMendingToolWhenHisClipsAreTaken) {
  editor.view().tool = SheetTool::Grid;
  takeClips();
  EXPECT_EQ(editor.view().tool, SheetTool::Pick);
}

TEST_F(ProposedFox, IsLeftAloneOnceSavedAndOpenedAgain) {
  takeClips();
  ASSERT_TRUE(editor.session().saveAs(folder / "hero.flipbook"));
  press(ctrl(key('W')));
  send(DroppedFiles{{folder / "hero.flipbook"}});
  ASSERT_EQ(editor.project().clips.size(), 7U);
  EXPECT_FALSE(shows("offer/marks"));
}

TEST_F(Headless, ShiftClickGoesOnFromTheEndOfTheClipThatIsBeingNamed) {
  openGrid();
  click(cell(0));
  click(cell(2), {.shift = true});
  press('N');
  type("first");
  click(cell(6), {.shift = true});
  press('N');
  enter("second");
  EXPECT_THAT(clipNames(), ElementsAre("first", "second"));
  EXPECT_THAT(cellNumbers(), ElementsAre(3, 4, 5, 6));
}

TEST_F(Headless, TheFeetOfASheetAreWhereMostOfItsCellsStand) {
  windowSize = {1920, 1200};  // The whole inspector shows.
  Bitmap strip({96, 32});
  for (int i = 0; i < 3; ++i) {
    const int lift = i == 0 ? 5 : 0;
    strip.fill({(32 * i) + 8, 8 - lift, 8, 14}, {200, 80, 40, 255});
    strip.fill({(32 * i) + 12, 22 - lift, 4, 6}, {200, 80, 40, 255});
  }
  send(DroppedFiles{{support::writeSheet(folder / "hop_32x32.png", strip)}});
  ASSERT_EQ(editor.sheet()->grid->cell, (Size{32, 32}));
  click("button/pivot presets");
  click("item/The feet");
  EXPECT_EQ(editor.sheet()->pivot, (PointF{14, 28}));
}

TEST_F(Headless, APackOfRoomyStripsIsNoLayeredCharacterAndPlaysOnTheGroundAtAGoodSize) {
  for (const std::string name : {"Idle", "Attack1", "Attack2"}) {
    Bitmap strip({800, 200});
    for (int i = 0; i < 4; ++i) {
      strip.fill({(200 * i) + 90, 80 + i, 20, 40 - i}, {200, 80, 40, 255});
      if (name == "Attack2") strip.fill({(200 * i) + 110, 70, 60, 30}, {255, 255, 255, 255});
    }
    support::writeSheet(folder / "fighter" / (name + ".png"), strip);
  }
  send(DroppedFiles{{folder / "fighter"}});
  ASSERT_THAT(clipNames(), ElementsAre("Attack1", "Attack2", "Idle"));
  ASSERT_TRUE(shows("proposed point/pivot"));
  press(Key::Enter);
  for (const Shared<Sheet>& sheet : editor.project().sheets) EXPECT_EQ(sheet->pivot, (PointF{100, 120}));
  click("button/States");
  click("button/Platformer");
  EXPECT_EQ(editor.project().scene.scale, 2);
}

}  // namespace
}  // namespace fb
