#include "core/runtime/allocations.hpp"
#include "core/runtime/any_clips.hpp"

#include <flipbook/crowd.hpp>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

namespace flipbook {
namespace {

using clips::allocations;
using clips::anyClip;
using clips::anyMachine;
using clips::anySpeed;
using clips::pick;
using clips::snapshot;

/// Every frame that a finite clip shows, spelled out from the play rules without the schedule.
std::vector<int> spelledOut(const Clip& clip) {
  std::vector<int> shown;
  std::vector<int> body;
  const int bodyEnd = static_cast<int>(clip.frames.size()) - clip.outro;
  for (int i = 0; i < bodyEnd; ++i) (i < clip.intro ? shown : body).push_back(i);
  if (clip.direction == Direction::Reverse || clip.direction == Direction::PingPongReverse) {
    std::ranges::reverse(body);
  }
  const bool returns = clip.direction >= Direction::PingPong && body.size() > 1;
  for (int cycle = 0; cycle < clip.repeat; ++cycle) {
    shown.insert(shown.end(), body.begin(), body.end());
    if (returns) shown.insert(shown.end(), body.rbegin() + 1, body.rend() - 1);
  }
  if (returns) shown.push_back(body.front());
  for (int i = 0; i < clip.outro; ++i) shown.push_back(bodyEnd + i);
  return shown;
}

RC_GTEST_PROP(Laws, EachFrameShowsForItsTimeInEitherDirection, (bool backwards)) {
  Clip clip = anyClip("a");
  clip.repeat = pick(1, 3);
  const Descriptor descriptor = clips::descriptorOf({clip});
  std::vector<int> order = spelledOut(clip);
  if (backwards) std::ranges::reverse(order);
  Player player(descriptor);
  player.setSpeed(backwards ? -1 : 1);
  for (const int frame : order) {
    for (Flicks shown{}; shown < clip.frames[static_cast<std::size_t>(frame)].duration; ++shown) {
      RC_ASSERT(player.frame() == frame);
      RC_ASSERT(!player.finished());
      player.advance(Flicks(1));
    }
  }
  RC_ASSERT(player.finished());
}

RC_GTEST_PROP(Laws, CuttingTimeDifferentlyChangesNothing, ()) {
  const Descriptor descriptor = clips::descriptorOf({anyClip("a"), anyClip("b")});
  Player whole(descriptor);
  Player cut(descriptor);
  Player silent(descriptor);
  for (int round = 0; round < 6; ++round) {
    const double speed = anySpeed();
    const int action = pick(0, 4);
    const auto clip = static_cast<ClipId>(pick(0, 1));
    for (Player* player : {&whole, &cut, &silent}) {
      player->setSpeed(speed);
      if (action == 0) player->queue(clip);
      if (action == 1) player->play(clip);
      if (action == 2) player->release();
    }
    const Flicks total(pick(0, *rc::gen::element(12, 60, 900)));
    const int longest = pick(1, 20);
    clips::Log log;
    cut.advance(Flicks(0), log);
    for (Flicks left = total; left > Flicks(0);) {
      const Flicks step = std::min(left, Flicks(left.count() * 7 % longest + 1));
      cut.advance(step, log);
      silent.advance(step);
      left -= step;
    }
    silent.advance(Flicks(0));
    RC_ASSERT(clips::eventsOf(whole, total) == log.text);
    RC_ASSERT(snapshot(whole) == snapshot(cut));
    RC_ASSERT(snapshot(whole) == snapshot(silent));
  }
}

RC_GTEST_PROP(Laws, SeekingEqualsAdvancing, ()) {
  const Descriptor descriptor = clips::descriptorOf({anyClip("a")});
  const Flicks time(pick(0, *rc::gen::element(40, 2'000'000'000)));
  Player sought(descriptor);
  Player advanced(descriptor);
  sought.seek(time);
  advanced.advance(time);
  RC_ASSERT(snapshot(sought) == snapshot(advanced));
  RC_ASSERT(clips::eventsOf(sought, Flicks(50)) == clips::eventsOf(advanced, Flicks(50)));
}

RC_GTEST_PROP(Laws, AReleasedLoopPlaysLikeAClipOfThatManyRepeats, ()) {
  Clip clip = anyClip("a");
  clip.repeat = 0;
  const Descriptor endless = clips::descriptorOf({clip});
  const Schedule& plan = endless.clips[0].schedule;
  const Flicks held(pick(0, 200));
  clip.repeat = static_cast<int>(std::max(held - plan.intro, Flicks(0)) / plan.cycle) + 1;
  const Descriptor finite = clips::descriptorOf({clip});
  Player released(endless);
  Player counted(finite);
  RC_ASSERT(clips::eventsOf(released, held) == clips::eventsOf(counted, held));
  released.release();
  while (!counted.finished()) {
    RC_ASSERT(clips::eventsOf(released, Flicks(1)) == clips::eventsOf(counted, Flicks(1)));
    RC_ASSERT(released.frame() == counted.frame());
  }
  RC_ASSERT(released.finished());
}

RC_GTEST_PROP(Laws, SeekFrameFindsWhereItFirstShows, ()) {
  const Descriptor descriptor = clips::descriptorOf({anyClip("a")});
  const int frame = pick(0, static_cast<int>(descriptor.clips[0].frames.size()) - 1);
  Player sought(descriptor);
  Player advanced(descriptor);
  sought.seekFrame(frame);
  if (sought.released()) advanced.release();
  while (advanced.frame() != frame && !advanced.finished()) advanced.advance(Flicks(1));
  RC_ASSERT(snapshot(sought) == snapshot(advanced));
}

RC_GTEST_PROP(Laws, ACopyPlaysTheSameAlsoAfterRebinding, ()) {
  const Descriptor descriptor = clips::descriptorOf({anyClip("a"), anyClip("b")});
  const Descriptor reloaded = clips::descriptorOf(descriptor.clips);
  Player original(descriptor);
  original.setSpeed(anySpeed());
  for (int steps = pick(0, 2); steps > 0; --steps) original.advance(Flicks(pick(0, 40)));
  if (pick(0, 1) == 1) original.queue("b");
  if (pick(0, 1) == 1) original.release();
  if (pick(0, 1) == 1) clips::eventsOf(original, Flicks(pick(0, 9)));
  Player copy = original;
  Player rebound = original;
  RC_ASSERT(rebound.rebind(reloaded));
  const Flicks step(pick(0, 99));
  const std::string events = clips::eventsOf(original, step);
  for (Player* other : {&copy, &rebound}) {
    RC_ASSERT(clips::eventsOf(*other, step) == events);
    RC_ASSERT(snapshot(*other) == snapshot(original));
  }
}

RC_GTEST_PROP(Laws, CuttingTimeChangesNothingInAMachine, (bool meddles)) {
  const Descriptor descriptor = anyMachine();
  const auto run = [&](Machine& machine, clips::Log& log, int flicks) {
    machine.advance(Flicks(flicks), [&](const Event& event) {
      log(event);
      if (meddles && event.name == "a1") machine.fire("go");
      if (meddles && event.name == "b0") machine.face(-1, 0);
      if (meddles && event.kind == Event::Kind::Looped) machine.set("x", event.frame);
    });
  };
  Machine whole(descriptor);
  for (int round = 0; round < 6; ++round) {
    whole.set("x", pick(0, 2));
    whole.set("go", pick(0, 1));
    whole.face(pick(-1, 1), 0);
    if (pick(0, 5) == 0) whole.release();
    Machine cut = whole;
    clips::Log wholeLog, cutLog;
    int total = 0;
    for (int steps = pick(1, 20); steps > 0; --steps) {
      const int step = pick(0, 6);
      total += step;
      run(cut, cutLog, step);
      if (pick(0, 3) == 0) cut.rebind(descriptor);
    }
    run(whole, wholeLog, total);
    RC_ASSERT(cutLog.text == wholeLog.text);
    RC_ASSERT(snapshot(cut.player()) == snapshot(whole.player()));
    RC_ASSERT(cut.timeInState().count() == whole.timeInState().count());
  }
}

RC_GTEST_PROP(Laws, AMachineAllocatesNothing, ()) {
  const Descriptor descriptor = anyMachine();
  const std::size_t before = allocations;
  Machine machine(descriptor);
  for (int tick = 0; tick < 30; ++tick) {
    machine.set("x", tick % 3);
    machine.face(tick % 5 - 2, 1);
    machine.advance(Flicks(7), [&](const Event&) { machine.fire("go"); });
    machine.set("go", machine.winner().transition >= 0 || machine.status(descriptor.machine.transitions[0]).holds());
    machine.rebind(descriptor);
    machine.restore(machine.save());
  }
  const std::size_t after = allocations;
  RC_ASSERT(after == before);
}

RC_GTEST_PROP(Laws, ACrowdAllocatesOnlyWhenItIsMade, ()) {
  const Descriptor descriptor = clips::descriptorOf({anyClip("a"), anyClip("b")});
  Crowd crowd(descriptor, 30);
  const std::size_t before = allocations;
  for (std::size_t tick = 0; tick < 30; ++tick) {
    crowd.add(ClipId{0});
    crowd.remove(tick / 3);
    crowd.advance(
        Flicks(3), [](std::size_t) {}, [&](std::size_t sprite, const Event&) { crowd.play(sprite, ClipId{1}); });
  }
  const std::size_t after = allocations;
  RC_ASSERT(after == before);
}

TEST(Laws, PlayingAllocatesNothing) {
  const std::string longName = "a name too long for a short string";
  Clip attack = clips::even(longName, 3, 50, 2, {0, 2});
  attack.frames[1].spans = {longName};
  attack.frames[1].boxes = {{longName, {1, 2, 3, 4}}};
  const Descriptor descriptor = clips::descriptorOf({clips::even("idle", 4, 100), attack});
  const std::size_t before = allocations;
  ASSERT_GT(before, 0U);

  Player player(descriptor, "idle");
  int events = 0;
  int hits = 0;
  for (int tick = 0; tick < 1000; ++tick) {
    if (tick % 100 == 0) player.queue(longName);
    if (tick % 300 == 0) player.setSpeed(-1.5 * player.speed());
    if (tick % 450 == 0) player.seek(Flicks(tick));
    player.rebind(descriptor);
    player.restore(player.save());
    player.advance(1.0 / 60, [&](const Event& event) {
      ++events;
      if (event.kind == Event::Kind::Finished) player.play("idle");
    });
    hits += player.pose().box(longName) ? 1 : 0;
  }
  EXPECT_EQ(allocations, before);
  EXPECT_GT(events, 0);
  EXPECT_GT(hits, 0);
}

}  // namespace
}  // namespace flipbook
