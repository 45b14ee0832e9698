// Root motion and values. runtimes/conformance has the worked cases; these are the laws, and what a script cannot do.
#include <flipbook/crowd.hpp>

#include <cmath>

#include "core/runtime/any_clips.hpp"

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::pick;

/// A handler that adds up moves, in hundredths of a pixel.
struct Odometer {
  std::pair<std::int64_t, std::int64_t> sum;
  int moves = 0;

  void add(Move move) {
    sum.first += std::llround(move.x * 100);
    sum.second += std::llround(move.y * 100);
  }
  void operator()(const Event& event) {
    if (event.kind != Event::Kind::Move) return;
    add(event.move);
    ++moves;
  }
};

Descriptor withAnyMoves(Descriptor descriptor) {
  for (Clip& clip : descriptor.clips) {
    clip.flipX = pick(0, 1) == 1;
    for (Frame& frame : clip.frames) {
      frame.move = {pick(0, 1) * pick(-500, 500) / 100.0, pick(0, 1) * pick(-500, 500) / 100.0};
      frame.flipY = pick(0, 1) == 1;
    }
    clip.prepare();
  }
  return descriptor;
}

/// Four frames of 100 ms that move 1, 2, 3 and 4 pixels.
Clip striding(const std::string& name, const std::vector<std::size_t>& withEvent = {}) {
  Clip clip = clips::even(name, 4, 100, 0, withEvent);
  for (int i = 0; i < 4; ++i) clip.frames[i].move.x = i + 1;
  return clip;
}

RC_GTEST_PROP(RootMotion, IsTheSumOfTheFramesThatThePoseShows, (bool flipX, bool backwards)) {
  const Descriptor descriptor = withAnyMoves(clips::descriptorOf({clips::anyClip("a")}));
  Player whole(descriptor);
  whole.setFlip(flipX);
  whole.setSpeed(backwards ? -1 : 1);
  Player watched = whole;
  const Flicks step(pick(0, 1500));
  Odometer expected, reported;
  for (Flicks time{}; time <= step && !watched.finished(); ++time, watched.advance(Flicks(1))) {
    const Pose pose = watched.pose();
    if (watched.timeInFrame() != (backwards ? pose.frame->duration - Flicks(1) : Flicks(0))) continue;
    const Move move = pose.frame->move;
    expected.add({pose.flipX ? -move.x : move.x, pose.flipY ? -move.y : move.y});
  }
  whole.advance(step, reported);
  RC_ASSERT(reported.sum == expected.sum);
}

RC_GTEST_PROP(RootMotion, OfAMachineDoesNotDependOnHowTimeIsCut, ()) {
  const Descriptor descriptor = withAnyMoves(clips::anyMachine());
  Machine whole(descriptor), cut(descriptor);
  Odometer ofWhole, ofCut;
  for (int round = 0; round < 4; ++round) {
    const int x = pick(0, 2), side = pick(-1, 1);
    for (Machine* machine : {&whole, &cut}) {
      machine->set("x", x);
      machine->face(side, 0);
    }
    const Flicks step(pick(0, 600)), piece(pick(1, 12));
    whole.advance(step, ofWhole);
    cut.advance(step % piece, ofCut);
    for (std::int64_t i = 0; i < step / piece; ++i) cut.advance(piece, ofCut);
    RC_ASSERT(ofWhole.sum == ofCut.sum);
  }
}

RC_GTEST_PROP(RootMotion, OfACrowdIsThatOfAPlayer, ()) {
  const Descriptor descriptor = withAnyMoves(clips::descriptorOf({clips::anyClip("a")}));
  Player player(descriptor);
  Crowd crowd(descriptor, 1);
  crowd.add(ClipId{0});
  Odometer ofPlayer, ofCrowd;
  for (int round = 0; round < 20; ++round) {
    const Flicks step(pick(0, 9) == 0 ? pick(0, 2000) : pick(0, 6));
    player.advance(step, ofPlayer);
    crowd.advance(step, {}, [&](std::size_t /*sprite*/, const Event& event) { ofCrowd(event); });
    RC_ASSERT(ofCrowd.sum == ofPlayer.sum);
  }
}

