#include "editor/files/samples.hpp"

#include "support/test_files.hpp"

namespace fb {
namespace {

TEST(Samples, AreFoundWhereEachSystemsPackageHasThem) {
  for (const char* place : {"bin/samples", "share/flipbook/samples", "Resources/samples"}) {
    const support::TempFolder folder;
    support::writeText(folder / "bin/samples/notes.txt", "a folder of the user's own");
    support::writeText(folder / place / "platformer/hero.flipbook", "");
    EXPECT_EQ(findSamples(folder / "bin"), folder / place);
  }
}

}  // namespace
}  // namespace fb
