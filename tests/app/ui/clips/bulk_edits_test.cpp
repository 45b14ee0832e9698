// Several clips at once, the clipboard, stretching and renaming, through the real panels.
#include "editor/actions/mark_actions.hpp"
#include "editor/commands/commands.hpp"
#include "edits/root_motion.hpp"
#include "support/headless.hpp"
#include "support/test_projects.hpp"
#include "support/test_sources.hpp"

namespace fb {
namespace {

/// The list has `idle`, `run`, its mirrored copy `run_left`, `jump`, and the set `walk`, which is drawn down and right.
class BulkEdits : public Headless {
 protected:
  void SetUp() override {
    support::Drawn drawn(support::figureSheet(4, 4));
    drawn.project.editSheet(drawn.sheet)->image = support::writeSheet(folder / "a.png", *drawn.pixels.at(drawn.sheet));
    drawn.clip("idle", {0, 1});
    drawn.clip("run", {4, 5, 6, 7});
    addMirroredCopy(drawn.project, drawn.project.clips.back()->id);
    Motion& jump = drawn.clip("jump", {2, 3});
    jump.repeat = 1;
    jump.frames[1].duration = 3 * defaultFrameTime;
    jump.pivot = PointF{6, 16};
    addDirectionSet(
        drawn.project, "walk",
        std::vector<DirectionCells>{{Facing::Down, drawn.cells({8, 9})}, {Facing::Right, drawn.cells({12, 13})}});
    ASSERT_TRUE(saveProject(drawn.project, folder / "test.flipbook"));
    send(DroppedFiles{{folder / "test.flipbook"}});
    press(Key::Home);
  }

  std::vector<std::string> highlighted() const {
    std::vector<std::string> names;
    for (const char* name : {"idle", "run", "run_left", "jump", "walk"}) {
      if (shows(std::string("selected clip/") + name)) names.emplace_back(name);
    }
    return names;
  }
  const Motion& motionOf(std::string_view clip) const {
    return editor.project().motionOf(*editor.project().findClip(clip));
  }
  std::optional<RectF> seenBox(std::string_view clip, int frame, std::string_view name) const {
    const flipbook::Descriptor& descriptor = editor.document().baked().descriptor;
    return poseOf(descriptor, descriptor.findClip(clip), frame).box(name);
  }
  PointF inPose(float x, float y) const { return at("preview/pose", x / 16, y / 16); }
  void drawBox() {
    press('B');
    drag(inPose(9, 2), inPose(14, 8));
  }
};

TEST_F(BulkEdits, ClipsAreSelectedByCtrlShiftAndAll) {
  click("clip/jump", {.ctrl = true});
  EXPECT_THAT(highlighted(), ElementsAre("idle", "jump"));
  EXPECT_THAT(host.shownText, testing::AllOf(HasSubstr("2 clips"), HasSubstr("mixed")));
  click("clip/run", {.shift = true});
  EXPECT_THAT(highlighted(), ElementsAre("run", "run_left", "jump"));
  click("clip/jump", {.ctrl = true});
  click(at("clip/run_left"), {}, 1);
  EXPECT_THAT(highlighted(), ElementsAre("run", "run_left"));
  click("item/Select all clips");
  EXPECT_EQ(highlighted().size(), 5);
  click("clip/jump");
  EXPECT_THAT(highlighted(), ElementsAre("jump"));
  press(ctrl(key('A')));
  press(ctrl(key('A')));
  EXPECT_EQ(highlighted().size(), 5);
  fill("filter", "run");
  click("button/Select the matching clips");
  EXPECT_EQ(editor.selection().clips().size(), 2);
}

TEST_F(BulkEdits, RateLoopingMirrorAndPivotAreOneStepEach) {
  press(ctrlShift(key('A')));
  fill("time", "20");
  press('L');
  press('X');
  fill("Pivot Y", "14");
  EXPECT_EQ(undoSteps(), 4);
  for (const char* name : {"idle", "run", "jump", "walk_down", "walk_right"}) {
    const Motion& motion = motionOf(name);
    EXPECT_EQ(totalTime(motion), std::ssize(motion.frames) * defaultFrameTime / 2) << name;
    EXPECT_EQ(motion.repeat, 0) << name;
    EXPECT_TRUE(motion.flipX) << name;
    EXPECT_EQ(motion.pivot, (PointF{std::string_view(name) == "jump" ? 6.0F : 8.0F, 14})) << name;
  }
  drag(at("preview/pivot"), at("preview/pivot") + inPose(2, 0) - inPose(0, 0));
  EXPECT_EQ(motionOf("run").pivot, (PointF{6, 14})) << "once, though its copy is selected too";
  EXPECT_EQ(motionOf("jump").pivot, (PointF{4, 14}));
}

TEST_F(BulkEdits, UndoBringsBackDeletedClipsAndTheirSelection) {
  const std::string before = projectText();
  click("clip/run");
  click("clip/walk", {.ctrl = true});
  click("clip/jump", {.ctrl = true});
  press(Key::Delete);
  EXPECT_THAT(clipNames(), ElementsAre("idle", "run_left"));
  EXPECT_EQ(motionOf("run_left").frames.size(), 4);
  press(ctrl(key('Z')));
  EXPECT_EQ(projectText(), before);
  EXPECT_THAT(highlighted(), ElementsAre("run", "jump", "walk"));
  press(ctrlShift(key('A')));
  press(Key::Delete);
  EXPECT_THAT(clipNames(), testing::IsEmpty());
}

TEST_F(BulkEdits, ClipsAndFramesAreStretched) {
  click("clip/jump", {.ctrl = true});
  press(ctrl(key('P')));
  enter("stretch");
  enter("1000");
  EXPECT_THAT(times(), ElementsAre(250, 750));
  EXPECT_EQ(totalTime(motionOf("idle")), std::chrono::seconds(1));
  EXPECT_EQ(undoSteps(), 1);
  click("clip/run");
  click("frame/1");
  click("frame/2", {.shift = true});
  fill("total time", "50");
  EXPECT_THAT(times(), ElementsAre(100, 25, 25, 100));
}

TEST_F(BulkEdits, ABoxIsDrawnNamedShapedAndDeletedOnAllSelectedClips) {
  press(ctrlShift(key('A')));
  drawBox();
  enter("soft");
  drag(at("box/soft", 1, 1), inPose(16, 10));
  for (const char* clip : {"idle", "run", "jump", "walk_down", "walk_right"})
    EXPECT_EQ(seenBox(clip, 1, "soft"), (RectF{1, -14, 7, 8})) << clip;
  EXPECT_EQ(seenBox("walk_left", 1, "soft"), (RectF{-8, -14, 7, 8}));
  EXPECT_EQ(undoSteps(), 3);
  press(Key::Delete);
  EXPECT_THAT(marksOf(motionOf("jump")), testing::IsEmpty());
  EXPECT_FALSE(editor.selection().hasSeveralClips()) << "or a second Delete would take them all";
}

TEST_F(BulkEdits, ANameThatIsEndedByClickingAnotherClipIsStillForTheSelectedOnes) {
  click("clip/run", {.ctrl = true});
  drawBox();
  type("soft");
  click("clip/jump");
  EXPECT_TRUE(seenBox("idle", 0, "soft") && seenBox("run", 3, "soft"));
}

TEST_F(BulkEdits, CopyTakesTheSelectedBoxAndPasteWhatWasCopiedLast) {
  drawBox();
  press(ctrl(key('C')));
  click("clip/run");
  click("frame/2");
  press(ctrl(key('V')));
  EXPECT_THAT(runsOf(motionOf("run"), {MarkKind::Box, "hit"}), ElementsAre(FrameRun{2, 2}));
  editor.edit("", [](Project& project) {
    Frame& frame = project.clips[1].edit().motion.frames[2];
    frame.move = {3, 0};
    frame.values = {{.name = "damage", .number = 2}};
  });
  press(ctrl(key('C')));
  press(ctrl(key('V')));
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 5, 6, 6, 7));
  EXPECT_EQ(motionOf("run").frames[3].move, (PointF{3, 0}));
  EXPECT_EQ(motionOf("run").frames[3].values.size(), 1);

