// Projects and sheets whose names Windows cannot store, exported so that it can store the result.
#include "support/test_cast.hpp"

namespace fb {
namespace {

using NamesThatWindowsRefuses = support::Cast;

TEST_F(NamesThatWindowsRefuses, AreNotGivenToExports) {
  for (const char* name : {"art/con", "art/a:b", "art/a#b"}) make(name, 1);
  ASSERT_EQ(run({"export", art, "-o", game, "--pack"}), 0) << err;
  EXPECT_THAT(gameNames(),
              testing::ElementsAre("a#b.json", "a_b.atlas.png", "a_b.json", "a_b.png", "con_.json", "con_.png"));
}

TEST_F(NamesThatWindowsRefuses, MakeASheetBesideTheExportGetACopy) {
  const Project project = make("game/aux", 1);
  ASSERT_EQ(run({"export", at("game/aux.flipbook"), "-o", at("game/hero.json")}), 0) << err;
  EXPECT_EQ(flipbook::load(at("game/hero.json"))->images.at(0).file, "aux_.png");
  EXPECT_TRUE(shows("hero", project));
}

}  // namespace
}  // namespace fb
