// What an export leaves when it is stopped. Only on Linux can a program replace a function of the C library.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

#include "core/export/ownership_fixture.hpp"
#include "export/shared_export.hpp"
#include "storage/project_file.hpp"

namespace {
std::function<void()> beforeEachRename;
}

/// This stands in for the C library's, so that a test sees the folder as a killed export would leave it.
extern "C" int rename(const char* from, const char* to) noexcept {  // NOLINT(readability-inconsistent-*)
  if (beforeEachRename) beforeEachRename();
  return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

namespace fb {
namespace {

using testing::ElementsAre;

TEST_P(OwnershipInEachFormat, FitsItsImagesWheneverItIsKilled) {
  if (format == "unity") GTEST_SKIP() << "Unity finds a texture's sprites by its name, so both cannot change at once";
  const ExportReport first = exportTo(character("art/sheet.png", 0));
  std::vector<Path> loaded{first.files.front()};
  if (format == "sheet") loaded = {game / "hero.sheet.json"};
  const std::string oldPicture = firstPicture(loaded);

  const Project revised = character("art/sheet.png", 2, {"run=1,0", "hit=3,2"});
  std::vector<FolderContents> states;
  beforeEachRename = [&] { states.push_back(contentsOf(game)); };
  exportTo(revised);
  beforeEachRename = {};
  const FolderContents finished = contentsOf(game);
  const std::string newPicture = firstPicture(loaded);
  ASSERT_GT(states.size(), 2U);
  ASSERT_NE(oldPicture, newPicture);
  for (std::size_t step = 0; step < states.size(); ++step) {
    SCOPED_TRACE(step);
    fillFolder(game, states[step]);
    // These two have a second text that a game loads by name, and that may be one rename apart from the main file.
    const auto isOld = [&](const Path& file) { return support::readText(file) == states[0].at(utf8(file.filename())); };
    if ((format != "phaser" && format != "libgdx") || isOld(first.files.front()) == isOld(first.files.back())) {
      const std::string picture = firstPicture(loaded);
      EXPECT_TRUE(picture == oldPicture || picture == newPicture);
    }
    exportTo(revised);
    EXPECT_TRUE(contentsOf(game) == finished) << testing::PrintToString(namesIn(game));
  }
}

TEST_F(Ownership, ASharedAtlasFitsEachCharacterWheneverItIsKilled) {
  const auto exportCast = [&](int look) {
    SharedExport shared{"cast"};
    for (const std::string name : {"bat", "imp"}) {
      const ExportTarget target{game / (name + ".json"), "flipbook", PackOptions{}};
      shared.characters.push_back({name, character("art/" + name + ".png", look++), target});
    }
    exportShared(shared).value();
  };
  const auto pictureOf = [&](const std::string& name) {
    const flipbook::Descriptor descriptor = flipbook::load(game / name).descriptor.value();
    const flipbook::Pose pose = flipbook::Player(descriptor, "run").pose();
    return encodePng(support::onStage(readImage(game / imageOf(name)).value(), pose));
  };
  exportCast(0);
  const std::string oldBat = pictureOf("bat.json"), oldImp = pictureOf("imp.json");
  std::vector<FolderContents> states;
  beforeEachRename = [&] { states.push_back(contentsOf(game)); };
  exportCast(2);
  beforeEachRename = {};
  const FolderContents finished = contentsOf(game);
  const std::string newBat = pictureOf("bat.json"), newImp = pictureOf("imp.json");
  ASSERT_GT(states.size(), 4U);
  for (const FolderContents& state : states) {
    fillFolder(game, state);
    EXPECT_TRUE(pictureOf("bat.json") == oldBat || pictureOf("bat.json") == newBat);
    EXPECT_TRUE(pictureOf("imp.json") == oldImp || pictureOf("imp.json") == newImp);
    exportCast(2);
    EXPECT_TRUE(contentsOf(game) == finished) << testing::PrintToString(namesIn(game));
  }
}

TEST_F(Ownership, ARequestToEndLeavesAllOrNothingAndNoTemporaryFile) {
  const Project project = character("art/sheet.png", 0);
  const auto endWhileStaging = [&] {
    std::ignore = exportProject(project, {game / "hero.json"}, {}, [&](double) {
      if (exists(game) && !is_empty(game)) std::raise(SIGTERM);
      return true;
    });
  };
  EXPECT_EXIT(endWhileStaging(), testing::KilledBySignal(SIGTERM), "");
  EXPECT_FALSE(exists(game));

  const auto endWhileRenaming = [&](const auto& write) {
    beforeEachRename = [] { std::raise(SIGTERM); };
    std::ignore = write();
  };
  EXPECT_EXIT(endWhileRenaming([&] { return exportProject(project, {game / "hero.json"}); }),
              testing::KilledBySignal(SIGTERM), "");
  EXPECT_EXIT(endWhileRenaming([&] { return saveProject(project, game / "hero.flipbook"); }),
              testing::KilledBySignal(SIGTERM), "");
  EXPECT_THAT(namesIn(game), ElementsAre("hero.flipbook", "hero.json", "sheet.png"));
}

}  // namespace
}  // namespace fb
