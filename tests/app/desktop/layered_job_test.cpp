// A layered character from a fresh start, with mouse and keyboard alone. Its actions are counted.
#include <gmock/gmock.h>

#include "app/desktop/real_window.hpp"
#include "storage/project_file.hpp"
#include "support/layered_art.hpp"

namespace fb {
namespace {

using support::RealWindow;

/// Waits until the playground shows the colour at that pixel of the character's cell.
bool playgroundShows(RealWindow& window, Point inCell, Rgba colour) {
  return RealWindow::waitUntil([&] {
    return window.pixel(window.at("playground/character", (inCell.x + 0.5) / support::layeredCell,
                                  (inCell.y + 0.5) / support::layeredCell)) == colour;
  });
}

std::vector<std::string> layersBackToFront(const Project& project, std::string_view clip) {
  std::vector<std::string> names;
  for (const LayerId id : layerOrderOf(*project.stack, *project.findClip(clip), nullptr))
    names.push_back(project.stack->findLayer(id)->name);
  return names;
}

TEST(LayeredJob, ABodyTwoHatsAndASwordThatGoesBehindTakeAtMostThirty) {
  const support::TempFolder folder;
  support::writeLayeredArt(folder / "knight");
  RealWindow window;
  window.key("ctrl+o");
  window.browseTo(folder / "knight");
  window.click("file/body.png");
  window.click("file/sword.png", "shift");
  window.click("button/Open");
  window.click("button/One layered character");

  window.click("button/They are directions…");
  window.key("Return");
  window.type("walk");
  window.key("Return");

  window.click("direction/up");
  window.click("button/order scope");
  window.click("item/facing up");
  window.drag(window.at("layer/sword"), window.at("layer/body", 0.5, 0.85));

  window.click("button/States");
  window.click("button/Top-down");
  EXPECT_TRUE(playgroundShows(window, support::whereHatSits, support::capColour));
  // Q comes at once, as it also stops the held key's repeats, which would keep a slow editor from naming its places.
  window.hold("Down");
  window.key("q");
  EXPECT_TRUE(playgroundShows(window, support::whereHatSits, support::helmetColour));
  EXPECT_TRUE(playgroundShows(window, support::whereSwordCrosses, support::bladeColour));
  window.click("part/cap");
  EXPECT_TRUE(playgroundShows(window, support::whereHatSits, support::capColour));
  window.letGo("Down");

  window.hold("Up");
  window.key("q");
  window.landmark("playing/walk");
  EXPECT_TRUE(playgroundShows(window, support::whereSwordCrosses, support::tunicColour));
  EXPECT_TRUE(playgroundShows(window, {7, support::whereSwordCrosses.y}, support::bladeColour));
  EXPECT_TRUE(playgroundShows(window, support::whereHatSits, support::helmetColour));
  window.letGo("Up");

  window.key("ctrl+s");
  window.chooseFile();
  const Path saved = folder / "knight" / "knight.flipbook";
  ASSERT_TRUE(RealWindow::waitUntil([&] { return exists(saved); }));
  std::cout << window.actions() << " actions\n";
  EXPECT_LE(window.actions(), 30);

  const Project project = loadProject(saved).value();
  EXPECT_THAT(layersBackToFront(project, "walk_down"), testing::ElementsAre("body", "hat", "sword"));
  EXPECT_THAT(layersBackToFront(project, "walk_up"), testing::ElementsAre("sword", "body", "hat"));
  const Layer& hat = *project.stack->findLayer("hat");
  EXPECT_THAT(hat.parts,
              testing::ElementsAre(testing::Field(&Part::name, "cap"), testing::Field(&Part::name, "helmet")));
  EXPECT_EQ(hat.worn, hat.parts.back().id);
}

}  // namespace
}  // namespace fb