TEST(RootMotion, AYearOfCyclesTakesAFewEvents) {
  const Descriptor descriptor = clips::wired({striding("a")});
  const auto check = [](auto playhead) {
    Odometer odometer;
    playhead.advance(24h * 365 + 100ms, odometer);
    EXPECT_EQ(odometer.sum.first, (24h * 365 / 400ms * 10 + 3) * 100);
    EXPECT_LT(odometer.moves, 20);
  };
  check(Player(descriptor));
  check(Machine(descriptor));
}

TEST(RootMotion, IsStillReportedOnceAStepHasFiredAllTheEventsThatItMay) {
  Clip clip = striding("a");
  // Many spans use up a step's budget quickly.
  for (Frame& frame : clip.frames) frame.spans.assign(limits::spans, "hum");
  Descriptor descriptor = clips::wired({clip, striding("b")});
  const auto distanceOf = [](auto playhead, Flicks step) {
    Odometer odometer;
    playhead.advance(step, odometer);
    EXPECT_LT(odometer.moves, 40'000);
    return odometer.sum.first / 100;
  };
  descriptor.machine.states[0].speed = 0.5;
  EXPECT_EQ(distanceOf(Machine(descriptor), 24h * 365 + 200ms), 24h * 365 / 800ms * 10 + 3);

  descriptor.clips[0].repeat = 100'000;
  descriptor.clips[0].prepare();
  Player player(descriptor);
  player.queue("b");
  EXPECT_EQ(distanceOf(player, 24h * 365 + 100ms), 24h * 365 / 400ms * 10 + 3);
}

TEST(RootMotion, ComesBeforeTheFramesEventsAndNotAtAllWithoutMoves) {
  const Descriptor descriptor = clips::descriptorOf({striding("a", {1}), clips::even("b", 2, 100, 0, {1})});
  Player moving(descriptor, "a"), still(descriptor, "b");
  EXPECT_EQ(clips::eventsOf(moving, 100ms), "a:move a:move a1");
  EXPECT_EQ(clips::eventsOf(still, 100ms), "b1");
}

TEST(RootMotion, RebindingAndRestoringMoveNothing) {
  const Descriptor descriptor = clips::wired({striding("a")});
  Machine machine(descriptor), restored(descriptor);
  machine.advance(100ms, Odometer());
  ASSERT_TRUE(restored.restore(machine.save()));
  machine.rebind(descriptor);
  EXPECT_EQ(clips::eventsOf(machine, 99ms), "");
  EXPECT_EQ(clips::eventsOf(restored, 99ms), "");
  EXPECT_EQ(clips::eventsOf(restored, 1ms), "a:move");
}

TEST(Values, APoseGivesThemByNameAndKind) {
  Clip clip = clips::even("a", 1, 100);
  clip.frames[0].values = {{"damage", 12}, {"step", 0, "grass", true}};
  const Descriptor descriptor = clips::descriptorOf({clip});
  const Pose pose = Player(descriptor).pose();
  EXPECT_EQ(pose.number("damage"), 12);
  EXPECT_EQ(pose.text("step"), "grass");
  EXPECT_EQ(pose.number("step", -1), -1);
  EXPECT_EQ(pose.text("damage", "none"), "none");
  EXPECT_EQ(pose.value("heat"), nullptr);
  EXPECT_EQ(Pose().value("damage"), nullptr);
}

TEST(Values, ACrowdsEventsCarryThem) {
  Clip clip = clips::even("a", 2, 100, 0, {1});
  clip.frames[1].values = {{"a1", 7}};
  const Descriptor descriptor = clips::descriptorOf({clip});
  Crowd crowd(descriptor, 1);
  crowd.add(ClipId{0});
  double sum = 0;
  for (int step = 0; step < 8; ++step) {
    crowd.advance(50ms, {}, [&](std::size_t /*sprite*/, const Event& event) {
      sum += event.value != nullptr ? event.value->number : 0;
    });
  }
  EXPECT_EQ(sum, 14);
}

}  // namespace
}  // namespace flipbook