  click("run/hit 2");
  press(ctrl(key('X')));
  EXPECT_THAT(marksOf(motionOf("run")), testing::IsEmpty());
  click("clip/jump");
  press(ctrl(key('V')));
  EXPECT_EQ(seenBox("jump", 1, "hit"), (RectF{1, -14, 5, 6}));
}

TEST_F(BulkEdits, AllOfAFramesMarksReachTheNextProject) {
  drawBox();
  press('E');
  enter("thud");
  click("frame/0");
  press(ctrlShift(key('C')));
  press(ctrl(key('S')));
  press(ctrl(key('W')));
  openGrid();
  makeRowClip(0, "other");
  ASSERT_THAT(clipNames(), ElementsAre("other"));
  press(ctrl(key('V')));
  EXPECT_THAT(runsOf(motionOf("other"), {MarkKind::Box, "hit"}), ElementsAre(FrameRun{0, 3}));
  EXPECT_THAT(runsOf(motionOf("other"), {MarkKind::Event, "thud"}), ElementsAre(FrameRun{0, 0}));
}

TEST_F(BulkEdits, ForeignAndDamagedTextIsRefusedWithANotice) {
  drawBox();
  press(ctrl(key('C')));
  const std::string copied = host.copiedText;
  for (const std::string& text : {std::string("%s \xff hello"), std::string(), copied.substr(0, copied.size() - 9)}) {
    editor.notice.reset();
    host.copiedText = text;
    press(ctrl(key('V')));
    ASSERT_TRUE(editor.notice && editor.notice->isProblem) << text;
  }
  EXPECT_EQ(undoSteps(), 1);
}

