// `export --watch`, with its pauses left out.
#include "edits/machine_edits.hpp"
#include "support/test_cast.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class ExportWatching : public support::Cast {
 protected:
  /// Each step sees what was printed since the one before, and is followed by enough pauses for all to come to rest.
  void watch(std::vector<std::string> args, const std::vector<std::function<void()>>& steps) {
    constexpr std::size_t pausesPerStep = 8;
    std::size_t pauses = 0;
    host.wait = [&](std::chrono::milliseconds) {
      const std::size_t step = pauses / pausesPerStep;
      if (pauses++ % pausesPerStep != 0) return true;
      SCOPED_TRACE(step);
      takeOutput();
      steps.at(step)();
      return step + 1 < steps.size();
    };
    args.insert(args.begin(), {"export", "--watch"});
    EXPECT_EQ(run(args), 0);
    EXPECT_EQ(pauses, ((steps.size() - 1) * pausesPerStep) + 1);
  }

  Project bat = make("art/bat", 1), imp = make("art/imp", 2);
};

TEST_F(ExportWatching, ExportsOnlyWhatChangedOrAppeared) {
  host.cacheFolder.clear();
  game = at("art/game");
  watch({art, "-o", game, "--force"},
        {[&] { EXPECT_EQ(out, "art/game/bat.json\nart/game/bat.png\nart/game/imp.json\nart/game/imp.png\n"); },
         [&] {
           EXPECT_EQ(out + err, "") << "its own files are no change";
           repaint("art/imp", 3);
         },
         [&] {
           EXPECT_EQ(out, "art/game/imp.json\nart/game/imp.png\n");
           make("art/new/deep/orc", 4);
         },
         [&] {
           EXPECT_EQ(out, "art/game/orc.json\nart/game/orc.png\n");
           EXPECT_EQ(err, "watching 3 projects; Ctrl+C stops\n");
         }});
}

TEST_F(ExportWatching, SurvivesHalfWrittenAndMissingFiles) {
  const std::string text = support::readText(at("art/bat.flipbook"));
  watch({at("art/bat.flipbook"), "-o", at("game/bat.json")},
        {[&] { support::writeText(at("art/bat.flipbook"), text.substr(0, 40)); },
         [&] { EXPECT_THAT(err, HasSubstr("art/bat.flipbook: line")); },
         [&] {
           EXPECT_EQ(err, "") << "an error is told once";
           support::writeText(at("art/bat.flipbook"), text);
           std::filesystem::remove(at("art/bat.png"));
         },
         [&] {
           EXPECT_THAT(err, HasSubstr("art/bat.png: no such file"));
           repaint("art/bat", 5);
         },
         [&] { EXPECT_TRUE(shows("bat", bat)); }});
}

TEST_F(ExportWatching, FollowsTheMachineOfAnotherProjectIntoASharedAtlas) {
  Project leader = make("far/leader", 3);
  bat.machineFrom = at("far/leader.flipbook");
  save(bat, "art/bat");
  watch({art, "-o", game, "--atlas", "cast"}, {[&] {
                                                 addState(leader, leader.findClip("hit")->id, {});
                                                 save(leader, "far/leader");
                                               },
                                               [&] {
                                                 EXPECT_EQ(flipbook::load(at("game/bat.json"))->machine.states.size(),
                                                           1U);
                                                 repaint("art/imp", 4);
                                               },
                                               [&] { EXPECT_TRUE(shows("imp", imp) && shows("bat", bat)); }});
}

}  // namespace
}  // namespace fb
