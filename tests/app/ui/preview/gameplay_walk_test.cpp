// A random walk that keeps coming back to values, root motion, the ghost and points' angles. They take several steps in
// a row, which chance alone would seldom do.
#include <random>
#include <set>

#include "editor/actions/undo_actions.hpp"
#include "editor/commands/commands.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class GameplayWalk : public Headless, public testing::WithParamInterface<std::string> {
 protected:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  std::optional<PointF> anyOf(std::string_view prefix) {
    std::vector<std::string> names;
    for (const auto& [name, rect] : app.landmarks()) {
      if (name.starts_with(prefix)) names.push_back(name);
    }
    return names.empty() ? std::nullopt : std::optional(at(names[below(names.size())]));
  }
  void clickAny(std::string_view prefix, Modifiers held = {}) {
    if (const auto where = anyOf(prefix)) click(*where, held);
  }
  void dragAny(std::string_view prefix) {
    const auto from = anyOf(prefix);
    if (!from) return;
    grab(*from, *from + toFloat(Point{below(160) - 80, below(80) - 40}));
    if (below(5) == 0) press(Key::Escape);
    release();
  }
  void typeIntoAny(std::string_view prefix) {
    static constexpr std::array texts{"0", "7", "-3.5", "1e9", "grass", "%s##x"};
    if (!anyOf(prefix)) return;
    clickAny(prefix);
    enter(texts[below(texts.size())]);
  }
  void runIfEnabled(std::string_view id) {
    if (command(id).isEnabled(editor)) editor.perform(command(id).run);
    settle();
  }

  void takeAStep() {
    static constexpr std::array others{"root.propose",  "root.spread",      "root.allDirections", "root.clear",
                                       "frames.delete", "frames.duplicate", "frames.reverse",     "mirror.x",
                                       "loop.set",      "clip.loop",        "view.travelling",    "ghost.inStep",
                                       "edit.undo",     "play.toggle",      "clip.next",          "clip.delete"};
    switch (below(10)) {
      case 0:
        if (!shows("steps/pose")) runIfEnabled("view.steps");
        dragAny("step");
        break;
      case 1:
        runIfEnabled("marks.point");
        clickAny("preview/pose");
        dragAny("angle/");
        break;
      case 2:
        runIfEnabled("values.add");
        typeIntoAny("value");
        break;
      case 3:
        clickAny("button/ghost");
        clickAny("item/");
        break;
      case 4: typeIntoAny(below(2) == 0 ? "field/Travel" : "field/Move"); break;
      case 5: clickAny("frame/", {.shift = below(2) == 0}); break;
      default: runIfEnabled(others[below(others.size())]);
    }
    frame(std::chrono::milliseconds(below(300)));
    for (const auto& step : editor.document().history().steps()) reached.insert(step.name);
    if (anyOf("ghost/")) reached.insert("ghost");
  }

  std::set<std::string> reached;

 private:
  std::mt19937 random_{1};
};

TEST_P(GameplayWalk, KeepsTheProjectSoundAndUndoesToTheFirstBytes) {
  const Path sample = support::sourceFile("samples") / GetParam();
  std::filesystem::copy(sample.parent_path(), folder.path());
  send(DroppedFiles{{folder / sample.filename()}});
  if (editor.showsPlayground()) press(Key::Tab);
  const std::string first = projectText();
  for (int step = 0; step < 70; ++step) {
    takeAStep();
    const auto valid = validate(editor.project());
    ASSERT_TRUE(valid) << "step " << step << ": " << describe(valid.error());
  }
  EXPECT_THAT(reached,
              testing::IsSupersetOf({"Change root motion", "Turn point", "Add value", "Change value", "ghost"}));
  const auto reread = projectFromText(projectText(), folder / "test.flipbook");
  ASSERT_TRUE(reread) << describe(reread.error());
  EXPECT_EQ(projectToText(*reread, folder / "test.flipbook"), projectText());
  editor.perform([](Editor& e) { goToStep(e, 0); });
  EXPECT_EQ(projectText(), first);
}

INSTANTIATE_TEST_SUITE_P(Samples, GameplayWalk, testing::Values("platformer/hero.flipbook", "topdown/ranger.flipbook"));

}  // namespace
}  // namespace fb
