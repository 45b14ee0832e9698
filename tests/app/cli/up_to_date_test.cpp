// What `export` and `check` skip, and what they must not.
#include "edits/layer_edits.hpp"
#include "edits/machine_edits.hpp"
#include "support/test_cast.hpp"

namespace fb {
namespace {

using testing::HasSubstr;
using testing::Not;

class UpToDate : public support::Cast {
 protected:
  /// Only an export that is really made shows progress.
  bool exportWorks(std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"export", at("art/bat.flipbook"), "-o", file});
    EXPECT_EQ(run(more, true), 0) << err;
    return err.contains("Exporting");
  }

  /// Changes one byte, and keeps the size and the time.
  static void editQuietly(const Path& path, const std::string& from, const std::string& to) {
    const auto time = last_write_time(path);
    std::string text = support::readText(path);
    support::writeText(path, text.replace(text.find(from), from.size(), to));
    last_write_time(path, time);
  }

  Project bat = make("art/bat", 1);
  std::string file = at("game/bat.json");
};

TEST_F(UpToDate, AnExportIsSkippedAndStillListsItsFilesAndNotes) {
  addClip(bat, "none", {});
  save(bat, "art/bat");
  for (const std::string name : {"bat.json", "bat.gif", "bat.apng"}) {
    file = at("game/" + name);
    ASSERT_TRUE(exportWorks());
    const std::string listed = out;
    const auto before = gameFiles();
    repaint("art/bat", 1);
    EXPECT_FALSE(exportWorks());
    EXPECT_EQ(out, listed);
    EXPECT_THAT(err, HasSubstr("game/" + name + ": clip \"none\" has no frames"));
    EXPECT_THAT(err, testing::EndsWith("game/" + name + ": is up to date\n"));
    EXPECT_EQ(gameFiles(), before);
    EXPECT_TRUE(exportWorks({"--force"}));
    EXPECT_NE(gameFiles(), before);
  }
}

TEST_F(UpToDate, AClashIsToldOnce) {
  support::writeText(at("game/bat.png"), "mine");
  exportWorks();
  EXPECT_THAT(err, HasSubstr("left alone"));
  exportWorks();
  EXPECT_EQ(err, "game/bat.json: is up to date\n");
}

TEST_F(UpToDate, EveryInputAndOutputCounts) {
  Project leader = make("art/leader", 2), middle = make("art/middle", 3);
  addState(leader, leader.findClip("run")->id, {});
  save(leader, "art/leader");
  middle.machineFrom = at("art/leader.flipbook");
  save(middle, "art/middle");
  bat.machineFrom = at("art/middle.flipbook");
  const SheetId sheet = bat.sheets[0]->id;
  repaint("art/skin", 4);
  repaint("art/hat", 5);
  bat.skins = {{"red", {{sheet, at("art/skin.png")}}}};
  startLayers(bat);
  addPart(bat, "hat", {.name = "cap", .art = {{sheet, {at("art/hat.png")}}}});
  save(bat, "art/bat");
  ASSERT_TRUE(exportWorks({"--pack"}));

  const std::vector<std::function<void()>> changes{[&] { repaint("art/bat", 6); },
                                                   [&] { repaint("art/skin", 7); },
                                                   [&] { repaint("art/hat", 8); },
                                                   [&] { editQuietly(at("art/bat.flipbook"), "\"hit\"", "\"hot\""); },
                                                   [&] {
                                                     addState(leader, leader.findClip("run")->id, {});
                                                     save(leader, "art/leader");
                                                   },
                                                   [&] { editQuietly(file, "\"run\"", "\"ran\""); },
                                                   [&] { std::filesystem::remove(at("game/bat.png")); },
                                                   [&] { support::writeText(at("game/bat.png"), "painted over"); }};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    SCOPED_TRACE(i);
    EXPECT_FALSE(exportWorks({"--pack"}));
    changes[i]();
    EXPECT_TRUE(exportWorks({"--pack"}));
    EXPECT_THAT(err, Not(HasSubstr("up to date")));
  }
  EXPECT_TRUE(exportWorks({"--padding", "2"}));
  EXPECT_TRUE(exportWorks({"--padding", "2", "--wear", "hat="}));
}

TEST_F(UpToDate, APageThatAnAtlasHasComeToNameCounts) {
  support::writeText(at("art/atlas.json"), R"({"frames": [{"filename": "run 0", "frame": {"x": 0, "y": 0, "w": 16,
                                               "h": 16}}], "meta": {"image": "bat.png"}})");
  ASSERT_EQ(run({"new", at("art/atlas.json"), "-o", at("art/bat.flipbook")}), 0) << err;
  repaint("art/new", 1);
  editQuietly(at("art/atlas.json"), "bat.png", "new.png");
  exportWorks();
  EXPECT_FALSE(exportWorks());
  repaint("art/new", 2);
  EXPECT_TRUE(exportWorks());
}

TEST_F(UpToDate, WithoutAGoodCacheTheWorkIsDoneAndNoFileIsTouched) {
  exportWorks();
  const auto before = gameFiles();
  const Path entry = std::filesystem::directory_iterator(cache.path())->path();
  const std::string good = support::readText(entry);
  for (const std::string& damaged : {std::string(), good.substr(0, good.size() / 2), good + "1:x", "9" + good,
                                     std::string(good).replace(good.find("bat.png"), 1, "c")}) {
    support::writeText(entry, damaged);
    EXPECT_TRUE(exportWorks());
  }
  host.cacheFolder = entry / "below a file";
  EXPECT_TRUE(exportWorks());
  EXPECT_THAT(err, testing::EndsWith("\rgame/bat.json: is up to date\n"));
  EXPECT_EQ(gameFiles(), before);
}

TEST_F(UpToDate, CheckReportsTheSameUntilSomethingChanges) {
  addClip(bat, "none", {});
  save(bat, "art/bat");
  ASSERT_EQ(run({"check", art, "--json"}), 1);
  const std::string found = out;
  EXPECT_EQ(run({"check", art, "--json"}), 1);
  EXPECT_EQ(out, found);
  EXPECT_EQ(err, "up to date: 1 of 1 project\nart/bat.flipbook: 1 finding\n");
  EXPECT_EQ(run({"check", art, "--force"}), 1);
  EXPECT_THAT(err, Not(HasSubstr("up to date")));
  support::writeSheet(at("art/bat.png"), Bitmap({64, 16}));
  EXPECT_EQ(run({"check", art}), 1);
  EXPECT_THAT(out, HasSubstr("empty-frame"));
}

}  // namespace
}  // namespace fb
