#include "import/source/tag_playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "model/clip.hpp"

namespace fb {
namespace {

bool isPingPong(const FrameRange& range) { return range.playOrder >= PlayOrder::PingPong; }

bool startsBackwards(const FrameRange& range) {
  return range.playOrder == PlayOrder::Reverse || range.playOrder == PlayOrder::PingPongReverse;
}

/// Inside another tag, an endless one plays once, or there and back.
int passesInside(const FrameRange& range) {
  if (range.passes > 0) return range.passes;
  return isPingPong(range) ? 2 : 1;
}

/// An endless tag at an end of another is most likely an animation of its own, and Aseprite skips frames playing it.
bool onlySharesFrames(const FrameRange& inner, const FrameRange& outer) {
  return inner.passes == 0 && (inner.from == outer.from || inner.to == outer.to);
}

class TagPlayer {
 public:
  explicit TagPlayer(std::span<const FrameRange> ranges) {
    for (const FrameRange& range : ranges) {
      if (passesInside(range) > 1 || (startsBackwards(range) && range.from < range.to)) inner_.push_back(&range);
    }
    std::ranges::stable_sort(inner_, {}, [](const FrameRange* range) { return std::pair(range->from, -range->to); });
  }

  Result<SourceTag> play(const FrameRange& range) {
    // Tags on the very same frames, such as `open` and `close`, are meant as two ways to play them.
    const auto first = std::ranges::partition_point(inner_, [&](const FrameRange* other) {
      return other->from < range.from || (other->from == range.from && other->to >= range.to);
    });
    const std::vector<Part> parts = partsOf(range, first - inner_.begin());
    const bool nested = std::ranges::any_of(parts, [](const Part& part) { return part.inner.has_value(); });
    if (nested) outerTags_.push_back(&range);
    const bool turns = isPingPong(range) && parts.size() > 1;
    SourceTag tag{.name = range.name, .repeat = range.passes};
    if (!nested && (!turns || range.passes % 2 == 0)) {
      playPasses(parts, false, 1, false, 0);
      tag.playOrder = range.playOrder;
      if (turns) tag.repeat /= 2;
    } else if (!turns) {
      playPasses(parts, startsBackwards(range), 1, false, 0);
    } else if (range.passes > 0) {
      playPasses(parts, startsBackwards(range), range.passes, true, 0);
      tag.repeat = 1;
    } else {
      playPasses(parts, startsBackwards(range), 1, false, 0);
      playPasses(std::span(parts).subspan(1, parts.size() - 2), !startsBackwards(range), 1, false, 0);
    }
    if (tooDeep_) return fail(fmt::format("its tags are nested more than {} deep", maxTagDepth));
    if (isPastLimit()) return tooManyTagged();
    tag.frames = std::exchange(played_, {});
    return tag;
  }

  std::span<const FrameRange* const> outerTags() const { return outerTags_; }
  /// The first inner tag that was taken only to share frames, and its outer tag.
  auto passedOver() const { return passedOver_; }

 private:
  /// One frame of a tag, or a whole inner tag.
  struct Part {
    int frame = 0;
    std::optional<std::size_t> inner;
  };

  bool isPastLimit() const { return tooDeep_ || frames_ > maxTaggedFrames || steps_ > 64 * maxTaggedFrames; }

  /// Inner tags are sought from `first` on. Those that overlap play one after the other, each whole.
  std::vector<Part> partsOf(const FrameRange& range, std::size_t first) {
    std::vector<Part> parts;
    int next = range.from;
    std::size_t i = first;
    for (; i < inner_.size() && inner_[i]->from <= range.to; ++i) {
      if (inner_[i]->to > range.to || inner_[i]->to < next) continue;
      if (onlySharesFrames(*inner_[i], range)) {
        if (!passedOver_) passedOver_ = {inner_[i], &range};
        continue;
      }
      while (next < inner_[i]->from) parts.push_back({next++});
      parts.push_back({.inner = i});
      next = inner_[i]->to + 1;
    }
    while (next <= range.to) parts.push_back({next++});
    steps_ += i - first + parts.size();
    checkpoint(i - first + parts.size());
    return parts;
  }

  /// A ping-pong does not show the part at which it turns twice. An inner tag's direction is relative to its outer's.
  // NOLINTNEXTLINE(misc-no-recursion): as deep as `maxTagDepth`
  void playPasses(std::span<const Part> parts, bool backwards, int passes, bool pingPong, int depth) {
    tooDeep_ = tooDeep_ || depth > maxTagDepth;
    for (int pass = 0; pass < passes && !isPastLimit(); ++pass, backwards = backwards != pingPong) {
      const bool turned = pingPong && pass > 0 && parts.size() > 1;
      for (std::size_t i = turned ? 1 : 0; i < parts.size() && !isPastLimit(); ++i) {
        const Part& part = parts[backwards ? parts.size() - 1 - i : i];
        if (part.inner) {
          const FrameRange& range = *inner_[*part.inner];
          playPasses(partsOf(range, *part.inner + 1), backwards != startsBackwards(range), passesInside(range),
                     isPingPong(range), depth + 1);
        } else {
          played_.push_back(part.frame);
          ++frames_;
        }
      }
    }
  }

  std::vector<const FrameRange*> inner_;      ///< The tags that change how one around them plays, outermost first.
  std::vector<const FrameRange*> outerTags_;  ///< Those played so far that hold one of them.
  std::optional<std::pair<const FrameRange*, const FrameRange*>> passedOver_;
  std::vector<int> played_;
  std::size_t frames_ = 0, steps_ = 0;  ///< For all tags together.
  bool tooDeep_ = false;
};

}  // namespace

Result<std::vector<SourceTag>> tagsOfRanges(std::span<const FrameRange> ranges, std::vector<std::string>& notes) {
  for (const FrameRange& range : ranges) {
    if (range.passes < 0 || range.passes > maxSourceRepeats) {
      return fail(fmt::format("tag \"{}\" must repeat from 0 to {} times", validUtf8(range.name), maxSourceRepeats));
    }
  }
  TagPlayer player(ranges);
  std::vector<SourceTag> tags;
  for (const FrameRange& range : ranges) {
    auto tag = player.play(range);
    if (!tag) return std::unexpected(tag.error());
    tags.push_back(std::move(*tag));
  }
  if (const auto outer = player.outerTags(); !outer.empty()) {
    notes.push_back(fmt::format("wrote out tag \"{}\"{} as Aseprite plays the tags inside, which repeat or turn",
                                validUtf8(outer[0]->name),
                                outer.size() > 1 ? " and " + counted(outer.size() - 1, "other") : ""));
  }
  if (const auto pair = player.passedOver()) {
    notes.push_back(
        fmt::format(R"(tag "{0}" lies at an end of "{1}" and has no repeat count, so it does not change how )"
                    R"("{1}" plays)",
                    validUtf8(pair->first->name), validUtf8(pair->second->name)));
  }
  return tags;
}

}  // namespace fb
