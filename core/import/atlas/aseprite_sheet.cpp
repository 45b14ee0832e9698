#include "import/atlas/aseprite_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "import/atlas/aseprite_reading.hpp"
#include "import/source/tag_playback.hpp"

namespace fb {
namespace {

/// "Split grid" gives each tile the size of the grid as its canvas, and its place on the sprite as its trim. Returns
/// those places, or none for another sheet.
std::vector<Point> takeGridPlaces(AtlasText& atlas) {
  const auto isWhole = [](const AtlasRegion& region) { return region.size == region.untrimmed; };
  const auto isOutside = [](const AtlasRegion& r) { return r.trim.x >= r.untrimmed.w || r.trim.y >= r.untrimmed.h; };
  std::vector<Point> places;
  if (!atlas.byAseprite || !std::ranges::all_of(atlas.regions, isWhole) ||
      std::ranges::none_of(atlas.regions, isOutside))
    return places;
  for (AtlasRegion& region : atlas.regions) places.push_back(std::exchange(region.trim, {}));
  if (!std::exchange(atlas.slices, {}).empty())
    atlas.notes.emplace_back("left out its slices, since it is split by a grid");
  return places;
}

class SheetArranger {
 public:
  SheetArranger(AtlasText& atlas, SheetTimelines sheet) : atlas_(atlas), sheet_(std::move(sheet)) {
    std::set<std::pair<std::string_view, std::string_view>> layers;
    for (const AtlasLayer& layer : atlas.layers) layers.emplace(layer.group, layer.name);
    layersAreDistinct_ = layers.size() == atlas.layers.size();
    for (const SpriteTimeline& sprite : sheet_.sprites) {
      for (const auto& [tag, range] : sprite.tags) {
        ++spritesOfTag_[tag];
        spritesOfName_[range.name].insert(sprite.title);
      }
    }
  }

  Result<> arrange() {
    const std::size_t exported = atlas_.regions.size();
    std::ranges::move(sheet_.notes, std::back_inserter(atlas_.notes));
    for (SpriteTimeline& sprite : sheet_.sprites) {
      stackLayers(sprite);
      if (auto added = addAnimations(sprite); !added) return added;
    }
    addNotes(atlas_.regions.size() - exported);
    atlas_.ranges.clear();
    return renumberSlices();
  }

 private:
  /// Fills `cells_` for this sprite.
  void stackLayers(const SpriteTimeline& sprite) {
    std::map<std::pair<int, int>, std::vector<PlacedRegion>> frames;
    for (const PlacedRegion& region : sprite.regions) frames[{region.frame, region.tag}].push_back(region);
    cells_.clear();
    for (auto& [key, layers] : frames) {
      checkpoint(128 * layers.size());
      const std::size_t cell = cells_[key] = layers.front().region;
      if (layers.size() == 1) continue;
      // Where a name does not tell the layer, the order of the file does: it starts at the bottom.
      if (layersAreDistinct_ && std::ranges::all_of(layers, [](const PlacedRegion& r) { return r.layer >= 0; }))
        std::ranges::stable_sort(layers, {}, [&](const PlacedRegion& region) { return heightOf(region); });
      for (const PlacedRegion& region : layers) {
        const AtlasLayer* layer = layerOf(region);
        atlas_.regions[cell].stack.push_back({region.region, layer != nullptr ? layer->blend : ase::Blend::Normal});
      }
      stacked_ = true;
    }
  }

  const AtlasLayer* layerOf(const PlacedRegion& region) const {
    return region.layer < 0 || atlas_.layers.empty() ? nullptr : &atlas_.layers[region.layer];
  }

  /// The text marks the Background layer only by its name.
  std::tuple<bool, std::int64_t, int> heightOf(const PlacedRegion& region) const {
    const AtlasLayer* layer = layerOf(region);
    const int z = layer != nullptr && layer->zIndexes.contains(region.frame) ? layer->zIndexes.at(region.frame) : 0;
    return {layer == nullptr || region.layer > 0 || layer->name != "Background", std::int64_t{region.layer} + z, z};
  }

  /// Prefers what was exported for `tag`. A frame that is not there lasts as long as the one before it.
  Result<int> cellOf(SpriteTimeline& sprite, int frame, int tag) {
    checkpoint(128);
    auto found = cells_.find({frame, tag});
    if (found == cells_.end()) found = cells_.lower_bound({frame, -1});
    if (found != cells_.end() && found->first.first == frame) return static_cast<int>(found->second);
    if (atlas_.regions.size() >= maxSourceFrames) return tooManyFrames();
    const AtlasRegion& near = atlas_.regions[(found == cells_.begin() ? found : std::prev(found))->second];
    AtlasRegion blank{.name = fmt::format("empty frame {} of sprite {}", frame, &sprite - sheet_.sprites.data()),
                      .untrimmed = near.untrimmed,
                      .pivot = near.pivot,
                      .duration = near.duration};
    const std::size_t cell = cells_[{frame, -1}] = atlas_.regions.size();
    atlas_.regions.push_back(std::move(blank));
    sprite.regions.push_back({cell, frame});
    return static_cast<int>(cell);
  }

  Result<> addAnimations(SpriteTimeline& sprite) {
    std::vector<FrameRange> ranges;
    ranges.reserve(sprite.tags.size());
    for (const auto& [tag, range] : sprite.tags) ranges.push_back(range);
    auto animations = tagsOfRanges(ranges, atlas_.notes);
    if (!animations) return std::unexpected(animations.error());
    if (ranges.empty()) return addAnimation(sprite, {sprite.title, untaggedFrames(sprite)}, -1);
    for (auto animation = animations->begin(); const auto& [tag, range] : sprite.tags) {
      if (spritesOfName_.at(range.name).size() > 1 && !sprite.title.empty())
        animation->name = sprite.title + "_" + range.name;
      if (auto added = addAnimation(sprite, std::move(*animation++), tag); !added) return added;
    }
    return {};
  }

