#include <flipbook/flipbook.hpp>

#include "cli/cli.hpp"
#include "image/bitmap_transforms.hpp"
#include "import/formats/source_formats.hpp"
#include "storage/project_file.hpp"
#include "support/source_fixture.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

namespace ase = support::ase;
using testing::ElementsAre;
using testing::HasSubstr;

class Importing : public support::SourceFixture {
 protected:
  int run(const std::vector<std::string>& args) {
    std::istringstream in;
    std::ostringstream results, messages;
    const int code = runCli(args, in, results, messages);
    err = messages.str();
    return code;
  }

  Project make(std::vector<std::string> inputs) {
    inputs.insert(inputs.begin(), {"new", "-o", project});
    EXPECT_EQ(run(inputs), 0) << err;
    return loadProject(project).value();
  }

  flipbook::Descriptor exported(std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"export", project, "-o", utf8(folder / "game/p.json")});
    EXPECT_EQ(run(more), 0) << err;
    return *flipbook::parse(support::readText(folder / "game/p.json"));
  }

  std::string shown(const flipbook::Descriptor& descriptor, const flipbook::Frame& frame) const {
    const flipbook::Sprite& sprite = descriptor.sprites[frame.sprite];
    Bitmap page = readImage(folder / "game" / descriptor.images[sprite.image].file).value();
    clearHiddenColours(page);
    return support::lettersOf(page, sprite.rect);
  }

  std::string project = utf8(folder / "p.flipbook"), err;
  std::string hero = utf8(
      write("art/hero.aseprite", ase::file({}, {{{ase::layer(), ase::tags({{"idle"}, {"hit", 1, 2, 0, 1}}),
                                                  ase::slice("sword", {{2, 1, 0, 4, 1, 0, 1}}), ase::cel({}, "RG")}},
                                                {{ase::cel({}, "GB")}, 30},
                                                {{ase::cel({}, "BW")}, 250}})));
};

TEST_F(Importing, AnAsepriteFileReachesTheGameWithItsPixelsTimesAndSlices) {
  const Project made = make({hero});
  EXPECT_EQ(projectToText(made, project), support::readText(project));
  for (const auto& flags : std::vector<std::vector<std::string>>{{}, {"--pack"}}) {
    const flipbook::Descriptor descriptor = exported(flags);
    ASSERT_EQ(descriptor.clips.size(), 2);
    const flipbook::Clip& hit = descriptor.clips[1];
    EXPECT_EQ(hit.name, "hit");
    EXPECT_EQ(hit.repeat, 1);
    EXPECT_EQ(shown(descriptor, hit.frames[0]), "GB");
    EXPECT_EQ(shown(descriptor, hit.frames[1]), "BW");
    EXPECT_EQ(hit.frames[0].duration, std::chrono::milliseconds(30));
    EXPECT_EQ(hit.frames[1].pivot, (PointF{1, 1}));
    EXPECT_THAT(hit.frames[1].boxes, ElementsAre(flipbook::Box{"sword", {1, 0, 4, 1}}));
  }
}

TEST_F(Importing, ClipSpecsCountTheFramesOfASource) {
  make({hero, "--clip", "back=2-0", "--key", "0000ff"});
  const flipbook::Descriptor descriptor = exported();
  ASSERT_EQ(descriptor.clips.size(), 1);
  EXPECT_EQ(shown(descriptor, descriptor.clips[0].frames[0]), ".W");
}

TEST_F(Importing, SeveralSourcesShareAProject) {
  write("art/idle.gif", support::gif::file({1, 1}, {{"R"}, {"G"}}));
  const Project made = make({utf8(folder / "art")});
  EXPECT_EQ(made.sheets.size(), 2);
  EXPECT_EQ(made.findClip("idle_2")->tag, "idle");
}

TEST_F(Importing, AnAtlasWithItsPageIsOneSheetAndNeitherIsOverwritten) {
  drawImage("game/p.png", "RG");
  const std::string text = R"({"frames": {"a1": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}}})";
  const std::string atlas = utf8(write("game/p.json", text)), page = support::readText(folder / "game/p.png");
  EXPECT_EQ(make({utf8(folder / "game/p.png"), atlas}).sheets.size(), 1);
  EXPECT_EQ(run({"export", project, "-o", atlas}), 1);
  EXPECT_EQ(run({"export", project, "-o", utf8(folder / "game/other.json")}), 0) << err;
  EXPECT_EQ(support::readText(atlas), text);
  EXPECT_EQ(support::readText(folder / "game/p.png"), page);
}

TEST_F(Importing, ASheetThatWasDrawnOnOneFrameIsSliced) {
  const Bitmap sheet = support::figureSheet(6, 3);
  const std::string file = utf8(write("sheet.ase", ase::file({sheet.size()}, {{{ase::layer(), ase::cel({}, sheet)}}})));
  EXPECT_EQ(make({file}).sheets[0]->grid, (Grid{{16, 16}}));
  EXPECT_EQ(make({file, "--cell", "32x16"}).clips[0]->motion.frames.size(), 3);
}

TEST_F(Importing, ADamagedFileIsNamedAndNoProjectIsWritten) {
  EXPECT_EQ(run({"new", utf8(write("cut.ase", support::readText(hero).substr(0, 200))), "-o", project}), 1);
  EXPECT_THAT(err, HasSubstr("cut.ase: is cut off: it ends within frame 1 of 3"));
  EXPECT_FALSE(std::filesystem::exists(project));
}

TEST_F(Importing, EverySourceOfTheCorpusExports) {
  SKIP_WITHOUT_SHARED("corpus/formats");
  for (const auto& file : std::filesystem::recursive_directory_iterator(support::sharedFile("corpus/formats"))) {
    if (!isSourceFile(file) || file.path().filename() == "index.json") continue;
    SCOPED_TRACE(file.path());
    const std::size_t clips = make({utf8(file.path())}).clips.size();
    EXPECT_EQ(clips, readSource(file)->outline.tags.size());
    EXPECT_EQ(exported().clips.size(), clips);
  }
}

}  // namespace
}  // namespace fb