TEST_F(BulkEdits, AMarkIsRenamedInOneClipOrEverywhereAndAMergeIsAskedFor) {
  press(ctrlShift(key('A')));
  drawBox();
  press(Key::Enter);
  click("clip/jump");
  click("run/hurt 0");
  fill("mark name", "body");
  EXPECT_TRUE(seenBox("jump", 0, "body") && seenBox("idle", 0, "hurt"));
  click("clip/run");
  click("run/hurt 0");
  press(shift(Key::F2));
  enter("body");
  EXPECT_TRUE(seenBox("idle", 0, "hurt"));
  click("button/Merge");
  for (const char* clip : {"idle", "run", "jump", "walk_down", "walk_left"})
    EXPECT_THAT(marksOf(motionOf(clip)), ElementsAre(Mark{MarkKind::Box, "body"})) << clip;
  EXPECT_EQ(undoSteps(), 3);
  EXPECT_EQ(editor.selection().mark()->name, "body");
}

TEST_F(BulkEdits, OnArtThatFacesLeftThingsLandWhereThePointerIs) {
  click("button/Sheet");
  click("button/Left");
  click("clip/idle");
  EXPECT_TRUE(editor.playback().player().pose().flipX);
  drawBox();
  EXPECT_EQ(seenBox("idle", 0, "hit"), (RectF{1, -14, 5, 6}));
}

TEST_F(BulkEdits, AnAsepriteFileGetsOnePivotByADragOrAPreset) {
  namespace ase = support::ase;
  const Bitmap figure = support::figureSheet(1, 1);
  const std::vector<ase::Frame> frames{{{ase::layer(), ase::tags({{"a", 0, 0}, {"b", 1, 1}}), ase::cel({}, figure)}},
                                       {{ase::cel({}, figure)}}};
  support::writeText(folder / "hero.aseprite", ase::file({.size = {16, 16}}, frames));
  press(ctrl(key('W')));
  send(DroppedFiles{{folder / "hero.aseprite"}});
  const auto pivotOfB = [&] { return pivotOf(editor.project(), motionOf("b"), motionOf("b").frames[0]); };
  click("button/Sheet");
  drag(at("preview/pivot"), inPose(6, 12));
  EXPECT_EQ(pivotOfB(), (PointF{6, 12}));
  EXPECT_TRUE(editor.sheet()->pivot) << "the cells' own pivots are read anew with each revision";
  fill("Pivot X", "5");
  EXPECT_EQ(pivotOfB(), (PointF{5, 12}));
  click("button/pivot presets");
  click("item/Centre");
  EXPECT_EQ(pivotOfB(), (PointF{8, 8}));

  click("clip/a");
  fill("Pivot Y", "3");
  press(ctrl(key('P')));
  enter("pivot whole sheet");
  EXPECT_EQ(pivotOfB(), (PointF{8, 3}));
  EXPECT_FALSE(motionOf("a").pivot);
}

TEST_F(BulkEdits, AnglesEventValuesAndRootMotionChangeInAllSelectedClips) {
  editor.edit("Marks", [](Project& project) {
    for (const char* name : {"idle", "jump"}) {
      Frame& first = project.editMotion(project.findClip(name)->id)->frames[0];
      first.points = {{"hand", {4, 4}}};
      first.events = {"step"};
      first.move = {6, 0};
    }
    project.editMotion(project.findClip("jump")->id)->flipX = true;
    project.attachments["hand"] = project.findClip("run")->id;
  });
  click("clip/jump", {.ctrl = true});
  const std::size_t before = undoSteps();
  editor.perform(command("root.spread").run);
  EXPECT_EQ(motionOf("idle").frames[1].move.x, 3);
  EXPECT_EQ(motionOf("jump").frames[1].move.x, 3);
  editor.perform(command("root.clear").run);
  EXPECT_FALSE(hasRootMotion(motionOf("idle")) || hasRootMotion(motionOf("jump")));

  selectMark(editor, {MarkKind::Point, "hand"}, 0);
  settle();
  fill("angle", "30");
  click("button/Behind");
  EXPECT_EQ(motionOf("jump").frames[0].points[0], (FramePoint{"hand", {4, 4}, 30, true}));
  EXPECT_EQ(motionOf("idle").frames[0].points[0], (FramePoint{"hand", {4, 4}, -30, true})) << "its cell looks right";
  selectMark(editor, {MarkKind::Event, "step"}, 0);
  settle();
  fill("event value", "7");
  for (const char* name : {"idle", "jump"}) EXPECT_EQ(motionOf(name).frames[0].values.at(0).number, 7) << name;
  EXPECT_EQ(undoSteps(), before + 5);
}

TEST_F(BulkEdits, APingPongSaysWhyItPlaysForLongerThanItsTotal) {
  click("clip/run");
  EXPECT_THAT(host.shownText, testing::Not(HasSubstr("there and back")));
  editor.edit("Order", [](Project& project) {
    project.editMotion(project.findClip("run")->id)->playOrder = PlayOrder::PingPong;
  });
  fill("total time", "800");
  EXPECT_THAT(host.shownText, HasSubstr("It plays for 1200 ms there and back."));
}

}  // namespace
}  // namespace fb
