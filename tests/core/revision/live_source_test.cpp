// An Aseprite file that is saved again.
#include <gmock/gmock.h>

#include "edits/drawings.hpp"
#include "export/export.hpp"
#include "image/image_file.hpp"
#include "import/import.hpp"
#include "import/sheet_loading.hpp"
#include "revision/relink.hpp"
#include "support/test_files.hpp"
#include "support/test_sources.hpp"

namespace fb {
namespace {

namespace ase = support::ase;
using testing::ElementsAre;

class LiveSource : public testing::Test {
 protected:
  LiveSource() {
    saveInAseprite({"RR", "GG", "BB", "WW"}, {{"walk", 0, 2}, {"idle", 3, 3}});
    const Imported imported = importFiles(std::array{file}).value();
    project = withDrawings(imported.project, imported.pixels);
    project.editMotion(project.findClip("walk")->id)->frames[1].events = {"step"};
  }

  void saveInAseprite(const std::vector<std::string>& drawings, const std::vector<ase::Tag>& tags, int ms = 100) const {
    std::vector<ase::Frame> frames;
    frames.reserve(drawings.size());
    for (const std::string& drawing : drawings) frames.push_back({{ase::cel({}, drawing)}, ms});
    frames[0].chunks.insert(frames[0].chunks.begin(), {ase::layer(), ase::tags(tags)});
    support::writeText(file, ase::file({}, frames));
  }

  /// Each frame's pixels, and then its events.
  std::vector<std::string> shownBy(std::string_view clip) const {
    const BitmapRef pixels = loadSheetPixels(*project.sheets[0]).value();
    std::vector<std::string> shown;
    for (const Frame& frame : project.findClip(clip)->motion.frames) {
      shown.push_back(support::lettersOf(*pixels, cellRect(project, frame.cell).value()));
      for (const std::string& event : frame.events) shown.back() += ' ' + event;
    }
    return shown;
  }

  support::TempFolder folder;
  Path file = folder / "hero.aseprite";
  Project project;
};

TEST_F(LiveSource, AnInsertedFrameJoinsItsTagAndWhatWasAddedStaysOnItsFrame) {
  saveInAseprite({"RR", "RB", "GG", "BB", "WW"}, {{"walk", 0, 3}, {"idle", 4, 4}});
  ASSERT_TRUE(relinkProject(project));
  EXPECT_THAT(shownBy("walk"), ElementsAre("RR", "RB", "GG step", "BB"));
  EXPECT_THAT(shownBy("idle"), ElementsAre("WW"));
}

TEST_F(LiveSource, TagsAreRenamedAndAddedAndTimesFollow) {
  saveInAseprite({"RR", "GW", "BB", "WW", "WR"}, {{"run", 0, 2}, {"idle", 3, 3}, {"hurt", 4, 4}}, 60);
  ASSERT_TRUE(relinkProject(project));
  EXPECT_EQ(project.findClip("walk"), nullptr);
  EXPECT_THAT(shownBy("run"), ElementsAre("RR", "GW step", "BB"));
  EXPECT_THAT(shownBy("hurt"), ElementsAre("WR"));
  EXPECT_EQ(project.findClip("run")->motion.frames[0].duration, std::chrono::milliseconds(60));
}

TEST_F(LiveSource, ADeletedFrameLeavesItsTag) {
  saveInAseprite({"GG", "BB", "WW"}, {{"walk", 0, 1}, {"idle", 2, 2}});
  ASSERT_TRUE(relinkProject(project));
  EXPECT_THAT(shownBy("walk"), ElementsAre("GG step", "BB"));
}

TEST_F(LiveSource, AnExportFollowsWithoutBeingAsked) {
  saveInAseprite({"RR", "RB", "GG", "BB", "WW"}, {{"walk", 0, 3}, {"idle", 4, 4}});
  ASSERT_TRUE(exportProject(project, {.file = folder / "game/hero.json"}));
  const flipbook::Loaded exported = flipbook::load(folder / "game/hero.json");
  ASSERT_EQ(exported->clips[0].frames.size(), 4U);
  EXPECT_THAT(exported->clips[0].frames[2].events, ElementsAre("step"));
}

TEST_F(LiveSource, TimesThatAnAtlasGainsOverrideNoEdit) {
  support::writeText(folder / "a.png", encodePng(support::drawn("RG")));
  const auto saveAtlas = [&](const std::string& timing) {
    support::writeText(folder / "a.xml", R"(<TextureAtlas imagePath="a.png">)" + timing + R"(
        <SubTexture name="run0000" x="0" y="0" width="1" height="1"/>
        <SubTexture name="run0001" x="1" y="0" width="1" height="1"/></TextureAtlas>)");
  };
  saveAtlas("");
  project = importFiles(std::array{folder / "a.xml"}).value().project;
  project.clips[0].edit().motion.frames[0].duration = std::chrono::milliseconds(70);
  saveAtlas(R"(<Animation name="run" fps="20" loop="true"/>)");
  relinkProject(project).value();
  EXPECT_EQ(flipbook::toMilliseconds(project.clips[0]->motion.frames[0].duration), 70);
  EXPECT_EQ(flipbook::toMilliseconds(project.clips[0]->motion.frames[1].duration), 50);
}

}  // namespace
}  // namespace fb
