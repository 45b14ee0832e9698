#include <gmock/gmock.h>

#include <sstream>

#include "cli/cli.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

TEST(FacesLeftOption, MirrorsTheClipsOfNewAndThoseAddedLater) {
  const support::TempFolder folder;
  const Path image = support::writeSheet(folder / "slime.png", support::figureSheet(4, 1));
  const Path project = folder / "slime.flipbook", descriptor = folder / "game" / "slime.json";
  const auto run = [](std::initializer_list<support::Argument> args, const std::string& script = "") {
    std::istringstream in(script);
    std::ostringstream out, messages;
    EXPECT_EQ(runCli(support::arguments(args), in, out, messages), 0) << messages.str();
    return out.str();
  };
  run({"new", image, "-o", project, "--cell", "16x16", "--clip", "idle=0", "--clip", "hop_left=1", "--faces-left"});
  run({"add", project, "--clip", "bite=2-3"});
  run({"export", project, "-o", descriptor});
  const auto isMirrored = [&](const std::string& clip) {
    return run({"play", descriptor}, R"({"play": ")" + clip + "\"}\n{\"advance\": 1}\n").contains(R"("flipX": true)");
  };
  EXPECT_TRUE(isMirrored("idle"));
  EXPECT_TRUE(isMirrored("bite"));
  EXPECT_FALSE(isMirrored("hop_left"));
}

}  // namespace
}  // namespace fb
