#include "import/atlas/aseprite_reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "base/cancellation.hpp"

namespace fb {
namespace {

int lastTaggedFrame(const AtlasText& atlas) {
  return atlas.ranges.empty() ? -1 : std::ranges::max_element(atlas.ranges, {}, &FrameRange::to)->to;
}

/// Other tools write this format with tags that count the regions, and with names that mean anything.
bool mayHaveExportOptions(const AtlasText& atlas) {
  constexpr std::size_t mostTags = 10'000, longestName = 512;
  const auto isPossible = [](const FrameRange& r) {
    return r.from >= 0 && r.from <= r.to && r.to <= lastAsepriteFrame && r.name.size() <= longestName;
  };
  const auto hasLongName = [](const AtlasRegion& region) { return region.name.size() > longestName; };
  if (atlas.pages.size() != 1 || atlas.regions.empty() || !atlas.animations.empty() || atlas.ranges.size() > mostTags ||
      !std::ranges::all_of(atlas.ranges, isPossible) || std::ranges::any_of(atlas.regions, hasLongName)) {
    return false;
  }
  const bool lacksFrames = lastTaggedFrame(atlas) >= std::ssize(atlas.regions);
  return atlas.byAseprite || !atlas.layers.empty() || (lacksFrames && !atlas.regions.front().name.empty());
}

bool countsThroughFile(const ItemNames& names) {
  return std::ranges::adjacent_find(names.items, [](const ItemName& a, const ItemName& b) {
           return !a.number || !b.number || *b.number - 1 != *a.number;
         }) == names.items.end();
}

/// The names count the regions one by one, as they do when no option is set.
bool isPlainSheet(const AtlasText& atlas, const ItemNames& names) {
  if (!countsThroughFile(names)) return false;
  if (atlas.ranges.empty()) return true;
  const std::ptrdiff_t untagged = std::ssize(atlas.regions) - 1 - lastTaggedFrame(atlas);
  return untagged == 0 ||
         (untagged > 0 && names.items.front().number.value_or(0) == 0 && tagBlocks(atlas.ranges).back() == 0);
}

/// Each tile of a grid is a sprite of its own.
void separateTiles(ItemNames& names, std::span<const Point> tiles) {
  std::map<std::pair<int, int>, std::size_t> numbers;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    checkpoint(256);
    const std::size_t number = numbers.try_emplace({tiles[i].x, tiles[i].y}, numbers.size()).first->second;
    ItemName& item = names.items[i];
    item.title = fmt::format("{}{}{}", item.title, item.title.empty() ? "" : "_", number);
    item.sprite += fmt::format(" {}", number);
  }
}

/// A number that never differs, though frames of one name do, is part of the title.
void dropConstantNumber(ItemNames& names) {
  if (std::ranges::adjacent_find(names.items, std::ranges::not_equal_to(), &ItemName::number) != names.items.end())
    return;
  std::set<std::tuple<std::string_view, int, std::string_view>> seen;
  const auto isNew = [&](const ItemName& item) { return seen.emplace(item.sprite, item.layer, item.label).second; };
  if (std::ranges::all_of(names.items, isNew)) return;
  for (ItemName& item : names.items) item.number.reset();
}

/// Counts the regions that are a further layer of a frame. Returns none if two of them cannot be of one frame.
std::optional<std::size_t> countUpperLayers(const AtlasText& atlas, const SheetTimelines& sheet) {
  std::size_t count = 0;
  for (const SpriteTimeline& sprite : sheet.sprites) {
    std::map<std::pair<int, int>, const AtlasRegion*> firsts;
    for (const PlacedRegion& placed : sprite.regions) {
      checkpoint(128);
      const AtlasRegion& region = atlas.regions[placed.region];
      const auto [first, added] = firsts.try_emplace({placed.frame, placed.tag}, &region);
      if (first->second->untrimmed != region.untrimmed || first->second->duration != region.duration)
        return std::nullopt;
      count += added ? 0 : 1;
    }
  }
  return count;
}

/// Numbers that would make nearly all frames empty are no frame numbers.
bool isMostlyEmpty(const AtlasText& atlas, const SheetTimelines& sheet) {
  std::size_t frames = 0;
  for (const SpriteTimeline& sprite : sheet.sprites) {
    const auto [first, last] = std::ranges::minmax(sprite.regions, {}, &PlacedRegion::frame);
    int from = first.frame;
    int to = last.frame;
    for (const auto& [tag, range] : sprite.tags) {
      from = std::min(from, range.from);
      to = std::max(to, range.to);
    }
    frames += sprite.tags.empty() && !leavesOutFrames(atlas, sprite) ? 0 : to - from + 1;
  }
  return frames > 256 + (16 * atlas.regions.size());
}

/// Without tags, frames group by name like those of any atlas, unless that would mix or miss some.
bool namesSuffice(const AtlasText& atlas, const SheetTimelines& sheet) {
  std::set<std::string_view> titles;
  return std::ranges::all_of(sheet.sprites, [&](const SpriteTimeline& sprite) {
    return titles.insert(sprite.title).second && !leavesOutFrames(atlas, sprite);
  });
}

std::optional<SheetTimelines> tryReading(const AtlasText& atlas, std::span<const Point> tiles, TagLabel labels,
                                         bool withLayers) {
  auto names = readItemNames(atlas, labels, withLayers);
  if (!names) return std::nullopt;
  separateTiles(*names, tiles);
  dropConstantNumber(*names);
  auto sheet = labels == TagLabel::None ? placeByNumbers(atlas, std::move(*names)) : placeByTags(atlas, *names);
  return sheet && countUpperLayers(atlas, *sheet) && !isMostlyEmpty(atlas, *sheet) ? std::move(sheet) : std::nullopt;
}

}  // namespace

