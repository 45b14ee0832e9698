#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "revision/source_matching.hpp"

namespace {

using testing::ElementsAre;

/// A letter for each frame's pixels; `|` starts the next tag.
fb::SourceOutline outlineOf(std::string_view letters) {
  fb::SourceOutline outline{.tags = {{"0"}}};
  for (const unsigned char letter : letters) {
    if (letter == '|') {
      outline.tags.push_back({std::to_string(outline.tags.size())});
    } else {
      outline.tags.back().frames.push_back(static_cast<int>(outline.frames.size()));
      outline.frames.push_back({.hash = letter});
    }
  }
  return outline;
}

std::vector<int> matched(std::string_view before, std::string_view after, const fb::FrameDistance& distance = {}) {
  return matchSourceFrames(outlineOf(before), outlineOf(after), distance);
}

TEST(SourceMatching, FramesAreKnownByTheirPixelsThenByTheirPlace) {
  EXPECT_THAT(matched("abc", "cxab"), ElementsAre(2, 3, 0));
  EXPECT_THAT(matched("abc", "xaBc"), ElementsAre(1, 2, 3));
  EXPECT_THAT(matched("abc", "bcx"), ElementsAre(-1, 0, 1));
  EXPECT_THAT(matched("abab", "xabab"), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(matched("ab", "aab"), ElementsAre(0, 2));
}

TEST(SourceMatching, RedrawnFramesStayInTheirTags) { EXPECT_THAT(matched("ab|cd", "ABX|CD"), ElementsAre(0, 1, 3, 4)); }

TEST(SourceMatching, LooksDecideWhereAllIsRedrawnAndAFrameAdded) {
  const auto distance = [](int before, int after) { return after == before + 1 ? 0.1F : 0.6F; };
  EXPECT_THAT(matched("ab", "XAB", distance), ElementsAre(1, 2));
}

TEST(SourceMatching, TheFramesOfAnAtlasAreKnownByName) {
  const fb::SourceOutline before{{{.name = "a", .hash = 1}, {.name = "b", .hash = 2}, {.name = "c", .hash = 3}}};
  const fb::SourceOutline after{{{.name = "b", .hash = 4}, {.name = "a", .hash = 5}, {.name = "x", .hash = 6}}};
  EXPECT_THAT(matchSourceFrames(before, after), ElementsAre(1, 0, -1));
}

TEST(SourceMatching, AVeryLongFileKeepsItsOrder) {
  const std::string same(3000, 'a');
  const std::vector<int> places = matched("k" + same, "xk" + same);
  EXPECT_EQ(places.front(), 1);
  EXPECT_EQ(places.back(), 3001);
}

RC_GTEST_PROP(SourceMatching, InsertingFramesLosesNoneAndChangesNoPixels, ()) {
  const std::string before = "a" + *rc::gen::container<std::string>(rc::gen::element('a', 'b', 'c', 'd', '|'));
  std::string after = before;
  for (const char added : *rc::gen::container<std::string>(3, rc::gen::element('a', 'd', 'x'))) {
    after.insert(*rc::gen::inRange<std::size_t>(0, after.size() + 1), 1, added);
  }
  const std::vector<int> places = matched(before, after);
  RC_ASSERT(std::set(places.begin(), places.end()).size() == places.size());
  for (std::size_t i = 0; i < places.size(); ++i)
    RC_ASSERT(outlineOf(after).frames.at(places[i]) == outlineOf(before).frames[i]);
}

}  // namespace
