// Places frames whose names hold their tag.
#include <algorithm>
#include <set>
#include <tuple>

#include "base/cancellation.hpp"
#include "import/atlas/aseprite_timeline.hpp"

namespace fb {
namespace {

/// One way to read the numbers. Names without one count in the order of the file.
class TagPlacer {
 public:
  TagPlacer(const AtlasText& atlas, const ItemNames& names, bool fromTagStart, int firstNumber)
      : atlas_(atlas), names_(names), fromTagStart_(fromTagStart), firstNumber_(firstNumber) {}

  std::optional<std::vector<PlacedRegion>> placeAll() {
    std::vector<PlacedRegion> placed;
    std::map<std::pair<std::string_view, int>, int> counts;
    for (const ItemName& item : names_.items) {
      checkpoint(256);
      const int position = counts[{item.sprite, item.layer}]++;
      const int number = item.number ? *item.number - firstNumber_ : position;
      PlacedRegion& region = placed.emplace_back(placed.size(), number, item.layer);
      if (number < 0 || number > lastAsepriteFrame || (!item.label.empty() && !placeInTag(item, region)))
        return std::nullopt;
    }
    return placed;
  }

 private:
  /// Several tags may have one label. They come in turn, and each layer goes through them anew.
  struct Cursor {
    std::size_t at = 0;
    std::set<int> frames;
  };

  bool placeInTag(const ItemName& item, PlacedRegion& region) {
    const std::vector<int>& tags = names_.tagsByLabel.at(item.label);
    std::size_t& used = used_[item.label];
    const std::size_t first =
        firsts_.try_emplace({item.sprite, item.label}, used < tags.size() ? used : 0).first->second;
    Cursor& cursor = cursors_.try_emplace({item.sprite, item.layer, item.label}, first).first->second;
    const int number = region.frame;
    for (; stepsLeft_ > 0; --stepsLeft_, cursor = {cursor.at + 1}) {
      region.tag = tags[cursor.at];
      const FrameRange& range = atlas_.ranges[region.tag];
      if (fromTagStart_) region.frame = range.from + (item.number ? number : static_cast<int>(cursor.frames.size()));
      const bool within = region.frame >= range.from && region.frame <= range.to;
      used = std::max(used, cursor.at + 1);
      if (within && cursor.frames.insert(region.frame).second) return true;
      // A frame that comes again is on a layer that its name does not tell apart.
      if (cursor.at + 1 == tags.size()) return within && (names_.layered || atlas_.layers.size() > 1);
    }
    return false;
  }

  const AtlasText& atlas_;
  const ItemNames& names_;
  bool fromTagStart_;
  int firstNumber_;
  std::size_t stepsLeft_ = maxTaggedFrames;
  std::map<std::string_view, std::size_t> used_;
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> firsts_;
  std::map<std::tuple<std::string_view, int, std::string_view>, Cursor> cursors_;
};

/// The frames that a sprite's tags cover, as the last frame of each stretch by its first.
class CoveredFrames {
 public:
  explicit CoveredFrames(const SpriteTimeline& sprite) {
    std::multimap<int, int> sorted;
    for (const auto& [tag, range] : sprite.tags) sorted.emplace(range.from, range.to);
    for (const auto& [from, to] : sorted) {
      const bool joins = !stretches_.empty() && from <= stretches_.rbegin()->second + 1;
      int& last = joins ? stretches_.rbegin()->second : stretches_[from];
      last = std::max(last, to);
    }
  }

  bool cover(int from, int to) const {
    const auto after = stretches_.upper_bound(from);
    return after != stretches_.begin() && std::prev(after)->second >= to;
  }

 private:
  std::map<int, int> stretches_;
};

std::optional<SheetTimelines> timelinesOfTags(const AtlasText& atlas, const ItemNames& names,
                                              std::span<const PlacedRegion> placed) {
  const std::vector<int> blocks = tagBlocks(atlas.ranges);
  std::map<std::pair<std::string_view, int>, std::size_t> spriteOf;
  std::vector<bool> named(atlas.ranges.size());
  SheetTimelines sheet;
  for (const bool tagged : {true, false}) {
    for (const PlacedRegion& region : placed) {
      checkpoint(128);
      if ((region.tag >= 0) != tagged) continue;
      const ItemName& item = names.items[region.region];
      auto found = spriteOf.lower_bound({item.sprite, 0});
      if (tagged || found == spriteOf.end() || found->first.first != item.sprite)
        found = spriteOf.try_emplace({item.sprite, tagged ? blocks[region.tag] : 0}, spriteOf.size()).first;
      if (found->second == sheet.sprites.size()) sheet.sprites.push_back({item.title});
      sheet.sprites[found->second].regions.push_back(region);
      if (!tagged) continue;
      sheet.sprites[found->second].tags.try_emplace(region.tag, atlas.ranges[region.tag]);
      named[region.tag] = true;
    }
  }
  if (sheet.sprites.size() * blocks.size() > maxSpritesTimesTags) return std::nullopt;
  for (const auto& [key, index] : spriteOf) {
    checkpoint(16 * blocks.size());
    SpriteTimeline& sprite = sheet.sprites[index];
    const CoveredFrames covered(sprite);
    const auto lacksItsTag = [&](const PlacedRegion& r) { return r.tag < 0 && covered.cover(r.frame, r.frame); };
    if (std::ranges::any_of(sprite.regions, lacksItsTag)) return std::nullopt;
    // A name holds only one tag, so tags around it or in it have none of their own.
    for (int tag = 0; const FrameRange& range : atlas.ranges) {
      if (!named[tag] && blocks[tag] == key.second && covered.cover(range.from, range.to)) sprite.tags[tag] = range;
      ++tag;
    }
  }
  return sheet;
}

std::optional<SheetTimelines> placeCountingFrom(int first, const AtlasText& atlas, const ItemNames& names) {
  for (const bool fromTagStart : {false, true}) {
    const auto placed = TagPlacer(atlas, names, fromTagStart, first).placeAll();
    if (auto sheet = placed ? timelinesOfTags(atlas, names, *placed) : std::nullopt) return sheet;
  }
  return std::nullopt;
}

}  // namespace

std::optional<SheetTimelines> placeByTags(const AtlasText& atlas, const ItemNames& names) {
  std::optional<int> lowest;
  for (const ItemName& item : names.items) {
    if (item.number) lowest = std::min(lowest.value_or(*item.number), *item.number);
  }
  if (lowest.value_or(0) == 0) return placeCountingFrom(0, atlas, names);
  auto fromZero = placeCountingFrom(0, atlas, names);
  auto fromOne = placeCountingFrom(1, atlas, names);
  if (!fromZero && !fromOne) return placeCountingFrom(*lowest, atlas, names);
  if (!fromZero || !fromOne) return fromZero ? std::move(fromZero) : std::move(fromOne);
  const auto isSame = [](const SpriteTimeline& a, const SpriteTimeline& b) {
    return std::ranges::equal(a.regions, b.regions, {}, &PlacedRegion::frame, &PlacedRegion::frame);
  };
  if (std::ranges::equal(fromZero->sprites, fromOne->sprites, isSame)) return fromZero;
  const int first = likelyFirstNumber(atlas, *lowest);
  SheetTimelines& sheet = first == 0 ? *fromZero : *fromOne;
  sheet.notes.push_back(noteOnFirstNumber(first));
  return std::move(sheet);
}

}  // namespace fb
