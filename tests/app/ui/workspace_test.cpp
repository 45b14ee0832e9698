// The layout at the smallest, the usual and a large size of window, measured with the real fonts.
#include <fmt/format.h>

#include "base/text.hpp"
#include "desktop/font_atlas.hpp"
#include "editor/commands/commands.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

constexpr std::array testedWindows{Size{1024, 600}, Size{1280, 720}, Size{2560, 1440}};

class Layout : public Headless {
 protected:
  Layout() {
    fonts_.load(1);
    ImGui::GetIO().Fonts->Build();
    ImGui::GetIO().Fonts->SetTexID(imgui::textureId(1));
  }

  void resize(Size size) {
    windowSize = size;
    settle();
  }
  void openSample(const std::string& file) { send(DroppedFiles{{support::sourceFile("samples/" + file)}}); }
  void run(std::string_view id) {
    editor.perform(command(id).run);
    settle();
  }
  RectF panel(const std::string& name) const { return app.landmarks().at("panel/" + name); }
  Landmarks ofKind(std::string_view kind) const {
    Landmarks found = app.landmarks();
    std::erase_if(found, [&](const auto& landmark) { return !landmark.first.starts_with(kind); });
    return found;
  }

  /// Lists the labels that are cut, and the controls that cross the side of a panel or each other.
  std::vector<std::string> faults() const {
    std::vector<std::string> found;
    for (const auto& [name, rect] : ofKind("cut/")) {
      if (!name.contains(".png")) found.push_back(name);  // The name of a file may be of any length.
    }
    Landmarks controls = ofKind("button/");
    controls.merge(ofKind("field/"));
    for (const auto& [name, rect] : controls) {
      for (const auto& [panelName, place] : ofKind("panel/")) {
        if (!contains(place, topLeft(rect))) continue;
        if (bottomRight(rect).x > bottomRight(place).x) found.push_back(fmt::format("{} leaves {}", name, panelName));
        for (const auto& [otherName, other] : controls) {
          if (name < otherName && other.y == rect.y && intersection(rect, other).w > 1)
            found.push_back(fmt::format("{} covers {}", name, otherName));
        }
      }
    }
    return found;
  }
  void expectNoFaults(std::string_view what) {
    for (const Size size : testedWindows) {
      resize(size);
      EXPECT_THAT(faults(), testing::IsEmpty()) << what << " at " << size.w << 'x' << size.h;
    }
    resize(testedWindows[1]);
  }

 private:
  FontAtlas fonts_;
};

TEST_F(Layout, NoLabelIsCutAndNoControlLeavesItsPanelOnANewSheet) {
  expectNoFaults("the first screen");
  openSample("platformer/hero.png");
  expectNoFaults("proposed clips");
  for (const char* tool : {"grid", "background", "freeCells", "region", "cut", "merge", "setAside", "pick"}) {
    run(std::string("tool.") + tool);
    expectNoFaults(tool);
  }
  click("row/0");
  click("row/1", {.shift = true});
  expectNoFaults("picked cells");
  press(Key::Escape);
  run("sheet.islands");
  expectNoFaults("free cells");
}

TEST_F(Layout, NoLabelIsCutAndNoControlLeavesItsPanelInTheSamples) {
  for (const char* sample : {"platformer/hero.flipbook", "knight/knight.flipbook"}) {
    SCOPED_TRACE(sample);
    run("file.close");
    if (editor.isModalOpen()) click("button/Don’t save");
    openSample(sample);
    expectNoFaults("a clip");
    for (const Size size : testedWindows) {
      resize(size);
      EXPECT_TRUE(shows("command/marks.event") && shows("button/Zoom the timeline in")) << size.w;
    }
    click("frame/1");
    expectNoFaults("a frame");
    run("values.add");
    press(Key::Escape);
    expectNoFaults("a value");
    run("marks.event");
    press(Key::Escape);
    expectNoFaults("an event");
    run("view.steps");
    expectNoFaults("the steps");
    run("select.clips");
    expectNoFaults("all clips");
    run("view.workspace");
    expectNoFaults("States");
  }
}

