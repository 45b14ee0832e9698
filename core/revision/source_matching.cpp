#include "revision/source_matching.hpp"

#include <map>
#include <numeric>
#include <set>
#include <span>

#include "base/cancellation.hpp"

namespace fb {
namespace {

std::vector<int> withoutRepeats(std::vector<int> frames) {
  std::set<int> seen;
  std::erase_if(frames, [&](int frame) { return !seen.insert(frame).second; });
  return frames;
}

std::vector<int> allFramesOf(const SourceOutline& outline) {
  std::vector<int> frames(outline.frames.size());
  std::iota(frames.begin(), frames.end(), 0);
  return frames;
}

class FrameMatcher {
 public:
  FrameMatcher(const SourceOutline& before, const SourceOutline& after, const FrameDistance& distance)
      : before_(before),
        after_(after),
        distance_(distance),
        places_(before.frames.size(), goneFrame),
        taken_(after.frames.size()) {}

  std::vector<int> match() {
    pairByUnique(&SourceFrame::hash);
    std::map<std::string_view, const SourceTag*> tags;
    for (const SourceTag& tag : after_.tags) tags[tag.name] = &tag;
    for (const SourceTag& tag : before_.tags) {
      if (tags.contains(tag.name)) align(withoutRepeats(tag.frames), withoutRepeats(tags[tag.name]->frames));
    }
    if (after_.frames.front().name.empty()) {
      align(allFramesOf(before_), allFramesOf(after_));
    } else {
      pairByUnique(&SourceFrame::name);  // The order of an atlas means nothing.
      pairByUnique(&SourceFrame::hash);
    }
    return std::move(places_);
  }

 private:
  bool areFree(int from, int to) const { return places_[from] == goneFrame && !taken_[to]; }

  void pair(int from, int to) {
    if (!areFree(from, to)) return;
    places_[from] = to;
    taken_[to] = true;
  }

  /// Pairs unmatched frames by a value that is unique among them, both before and after.
  template <class Value>
  void pairByUnique(Value SourceFrame::* value) {
    std::map<Value, std::pair<std::vector<int>, std::vector<int>>> holders;
    for (int i = 0; i < std::ssize(places_); ++i) {
      checkpoint(128);
      if (places_[i] == goneFrame) holders[before_.frames[i].*value].first.push_back(i);
    }
    for (int i = 0; i < std::ssize(taken_); ++i) {
      checkpoint(128);
      if (!taken_[i]) holders[after_.frames[i].*value].second.push_back(i);
    }
    for (const auto& [held, sides] : holders) {
      if (sides.first.size() == 1 && sides.second.size() == 1) pair(sides.first[0], sides.second[0]);
    }
  }

  /// Scores how likely two frames are the same one. It is 0 if they cannot be.
  int matchScore(int from, int to, bool byLikeness) const {
    if (!areFree(from, to)) return places_[from] == to ? 4000 : 0;
    const SourceFrame& old = before_.frames[from];
    const SourceFrame& now = after_.frames[to];
    const int hints = (old.duration == now.duration ? 20 : 0) + (old.name == now.name ? 20 : 0);
    if (old.hash == now.hash) return 3000 + hints;
    return 1000 + hints + (byLikeness ? static_cast<int>(500 * (1 - distance_(from, to))) : 0);
  }

  /// Pairs unmatched frames in order, between those already paired, for the highest total score.
  void align(std::span<const int> old, std::span<const int> now) {
    const std::size_t freeOld = std::ranges::count_if(old, [&](int frame) { return places_[frame] == goneFrame; });
    const std::size_t freeNow = std::ranges::count_if(now, [&](int frame) { return !taken_[frame]; });
    if (freeOld == 0 || freeNow == 0) return;
    constexpr std::size_t maxPairs = 4'000'000, maxLikenessPairs = 2500;
    if (old.size() * now.size() > maxPairs) {
      alignFromStart(old, now);
      return;
    }
    const bool byLikeness = distance_ && freeOld != freeNow && freeOld * freeNow <= maxLikenessPairs;
    // The best score from each pair of positions on.
    std::vector best(old.size() + 1, std::vector<int>(now.size() + 1));
    std::vector paired(old.size(), std::vector<bool>(now.size()));
    for (std::size_t i = old.size(); i-- > 0;) {
      checkpoint(4 * now.size());
      for (std::size_t j = now.size(); j-- > 0;) {
        const int gain = matchScore(old[i], now[j], byLikeness);
        best[i][j] = std::max({best[i + 1][j + 1] + gain, best[i + 1][j], best[i][j + 1]});
        paired[i][j] = gain > 0 && best[i][j] == best[i + 1][j + 1] + gain;
      }
    }
    for (std::size_t i = 0, j = 0; i < old.size() && j < now.size();) {
      if (paired[i][j]) {
        pair(old[i++], now[j++]);
      } else {
        ++(best[i + 1][j] >= best[i][j + 1] ? i : j);
      }
    }
  }

  /// Pairs each unmatched frame with the frame after its predecessor's match.
  void alignFromStart(std::span<const int> old, std::span<const int> now) {
    std::map<int, std::size_t> positions;
    for (std::size_t j = 0; j < now.size(); ++j) positions[now[j]] = j;
    std::size_t next = 0;
    for (const int frame : old) {
      if (next < now.size()) pair(frame, now[next]);
      if (positions.contains(places_[frame])) next = positions[places_[frame]] + 1;
    }
  }

  const SourceOutline &before_, &after_;
  const FrameDistance& distance_;
  std::vector<int> places_;
  std::vector<bool> taken_;
};

}  // namespace

std::vector<int> matchSourceFrames(const SourceOutline& before, const SourceOutline& after,
                                   const FrameDistance& distance) {
  return FrameMatcher(before, after, distance).match();
}

}  // namespace fb
