// What the command line says of names and places that will not work as the user expects.
#include <gmock/gmock.h>

#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_exports.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

class CliNotes : public support::CliFixture {
 protected:
  support::TempFolder folder;
  Path image = folder / "hero.png", file = folder / "hero.flipbook";
  Project project = support::projectOf(image, support::figureSheet(2, 1), {16, 16}, {"die_up=0,1"});
};

TEST_F(CliNotes, AProjectWithoutItsExtensionIsWrittenAsNamed) {
  ASSERT_EQ(run({"new", image, "--cell", "16x16", "-o", folder / "hero"}), 0);
  EXPECT_TRUE(exists(folder / "hero"));
  EXPECT_THAT(err, HasSubstr("only if its name ends in .flipbook"));
  ASSERT_EQ(run({"new", image, "--cell", "16x16", "-o", file}), 0);
  EXPECT_EQ(err, "");
}

TEST_F(CliNotes, AFolderThatCannotBeMadeIsBlamedOnTheFileThatWasAskedFor) {
  saveProject(project, file).value();
  EXPECT_EQ(run({"export", file, "-o", image / "game/x.json"}), 1);
  EXPECT_THAT(err, HasSubstr("x.json: cannot be written"));
}

TEST_F(CliNotes, AStoredSetOfOneDirectionIsExportedAsAPlainClip) {
  Clip& clip = project.clips.front().edit();
  clip.set = clip.id;
  clip.facing = Facing::Up;
  saveProject(project, file).value();
  ASSERT_EQ(run({"export", file, "-o", folder / "game/hero.json"}), 0) << err;
  EXPECT_EQ(flipbook::load(folder / "game/hero.json")->clips.at(0).name, "die");
}

}  // namespace
}  // namespace fb
