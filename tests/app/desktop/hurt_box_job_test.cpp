// One hurt box on every frame of eight clips, in the real window, with its actions counted.
#include <gmock/gmock.h>

#include "app/desktop/real_window.hpp"
#include "storage/project_file.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

void saveEightClips(const Path& file) {
  support::Drawn drawn(support::figureSheet(4, 8));
  drawn.project.editSheet(drawn.sheet)->image =
      support::writeSheet(file.parent_path() / "hero.png", *drawn.pixels.at(drawn.sheet));
  for (int first = 0; const char* name : {"idle", "run", "jump", "fall", "land", "attack", "flinch", "die"}) {
    drawn.clip(name, {first, first + 1, first + 2, first + 3});
    first += 4;
  }
  ASSERT_TRUE(saveProject(drawn.project, file));
}

TEST(HurtBoxJob, OneBoxOnEveryFrameOfEightClipsTakesAtMostSixActions) {
  const support::TempFolder folder;
  const Path file = folder / "hero.flipbook";
  saveEightClips(file);
  const std::string before = support::readText(file);

  support::RealWindow window({.files = {file}});
  window.click("button/Select all clips");
  window.click("command/marks.box");
  window.drag(window.at("preview/pose", 0.25, 0.25), window.at("preview/pose", 0.75, 0.875));
  window.landmark("field/mark name");
  window.type("hurt");
  window.key("Return");
  window.key("ctrl+s");
  std::cout << window.actions() << " actions\n";
  EXPECT_LE(window.actions(), 6);

  ASSERT_TRUE(support::RealWindow::waitUntil([&] { return support::readText(file) != before; }));
  const Project saved = loadProject(file).value();
  ASSERT_EQ(saved.clips.size(), 8);
  for (const Shared<Clip>& clip : saved.clips) {
    ASSERT_EQ(clip->motion.frames.size(), 4);
    for (const Frame& frame : clip->motion.frames)
      EXPECT_THAT(frame.boxes, testing::ElementsAre(flipbook::Box{"hurt", {4, 4, 8, 10}})) << clip->name;
  }
}

}  // namespace
}  // namespace fb
