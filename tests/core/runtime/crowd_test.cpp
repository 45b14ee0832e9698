#include <flipbook/crowd.hpp>

#include <map>
#include <set>
#include <thread>

#include "core/runtime/any_clips.hpp"

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using clips::even;
using clips::pick;

/// Gives a crowd's sprite the controls of a player.
struct Member {
  Crowd& crowd;
  std::size_t sprite;

  void play(ClipId clip) const { crowd.play(sprite, clip); }
  void restart() const { crowd.restart(sprite); }
  void release() const { crowd.release(sprite); }
  void seek(Flicks time) const { crowd.seek(sprite, time); }
};

void control(auto&& playhead, int action, Flicks unit) {
  if (action < 3) playhead.play(ClipId{action});
  if (action == 3) playhead.restart();
  if (action == 4) playhead.release();
  if (action > 4) playhead.seek(action * unit);
}

/// Controls only at a loop or a finish, so that time must pass between two of them.
void meddle(auto&& playhead, std::size_t sprite, const Event& event, Flicks unit) {
  if (event.kind == Event::Kind::Looped || event.kind == Event::Kind::Finished || event.name == "a2") {
    control(playhead, static_cast<int>(sprite % 7), unit);
  }
}

RC_GTEST_PROP(Crowd, ShowsAndReportsWhatPlayersDo, (bool portable, bool heard)) {
  // The larger units put frames and steps on both sides of the longest countdown.
  const Flicks unit(*rc::gen::element<std::int64_t>(1, 1, 1 << 28, (1 << 30) - 1, 6'000'000'000'000));
  std::vector all{clips::anyClip("a"), clips::anyClip("b"), clips::anyClip("c")};
  for (Clip& clip : all) {
    for (Frame& frame : clip.frames) frame.duration *= unit.count();
  }
  const Descriptor descriptor = clips::descriptorOf(all);
  const bool meddles = heard && pick(0, 1) == 1;
  std::vector<Player> players(static_cast<std::size_t>(pick(1, 40)), Player(descriptor));
  Crowd crowd(descriptor, players.size(), portable ? Crowd::Path::Portable : Crowd::Path::Fastest);
  std::set<std::size_t> touched;
  for (std::size_t i = 0; i < players.size(); ++i) {
    players[i].play(static_cast<ClipId>(i % 3));
    touched.insert(*crowd.add(players[i].clip()));
  }

  for (int round = 0; round < 25; ++round, touched.clear()) {
    const auto chosen = static_cast<std::size_t>(pick(0, static_cast<int>(players.size()) - 1));
    const int action = pick(0, 12);
    if (action != 4 && ClipId{action} != players[chosen].clip()) touched.insert(chosen);
    control(players[chosen], action, unit);
    control(Member{crowd, chosen}, action, unit);

    const Flicks step = pick(-1, round % 8 == 7 ? 90 : 4) * unit;
    std::map<std::size_t, clips::Log> logs;
    std::multiset<std::size_t> changed;
    const auto onEvent = [&](std::size_t sprite, const Event& event) {
      logs[sprite](event);
      if (meddles) meddle(Member{crowd, sprite}, sprite, event, unit);
    };
    crowd.advance(
        step, [&](std::size_t sprite) { changed.insert(sprite); }, heard ? Crowd::Events(onEvent) : Crowd::Events());

    for (std::size_t i = 0; i < players.size(); ++i) {
      const Frame* before = players[i].pose().frame;
      clips::Log log;
      const auto handler = [&](const Event& event) {
        log(event);
        if (meddles) meddle(players[i], i, event, unit);
      };
      players[i].advance(step, heard ? Handler(handler) : Handler());
      RC_ASSERT(logs[i].text == log.text);
      RC_ASSERT(clips::snapshot(crowd.player(i)) == clips::snapshot(players[i]));
      RC_ASSERT(crowd.pose(i).frame == players[i].pose().frame);
      const std::size_t expected = touched.contains(i) || players[i].pose().frame != before ? 1 : 0;
      RC_ASSERT(changed.count(i) == expected || (meddles && changed.count(i) == 1));
    }
  }
}