  std::vector<int> untaggedFrames(const SpriteTimeline& sprite) const {
    const bool withGaps = leavesOutFrames(atlas_, sprite);
    std::vector<int> frames;
    for (const auto& [key, cell] : cells_) {
      while (withGaps && !frames.empty() && frames.back() + 1 < key.first) frames.push_back(frames.back() + 1);
      frames.push_back(key.first);
    }
    return frames;
  }

  Result<> addAnimation(SpriteTimeline& sprite, SourceTag animation, int tag) {
    tagged_ += animation.frames.size();
    if (tagged_ > maxTaggedFrames) return tooManyTagged();
    for (int& frame : animation.frames) {
      const auto cell = cellOf(sprite, frame, tag);
      if (!cell) return std::unexpected(cell.error());
      frame = *cell;
    }
    atlas_.animations.push_back(std::move(animation));
    return {};
  }

  void addNotes(std::size_t blanks) {
    std::vector<std::string>& notes = atlas_.notes;
    if (stacked_) notes.emplace_back("its layers were exported apart: each frame shows all of them together");
    if (blanks > 0) {
      notes.push_back(
          fmt::format("lacks {}, as after \"Ignore Empty\": put in blanks, timed like the frames beside them",
                      counted(blanks, "frame")));
    }
    if (std::ranges::any_of(spritesOfTag_, [](const auto& tag) { return tag.second > 1; }))
      notes.emplace_back("holds several sprites, layers or tiles but one list of tags: each got clips of its own");
    std::vector<std::string_view> lost;
    for (int tag = 0; const FrameRange& range : atlas_.ranges) {
      if (!spritesOfTag_.contains(tag++)) lost.emplace_back(range.name);
    }
    if (lost.empty()) return;
    notes.push_back(fmt::format("made no clip of tag \"{}\"{}, whose frames it does not hold", validUtf8(lost[0]),
                                lost.size() > 1 ? " and " + counted(lost.size() - 1, "other") : ""));
  }

  /// Like tags, slices are listed sprite after sprite. Only a name that comes again shows where the next begins.
  std::vector<std::optional<std::size_t>> ownersOfSlices() {
    std::vector<std::optional<std::size_t>> owners;
    std::set<std::string_view> names;
    std::size_t sprite = 0;
    for (const Slice& slice : atlas_.slices) {
      if (!names.insert(slice.name).second) {
        names = {slice.name};
        ++sprite;
      }
      owners.emplace_back(sprite);
    }
    if (sheet_.sprites.size() > 1 && sprite + 1 == sheet_.sprites.size()) return owners;
    if (sheet_.sprites.size() > 1)
      atlas_.notes.emplace_back("holds several sprites, and does not say whose each slice is: all got all slices");
    return std::vector<std::optional<std::size_t>>(owners.size());
  }

  /// Gives each slice a key for every cell.
  Result<> renumberSlices() {
    if (atlas_.slices.empty()) return {};
    if (atlas_.slices.size() * atlas_.regions.size() > maxSourceBoxes) return tooManyBoxes();
    const auto owners = ownersOfSlices();
    std::vector<Slice> slices;
    std::map<std::string_view, std::size_t> byName;
    for (std::size_t i = 0; i < owners.size(); ++i) {
      Slice& old = atlas_.slices[i];
      const std::size_t at = owners[i] ? byName.try_emplace(old.name, slices.size()).first->second : slices.size();
      if (at == slices.size()) {
        std::vector<Slice::Key>& keys = slices.emplace_back(old.name).keys;
        while (keys.size() < atlas_.regions.size()) keys.push_back({static_cast<int>(keys.size())});
      }
      std::ranges::stable_sort(old.keys, {}, &Slice::Key::frame);
      const std::span<const SpriteTimeline> sprites(sheet_.sprites);
      for (const SpriteTimeline& sprite : owners[i] ? sprites.subspan(*owners[i], 1) : sprites)
        copyKeys(old, sprite, slices[at]);
    }
    atlas_.slices = std::move(slices);
    return {};
  }

  static void copyKeys(const Slice& byFrame, const SpriteTimeline& sprite, Slice& byCell) {
    for (const PlacedRegion& region : sprite.regions) {
      checkpoint(32);
      const auto after = std::ranges::upper_bound(byFrame.keys, region.frame, {}, &Slice::Key::frame);
      if (after == byFrame.keys.begin()) continue;
      byCell.keys[region.region] = {static_cast<int>(region.region), after[-1].bounds, after[-1].pivot};
    }
  }

  AtlasText& atlas_;
  SheetTimelines sheet_;
  std::map<int, int> spritesOfTag_;
  std::map<std::string, std::set<std::string>> spritesOfName_;
  std::map<std::pair<int, int>, std::size_t> cells_;  ///< Of one sprite, by frame and tag.
  std::size_t tagged_ = 0;
  bool stacked_ = false, layersAreDistinct_ = false;
};

}  // namespace

Result<bool> arrangeAsepriteSheet(AtlasText& atlas) {
  const std::vector<Point> tiles = takeGridPlaces(atlas);
  auto sheet = readAsepriteTimelines(atlas, tiles, atlas.notes);
  if (!sheet) return false;
  if (const auto done = SheetArranger(atlas, std::move(*sheet)).arrange(); !done) return std::unexpected(done.error());
  return true;
}

}  // namespace fb
