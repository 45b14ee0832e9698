// Windows has no signals: there, a request to end comes from the console.
#include <csignal>

#include "support/test_cast.hpp"

namespace fb {
namespace {

using WatchAndSignals = support::Cast;

TEST_F(WatchAndSignals, EndsWellOnASignal) {
  make("art/bat", 1);
  make("art/imp", 2);
  const auto watchUntil = [&](int signal) {
    host.wait = [&](std::chrono::milliseconds) { return std::raise(signal) == 0; };
    std::_Exit(run({"export", art, "-o", game, "--watch"}));
  };
  EXPECT_EXIT(watchUntil(SIGTERM), testing::ExitedWithCode(0), "");
  EXPECT_THAT(gameNames(), testing::ElementsAre("bat.json", "bat.png", "imp.json", "imp.png"));
}

}  // namespace
}  // namespace fb