TEST(Crowd, KeepsIndicesAndReusesRemovedOnes) {
  const Descriptor descriptor = clips::descriptorOf({clips::spanned(even("a", 4, 100), "hum", 0, 3)});
  Crowd crowd(descriptor, 3);
  EXPECT_FALSE(crowd.add(ClipId{1}));
  for (std::size_t i = 0; i < 3; ++i) EXPECT_EQ(crowd.add(ClipId{0}), i);
  EXPECT_FALSE(crowd.add(ClipId{0}));

  clips::Log log;
  const auto onEvent = [&](std::size_t /*sprite*/, const Event& event) { log(event); };
  crowd.advance(100ms, {}, onEvent);
  EXPECT_TRUE(crowd.remove(0, onEvent) && crowd.remove(2));
  EXPECT_EQ(log.text, "hum hum hum hum:over");
  EXPECT_FALSE(crowd.remove(2) || crowd.play(2, ClipId{0}) || crowd.seek(9, 0ms) || crowd.play(1, ClipId::None));
  EXPECT_EQ(crowd.pose(0).frame, nullptr);

  std::vector<std::size_t> changed;
  crowd.advance(2100ms, [&](std::size_t sprite) { changed.push_back(sprite); });
  EXPECT_EQ(changed, std::vector<std::size_t>{1});
  EXPECT_EQ(crowd.frame(1), 2);
  EXPECT_EQ(crowd.add(ClipId{0}), 2U);
  EXPECT_EQ(crowd.add(ClipId{0}), 0U);
  EXPECT_FALSE(crowd.add(ClipId{0}));
  EXPECT_EQ(Crowd(descriptor, SIZE_MAX).capacity(), 0U);
  EXPECT_FALSE(Crowd().add(ClipId{0}));
}

TEST(Crowd, LetsAHandlerRemoveItsSprite) {
  const Descriptor descriptor = clips::descriptorOf({even("puff", 2, 100, 1), even("spark", 3, 100, 0, {2})});
  Crowd crowd(descriptor, 2);
  crowd.add(ClipId{0});
  crowd.add(ClipId{1});
  int changes = 0;
  for (int tick = 0; tick < 5; ++tick) {
    crowd.advance(
        60ms, [&](std::size_t /*sprite*/) { ++changes; },
        [&](std::size_t sprite, const Event& /*event*/) { EXPECT_TRUE(crowd.remove(sprite)); });
  }
  EXPECT_EQ(changes, 4);
  EXPECT_FALSE(crowd.contains(0) || crowd.contains(1));
}

TEST(Crowd, AdvancesRangesOnSeveralThreads) {
  const Descriptor descriptor = clips::descriptorOf({even("a", 5, 70, 0, {1}), even("b", 3, 110, 4, {2})});
  constexpr std::size_t count = 7001;
  Crowd whole(descriptor, count, Crowd::Path::Portable);
  Crowd split(descriptor, count);
  for (Crowd* crowd : {&whole, &split}) {
    for (std::size_t i = 0; i < count; ++i)
      crowd->seek(*crowd->add(static_cast<ClipId>(i % 2)), fromMilliseconds(static_cast<double>(i) / 10));
  }
  const auto run = [](Crowd& crowd, Crowd::Range range, std::vector<int>& reports) {
    for (int tick = 0; tick < 60; ++tick) {
      crowd.advance(
          range, fromSeconds(1.0 / 60), [&](std::size_t sprite) { reports[sprite] += 1; },
          [&](std::size_t sprite, const Event& /*event*/) { reports[sprite] += 100; });
    }
  };
  std::vector<int> wholeReports(count), splitReports(count);
  run(whole, {0, count}, wholeReports);
  std::vector<std::thread> threads;
  for (const Crowd::Range range : {Crowd::Range{0, 3}, {3, 4500}, {4500, SIZE_MAX}}) {
    threads.emplace_back([&, range] { run(split, range, splitReports); });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(splitReports, wholeReports);
  EXPECT_EQ(wholeReports[0], 15 + 100 * (3 + 2));
  for (std::size_t i = 0; i < count; ++i) ASSERT_EQ(split.player(i).time(), whole.player(i).time()) << i;
}

}  // namespace
}  // namespace flipbook