TEST_F(Layout, EightDirectionsFitTheNarrowestPreview) {
  openGrid(2, 8);
  press(ctrl(key('A')));
  press('T');
  press(Key::Enter);
  enter("walk");
  ASSERT_EQ(editor.project().clips.size(), 8U);
  expectNoFaults("eight directions");
  resize(testedWindows.front());
  EXPECT_TRUE(shows("command/view.allDirections"));
}

TEST_F(Layout, EveryMenuFitsTheSmallestWindow) {
  openSample("knight/knight.flipbook");
  resize(testedWindows.front());
  for (const char* menu : menuNames) {
    click(std::string("menu/") + menu);
    for (const Command& entry : commands()) {
      if (entry.menu != menu) continue;
      EXPECT_LT(at("item/" + std::string(entry.title), 0.5F, 1).y, windowSize.h) << entry.title;
    }
    press(Key::Escape);
  }
}

TEST_F(Layout, PanelsStayPutAsLanesAppear) {
  openGrid();
  const Landmarks before = ofKind("panel/");
  makeRowClip(0, "idle");
  for (const char* name : {"a", "b", "c", "d", "e"}) {
    press('E');
    enter(name);
    EXPECT_EQ(ofKind("panel/"), before);
  }
  EXPECT_EQ(ofKind("lane/").size(), 5U);
}

TEST_F(Layout, APanelGrowsWithTheWindowAlsoAfterItsSplitterWasMoved) {
  openGrid();
  const float usual = panel("preview").w;
  drag(at("splitter/preview"), at("splitter/preview") - PointF{40, 0});
  EXPECT_NEAR(panel("preview").w, usual + 40, 1);
  resize({2560, 1440});
  EXPECT_GT(panel("preview").w, 2560 / 3);
  press(Key::Tab);
  EXPECT_GT(panel("playground").w, 2560 / 3);
}

TEST_F(Layout, ASizeFromVersion1SettingsHoldsUntilItsSplitterIsUsed) {
  editor.settings().splitters = {{"timeline", 250}};
  openGrid();
  for (const Size size : testedWindows) {
    resize(size);
    EXPECT_EQ(panel("timeline").h, 250);
  }
  drag(at("splitter/timeline"), at("splitter/timeline") - PointF{0, 30});
  EXPECT_NEAR(panel("timeline").h, 280, 1);
}

TEST_F(Layout, TheTimelineOfStatesIsDraggedOpenInALowWindow) {
  openGrid();
  press(Key::Tab);
  EXPECT_FALSE(shows("panel/timeline"));
  drag(at("splitter/timeline in States"), at("splitter/timeline in States") - PointF{0, 180});
  EXPECT_NEAR(panel("timeline").h, 180, 1);
}

TEST_F(Layout, OnePlainSheetShowsNoLayersValuesOrRegions) {
  const auto expectNone = [&] {
    for (const char* word : {"layer", "value", "region", " part"})
      EXPECT_THAT(lowerAscii(host.shownText), testing::Not(HasSubstr(word)));
    EXPECT_FALSE(shows("command/tool.region"));
  };
  openGrid();
  expectNone();
  makeRowClip(0, "idle");
  expectNone();
  click("frame/1");
  expectNone();

  click("button/More tools");
  click("item/Detect cells in a region");
  EXPECT_EQ(editor.view().tool, SheetTool::Region);
}

TEST_F(Layout, TheSheetOfShortcutsHasRoomForThemAll) {
  press(Key::F1);
  for (const Command& each : commands()) {
    if (each.menu.empty() || each.shortcut.key == Key::None) continue;
    EXPECT_LT(at("shortcut/" + std::string(each.id), 1).x, 1240) << each.id;
  }
}

}  // namespace
}  // namespace fb