bool leavesOutFrames(const AtlasText& atlas, const SpriteTimeline& sprite) {
  std::set<int> frames;
  for (const PlacedRegion& region : sprite.regions) frames.insert(region.frame);
  // Gaps may as well be in the titles of single pictures, such as `icon_16` and `icon_32`.
  const std::string& first = atlas.regions[sprite.regions.front().region].name;
  const std::size_t digit = first.find_last_of("0123456789");
  const std::size_t before = first.find_last_not_of('0', digit);
  const bool fromZero =
      digit != std::string::npos && (before == std::string::npos || first[before] < '0' || first[before] > '9');
  return std::cmp_greater_equal(*frames.rbegin() - *frames.begin(), frames.size()) &&
         (fromZero || hasDefaultEnding(first));
}

std::optional<SheetTimelines> readAsepriteTimelines(const AtlasText& atlas, std::span<const Point> tiles,
                                                    std::vector<std::string>& notes) {
  if (!mayHaveExportOptions(atlas)) return std::nullopt;
  const auto hasFirstName = [&](const AtlasRegion& region) { return region.name == atlas.regions.front().name; };
  if (!tiles.empty() && atlas.ranges.empty() && std::ranges::all_of(atlas.regions, hasFirstName)) return std::nullopt;
  // The numbers of layers such as `Layer 1` must not pass for those of frames.
  const ItemNames plain = *readItemNames(atlas, TagLabel::None, true);
  const auto isOnFirstLayer = [&](const ItemName& item) { return item.layer == plain.items.front().layer; };
  if (std::ranges::all_of(plain.items, isOnFirstLayer) && isPlainSheet(atlas, plain)) return std::nullopt;

  for (const bool withLayers : {true, false}) {
    for (const TagLabel labels : {TagLabel::WholeName, TagLabel::EndOfName, TagLabel::StartOfName, TagLabel::None}) {
      if (atlas.ranges.empty() && labels != TagLabel::None) continue;
      auto sheet = tryReading(atlas, tiles, labels, withLayers);
      if (!sheet) continue;
      const bool needless = atlas.ranges.empty() && tiles.empty() && countUpperLayers(atlas, *sheet) == 0;
      return needless && namesSuffice(atlas, *sheet) ? std::nullopt : std::move(sheet);
    }
  }
  if (!atlas.ranges.empty() && lastTaggedFrame(atlas) + 1 != std::ssize(atlas.regions))
    notes.emplace_back("the names of its frames do not agree with its tags, which go by the order: check the clips");
  return std::nullopt;
}

}  // namespace fb
