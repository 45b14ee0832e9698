#include <fmt/format.h>

#include <bit>

#include "editor/actions/layer_order_actions.hpp"
#include "edits/layer_edits.hpp"
#include "support/headless.hpp"
#include "support/layered_art.hpp"

namespace fb {
namespace {

class Layering : public Headless {
 protected:
  void openKnight() {
    send(DroppedFiles{{art[3], art[1], art[2], art[0]}});
    press(Key::Enter);
  }
  void openWalkingKnight() {
    openKnight();
    click("button/They are directions…");
    press(Key::Enter);
    enter("walk");
    click("direction/down");
  }
  void chooseScope(const std::string& scope) {
    click("button/order scope");
    click("item/" + scope);
  }
  void dragBelow(const std::string& moved, const std::string& other) {
    drag(at("layer/" + moved), at("layer/" + other, 0.5F, 0.85F));
  }
  void awaitLandmark(const std::string& name) {
    for (int tries = 0; tries < 20'000 && !shows(name); ++tries) frame({});
  }

  /// Each layer and its part, from the top of the list down.
  std::string outfit() const {
    std::string text;
    for (const LayerId id : shownLayerOrder(editor)) {
      const Layer& layer = *editor.project().stack->findLayer(id);
      const Part* part = editor.project().stack->findPart(layer.worn);
      text.insert(0, fmt::format("{}/{}{}", layer.name, part ? part->name : "", text.empty() ? "" : " "));
    }
    return text;
  }

  /// Returns the colour of the topmost picture that ImGui was given to draw at that point of the screen.
  Rgba drawnAt(PointF place) const {
    std::map<std::uintptr_t, BitmapRef> bitmaps;
    const auto note = [&](const SheetPixels& sheets) {
      for (const auto& [id, bitmap] : sheets) bitmaps[reinterpret_cast<std::uintptr_t>(bitmap.get())] = bitmap;
    };
    note(editor.session().shownPixels());
    for (const auto& [part, sheets] : editor.session().shownParts()) note(sheets);
    Rgba top{};
    for (const ImDrawList* list : imgui::listsOf(*ImGui::GetDrawData())) {
      for (const ImDrawCmd& call : list->CmdBuffer) {
        const auto found = bitmaps.find(std::bit_cast<std::uintptr_t>(call.GetTexID()));
        for (unsigned i = 0; found != bitmaps.end() && i < call.ElemCount; i += 6) {
          const Rgba shade = colourOfQuad(&list->VtxBuffer[call.VtxOffset + list->IdxBuffer[call.IdxOffset + i]],
                                          *found->second, place);
          if (shade.a != 0) top = shade;
        }
      }
    }
    return top;
  }
  Rgba previewAt(Point inCell) const {
    return drawnAt(
        at("preview/pose", (inCell.x + 0.5F) / support::layeredCell, (inCell.y + 0.5F) / support::layeredCell));
  }
  Rgba sheetAt(int row, Point inCell) const {
    return drawnAt(pixel(inCell.x + 0.5F, (row * support::layeredCell) + inCell.y + 0.5F));
  }

  std::vector<Path> art = support::writeLayeredArt(folder / "knight");

 private:
  /// The corners run clockwise from the top left, and may be turned.
  static Rgba colourOfQuad(const ImDrawVert* corners, const Bitmap& bitmap, PointF place) {
    const auto along = [&](int corner) {
      const PointF edge = point(corners[corner].pos) - point(corners[0].pos), arm = place - point(corners[0].pos);
      return ((edge.x * arm.x) + (edge.y * arm.y)) / ((edge.x * edge.x) + (edge.y * edge.y));
    };
    if (!contains(RectF{0, 0, 1, 1}, PointF{along(1), along(3)})) return {};
    return bitmap.at(static_cast<int>(std::lerp(corners[0].uv.x, corners[2].uv.x, along(1)) * bitmap.width()),
                     static_cast<int>(std::lerp(corners[0].uv.y, corners[2].uv.y, along(3)) * bitmap.height()));
  }
};

TEST_F(Layering, SheetsDroppedTogetherAreOfferedAsOneCharacterWithTheFullestAsItsBody) {
  std::filesystem::rename(art[0], folder / "knight" / "zed.png");
  art[0] = folder / "knight" / "zed.png";
  openKnight();
  EXPECT_EQ(outfit(), "sword/sword hat/cap body/zed");
  EXPECT_EQ(editor.project().sheets.size(), 1U);
  EXPECT_EQ(previewAt(support::whereHatSits), support::capColour) << "in a proposed clip";

  press(ctrl(key('W')));
  send(DroppedFiles{art});
  click("button/Separate sheets");
  EXPECT_EQ(editor.project().sheets.size(), 4U);
  EXPECT_FALSE(shows("panel/layers"));
}

TEST_F(Layering, AFolderOfPartsIsOfferedTooButStripsOfOneSizeAreNot) {
  send(DroppedFiles{{folder / "knight"}});
  press(Key::Enter);
  EXPECT_EQ(outfit(), "sword/sword hat/cap body/body");
  press(ctrl(key('W')));
  send(DroppedFiles{{support::writeSheet(folder / "idle.png", support::bodySheet()),
                     support::writeSheet(folder / "sword_attack.png", support::bodySheet())}});
  EXPECT_EQ(editor.project().sheets.size(), 2U);
}

TEST_F(Layering, APlainPartJoinsWithoutAQuestionAndOneThatDoesNotFitIsNamed) {
  send(DroppedFiles{{art[0]}});
  EXPECT_FALSE(shows("panel/layers"));
  send(DroppedFiles{{art[1]}});
  EXPECT_EQ(outfit(), "hat/cap body/body");
  send(DroppedFiles{{art[2], support::writeSheet(folder / "hat_tiny.png", support::figureSheet(2, 1))}});
  EXPECT_THAT(std::get<Question>(editor.dialog).text, testing::AllOf(HasSubstr("hat_tiny.png"), HasSubstr("32x16")));
  press(Key::Enter);
  EXPECT_EQ(outfit(), "hat/helmet body/body");

  press(ctrl(key('O')));
  enter(utf8(art[3]));
  EXPECT_EQ(outfit(), "sword/sword hat/helmet body/body");
  EXPECT_EQ(undoSteps(), 3U);
}

TEST_F(Layering, ASmallFigureWithoutATellingNameIsAskedAboutUntilThereAreLayers) {
  const Path slime = support::writeSheet(folder / "slime.png", support::partSheet({12, 22, 8, 8}, support::capColour));
  send(DroppedFiles{{art[0]}});
  send(DroppedFiles{{slime}});
  EXPECT_TRUE(shows("button/Start a new project"));
  press(Key::Enter);
  EXPECT_EQ(outfit(), "slime/slime body/body");
  send(DroppedFiles{
      {support::writeSheet(folder / "lantern.png", support::partSheet({4, 9, 4, 6}, support::capColour))}});
  EXPECT_EQ(outfit(), "lantern/lantern slime/slime body/body");
}

TEST_F(Layering, AnotherBodyIsAskedAboutAndCanBeAPartOrASkin) {
  openKnight();
  Bitmap dark = support::bodySheet();
  for (Rgba& shade : dark.pixels()) shade.b = 0;
  const Path file = support::writeSheet(folder / "knight" / "body_dark.png", dark);
  send(DroppedFiles{{file}});
  EXPECT_TRUE(shows("button/Add as a skin") && shows("button/Add as a sheet"));
  click("button/Add as a part");
  EXPECT_EQ(outfit(), "sword/sword hat/cap body/dark");
}

TEST_F(Layering, TheFirstPartIsAddedFromTheSheetMenuAndTheNextToAChosenLayer) {
  send(DroppedFiles{{art[0]}});
  click("menu/Sheet");
  click("item/Add part…");
  enter("hat_cap.png");
  click("command/layer.addPart");
  enter("sword.png");
  EXPECT_EQ(outfit(), "hat/sword body/body");
}

TEST_F(Layering, TheEyeHidesAndBringsBackThePartAndWearingKeepsTheTime) {
  openWalkingKnight();
  pass(std::chrono::milliseconds(150));
  const Flicks time = editor.playback().player().time();
  click("part/helmet");
  EXPECT_EQ(previewAt(support::whereHatSits), support::helmetColour);
  EXPECT_GE(editor.playback().player().time(), time);
  click("eye/hat");
  EXPECT_EQ(previewAt(support::whereHatSits), support::faceColour);
  click("eye/hat");
  EXPECT_EQ(sheetAt(1, support::whereHatSits), support::helmetColour);
  press('Z');
  EXPECT_EQ(previewAt(support::whereHatSits), support::capColour);
}

TEST_F(Layering, AnOrderFacingUpShowsInThePreviewAndTheSheetAndIsReset) {
  openWalkingKnight();
  click("button/Up");
  chooseScope("facing up");
  dragBelow("sword", "body");
  EXPECT_THAT(host.shownText, HasSubstr("Own order facing up"));
  EXPECT_GT(at("layer/sword").y, at("layer/body").y);
  EXPECT_EQ(previewAt(support::whereSwordCrosses), support::tunicColour);
  EXPECT_EQ(sheetAt(3, support::whereSwordCrosses), support::tunicColour);
  EXPECT_EQ(sheetAt(0, support::whereSwordCrosses), support::bladeColour);

  click("button/Down");
  EXPECT_EQ(previewAt(support::whereSwordCrosses), support::bladeColour);
  click("button/own orders");
  click("item/Show the order facing up");
  click("command/order.reset");
  EXPECT_EQ(editor.clip()->name, "walk_up");
  EXPECT_EQ(previewAt(support::whereSwordCrosses), support::bladeColour);
  EXPECT_FALSE(shows("button/own orders"));
}

TEST_F(Layering, SelectedFramesGetAnOrderOfTheirOwn) {
  openWalkingKnight();
  click("frame/1");
  click("frame/2", {.shift = true});
  chooseScope("on 2 frames");
  dragBelow("sword", "body");
  std::vector<bool> own;
  for (const Frame& each : editor.motion()->frames) own.push_back(!each.layerOrder.empty());
  EXPECT_THAT(own, ElementsAre(false, true, true, false));
  EXPECT_EQ(outfit(), "hat/cap body/body sword/sword");
  click("frame/0");
  EXPECT_EQ(outfit(), "sword/sword hat/cap body/body");
}

TEST_F(Layering, KeysActOnWhatWasClickedInTheListAndTheLastLayerLeavesAPlainCharacter) {
  openWalkingKnight();
  click("layer/hat");
  press(Key::F2);
  enter("%s##head");
  click("part/helmet");
  press(Key::F2);
  enter("pot");
  EXPECT_EQ(outfit(), "sword/sword %s##head/pot body/body");
  drag(at("part/pot"), at("layer/sword"));
  EXPECT_EQ(outfit(), "sword/pot %s##head/cap body/body");
  press(Key::Delete);
  EXPECT_EQ(outfit(), "sword/sword %s##head/cap body/body");
  for (const char* layer : {"layer/sword", "layer/%s##head"}) {
    click(layer);
    press(Key::Delete);
  }
  EXPECT_FALSE(shows("panel/layers"));
  EXPECT_EQ(editor.project().clips.size(), 4U);
  EXPECT_EQ(previewAt(support::whereHatSits), support::faceColour);
}

TEST_F(Layering, ACopyOfAPartIsRecolouredAndASkinRecoloursEveryPart) {
  openWalkingKnight();
  click("button/More for this part");
  click("item/Duplicate the part, to recolour it");
  awaitLandmark("swatch/DC323C");
  settle();
  click("swatch/DC323C");
  fill("colour", "10A030");
  press(Key::Escape);
  EXPECT_EQ(previewAt(support::whereHatSits), (Rgba{16, 160, 48, 255}));
  click("part/cap");
  EXPECT_EQ(previewAt(support::whereHatSits), support::capColour);

  editor.edit("Skin", [](Project& project) {
    project.skins.push_back({"pale", {}, {{support::capColour, support::faceColour}}});
  });
  press('K');
  EXPECT_EQ(previewAt({support::whereHatSits.x, 4}), support::faceColour);
}

TEST_F(Layering, ACellInWhichOnlyAPartHasInkIsPicked) {
  Bitmap body = support::bodySheet();
  body.fill({96, 96, 32, 32}, {});
  support::writeSheet(art[0], body);
  openKnight();
  click("row/3");
  EXPECT_EQ(editor.selection().cells.size(), 4U);
  EXPECT_EQ(previewAt(support::whereHatSits), support::capColour);
}

TEST_F(Layering, APartWhoseFileIsGoneIsNamedAndCanBeGivenAnother) {
  openWalkingKnight();
  std::filesystem::rename(art[2], folder / "moved.png");
  click("part/helmet");
  EXPECT_THAT(editor.notice.value().text, HasSubstr("hat_helmet.png"));
  EXPECT_EQ(previewAt(support::whereHatSits), support::faceColour);
  click("button/More for this part");
  click("item/Replace the part's image…");
  enter(utf8(folder / "moved.png"));
  EXPECT_EQ(previewAt(support::whereHatSits), support::helmetColour);
}

TEST_F(Layering, ARepaintedPartShowsByItself) {
  openWalkingKnight();
  EXPECT_FALSE(editor.project().stack->findLayer("hat")->parts[0].art.begin()->second.seen->prints.empty());
  std::filesystem::remove(art[1]);
  support::writeSheet(art[1], support::partSheet({10, 4, 12, 5}, support::tunicColour));
  pass(std::chrono::milliseconds(1000));
  settle();
  EXPECT_EQ(previewAt(support::whereHatSits), support::tunicColour);
}

TEST_F(Layering, AHeldClipIsTurnedAboutItsPointAndCanGoBehind) {
  send(DroppedFiles{{art[0]}});
  makeRowClip(0, "stand");
  Bitmap staff({8, 20});
  staff.fill({3, 0, 2, 20}, support::bladeColour);
  const auto hold = [&](float angle, bool behind) {
    editor.edit("Hold", [&](Project& project) {
      for (Frame& each : project.clips[0].edit().motion.frames) each.points = {{"hand", {16, 19.5F}, angle, behind}};
    });
    settle();
  };
  const auto addStaff = [&](Project& project) {
    project.sheets.emplace_back(Sheet{.id = SheetId{77},
                                      .image = support::writeSheet(folder / "staff.png", staff),
                                      .size = {8, 20},
                                      .grid = Grid{.cell = {8, 20}}});
    project.clips.emplace_back(
        Clip{.id = ClipId{77}, .name = "staff", .motion = {{{.id = FrameId{1}, .cell = {SheetId{77}}}}}});
    project.attachments["hand"] = ClipId{77};
  };
  editor.edit("Add a staff", addStaff, {{SheetId{77}, std::make_shared<const Bitmap>(staff.clone())}});
  hold(0, false);
  EXPECT_EQ(previewAt({16, 8}), support::bladeColour);
  hold(90, false);
  EXPECT_EQ(previewAt({16, 8}), support::faceColour);
  EXPECT_EQ(previewAt({20, 19}), support::bladeColour);
  hold(90, true);
  EXPECT_EQ(previewAt({20, 19}), support::tunicColour);
  EXPECT_EQ(previewAt({28, 19}), support::bladeColour);
}

TEST_F(Layering, TheHatChangesByKeyAndMouseWhileTheCharacterWalksOn) {
  openWalkingKnight();
  click("button/States");
  click("button/Top-down");
  send(KeyChange{.key = Key::Right, .place = Key::Right, .down = true});
  pass(std::chrono::milliseconds(200));
  for (const bool byKey : {true, false}) {
    const float x = editor.playground().stage().characters[0].at.x;
    const std::size_t moments = editor.playground().recording().moments().size();
    if (byKey)
      press('Q');
    else
      click("part/cap");
    pass(std::chrono::milliseconds(100));
    EXPECT_EQ(drawnAt(at("playground/character", 0.5F, 6.5F / 32)), byKey ? support::helmetColour : support::capColour);
    EXPECT_GT(editor.playground().stage().characters[0].at.x, x);
    EXPECT_GT(editor.playground().recording().moments().size(), moments);
  }
}

TEST_F(Layering, FifteenLayersOfFiftyPartsAreAllInReachAndOnlyTheWornAreLoaded) {
  openWalkingKnight();
  editor.edit("Add many", [&](Project& project) {
    for (int number = 0; number < 12 * 50; ++number) {
      addPart(project, fmt::format("gear{}", number / 50),
              {.name = fmt::format("item{}", number), .art = {{project.sheets[0]->id, {art[1]}}}});
    }
  });
  settle();
  EXPECT_EQ(editor.session().shownParts().size(), 15U);
  EXPECT_LT(at("button/Zoom the timeline in", 1).x, 1280);
  EXPECT_TRUE(shows("layer/gear11") && shows("layer/gear6") && shows("part/item557"));
  click("command/parts.find");
  enter("item49 gear0");
  EXPECT_TRUE(shows("layer/gear0") && shows("part/item49"));

  grab(at("layer/gear0"), PointF{at("layer/gear0").x, at("button/order scope", 0, 1).y + 6});
  pass(std::chrono::milliseconds(1500));
  send(MouseMove{at("layer/gear11", 0.5F, 0.2F)});
  release();
  EXPECT_THAT(outfit(), testing::StartsWith("gear0/item49 gear11"));
}

}  // namespace
}  // namespace fb
