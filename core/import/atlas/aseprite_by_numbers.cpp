// Places frames whose names hold no tag.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "import/atlas/aseprite_timeline.hpp"

namespace fb {
namespace {

int lastFrameOf(const SpriteTimeline& sprite) {
  return std::ranges::max(sprite.regions, {}, &PlacedRegion::frame).frame;
}

class NumberPlacer {
 public:
  NumberPlacer(const AtlasText& atlas, ItemNames names)
      : atlas_(atlas), names_(std::move(names)), blocks_(tagBlocks(atlas.ranges)) {
    for (const FrameRange& range : atlas.ranges) reach_ = std::max(reach_, range.to);
  }

  std::optional<SheetTimelines> place() {
    countRounds();
    const int rounds = std::ranges::max(rounds_) + 1;
    if (rounds > 1 && blockCount() == 1 && highest_ - lowest_ < reach_) return asSplitTags();
    const bool roundsAreLayers = rounds > 1 && (names_.layered || (blockCount() <= 1 && rounds == listedLayerNames()));
    if (!placeRegions(roundsAreLayers)) return std::nullopt;
    if (atlas_.ranges.empty()) return std::move(sheet_);
    if (sheet_.sprites.size() > 1) {
      // Tags that count exactly all regions are those of one sprite, whatever else differs between the names.
      if (std::cmp_equal(reach_ + 1, rounds_.size()) && blockCount() == 1) return std::nullopt;
      if (!shareOutTags()) return std::nullopt;
    } else {
      // Sprites whose layers are named after them look like the layers of one sprite, but for their tags.
      if (blockCount() > 1 && names_.layered && !names_.markedLayers) return std::nullopt;
      for (int tag = 0; const FrameRange& range : atlas_.ranges) sheet_.sprites[0].tags[tag++] = range;
      takeAsChosenTag(sheet_.sprites[0]);
    }
    for (SpriteTimeline& sprite : sheet_.sprites) fitTagsToFrames(sprite);
    return std::move(sheet_);
  }

 private:
  int blockCount() const { return blocks_.empty() ? 0 : blocks_.back() + 1; }

  int listedLayerNames() const {
    std::set<std::string_view> names;
    for (const AtlasLayer& layer : atlas_.layers) {
      if (!layer.isGroup) names.insert(layer.name);
    }
    return static_cast<int>(names.size());
  }

  /// A number that comes again starts a new round: another tag, layer or sprite that the names do not tell.
  void countRounds() {
    std::map<std::pair<std::string_view, int>, std::pair<int, std::set<int>>> states;
    for (ItemName& item : names_.items) {
      checkpoint(256);
      auto& [round, seen] = states[{item.sprite, item.layer}];
      counted_ = counted_ || item.number;
      if (!item.number) item.number = static_cast<int>(seen.size());
      if (!seen.insert(*item.number).second) {
        seen = {*item.number};
        ++round;
      }
      rounds_.push_back(round);
    }
    lowest_ = *std::ranges::min_element(names_.items, {}, &ItemName::number)->number;
    highest_ = *std::ranges::max_element(names_.items, {}, &ItemName::number)->number;
  }

  std::optional<SheetTimelines> asSplitTags() {
    std::vector<int>& tags = names_.tagsByLabel["any"];
    while (tags.size() < blocks_.size()) tags.push_back(static_cast<int>(tags.size()));
    for (ItemName& item : names_.items) item.label = "any";
    return placeByTags(atlas_, names_);
  }

  /// A pattern may count from any number, and the first frames may have been left out as empty.
  int firstNumber() {
    if (lowest_ == 0 || highest_ == reach_) return 0;
    if (atlas_.ranges.empty() || highest_ - lowest_ == reach_ || lowest_ > std::max(reach_, 1)) return lowest_;
    if (highest_ - 1 == reach_) return 1;
    const int first = likelyFirstNumber(atlas_, lowest_);
    sheet_.notes.push_back(noteOnFirstNumber(first));
    return first;
  }

  bool placeRegions(bool roundsAreLayers) {
    const int first = firstNumber();
    if (highest_ - first > lastAsepriteFrame) return false;
    std::map<std::pair<std::string_view, int>, std::size_t> spriteOf;
    for (std::size_t i = 0; i < names_.items.size(); ++i) {
      checkpoint(128);
      const ItemName& item = names_.items[i];
      const auto [found, added] =
          spriteOf.try_emplace({item.sprite, roundsAreLayers ? 0 : rounds_[i]}, spriteOf.size());
      if (added) sheet_.sprites.push_back({item.title});
      // A layer that the names do not tell from another is drawn in the order of the file.
      sheet_.sprites[found->second].regions.push_back({i, *item.number - first, rounds_[i] > 0 ? -1 : item.layer});
    }
    return true;
  }

  /// A sprite's first tag mostly starts at frame 0, which shows where its tags begin even if they go on in order.
  void splitBlocksAtFrameZero() {
    std::vector<int> blocks(blocks_.size());
    for (std::size_t i = 1; i < blocks.size(); ++i)
      blocks[i] = blocks[i - 1] + (blocks_[i] != blocks_[i - 1] || atlas_.ranges[i].from == 0 ? 1 : 0);
    if (std::cmp_equal(blocks.back() + 1, sheet_.sprites.size())) blocks_ = std::move(blocks);
  }

  bool shareOutTags() {
    std::vector<SpriteTimeline>& sprites = sheet_.sprites;
    if (sprites.size() * blocks_.size() > maxSpritesTimesTags) return false;
    if (std::cmp_less(blockCount(), sprites.size())) splitBlocksAtFrameZero();
    const bool oneEach = std::cmp_equal(blockCount(), sprites.size());
    std::vector<std::map<int, FrameRange>> tags(blockCount());
    std::vector<int> reaches(blockCount());
    for (int tag = 0; const FrameRange& range : atlas_.ranges) {
      tags[blocks_[tag]][tag] = range;
      reaches[blocks_[tag]] = std::max(reaches[blocks_[tag]], oneEach ? range.from : range.to);
      ++tag;
    }
    std::size_t given = 0;
    for (SpriteTimeline& sprite : sprites) {
      const std::size_t block = tags.size() == 1 ? 0 : given;
      if (block == tags.size() || reaches[block] > lastFrameOf(sprite)) continue;
      sprite.tags = tags[block];
      ++given;
    }
    if (!oneEach && tags.size() > 1)
      sheet_.notes.emplace_back("holds several sprites, and does not say whose each tag is: check the clips");
    return given >= tags.size();
  }

  /// The export of one tag counts its frames from 0, and still lists all tags.
  void takeAsChosenTag(SpriteTimeline& sprite) {
    const int last = lastFrameOf(sprite);
    if (reach_ <= last) return;
    // Aseprite's own pattern would name a chosen tag, so there the last frames are more likely to be empty.
    const bool reachesAllTags = std::ranges::max_element(atlas_.ranges, {}, &FrameRange::from)->from <= last;
    if (reachesAllTags && hasDefaultEnding(atlas_.regions.front().name)) return;
    std::vector<std::string> names;
    const FrameRange* chosen = nullptr;
    for (const FrameRange& range : atlas_.ranges) {
      if (range.to - range.from != last) continue;
      names.push_back(validUtf8(range.name));
      if (chosen == nullptr) chosen = &range;
    }
    if (chosen == nullptr) return;
    for (PlacedRegion& region : sprite.regions) region.frame += chosen->from;
    std::erase_if(sprite.tags,
                  [&](const auto& tag) { return tag.second.from < chosen->from || tag.second.to > chosen->to; });
    std::string note = fmt::format("holds fewer frames than its tags count: took them for tag \"{}\" alone", names[0]);
    if (names.size() > 1) note += fmt::format(", though \"{}\" is as long", names[1]);
    sheet_.notes.push_back(note + ". Put {tag} in Aseprite's item filename to be sure");
  }

  /// A tag may reach past the last frame since its own last ones are empty, or since a range of frames was exported.
  void fitTagsToFrames(SpriteTimeline& sprite) {
    const int last = lastFrameOf(sprite);
    const bool lostTags = std::erase_if(sprite.tags, [&](const auto& tag) { return tag.second.from > last; }) > 0;
    std::set<int> frames;
    for (const PlacedRegion& region : sprite.regions) frames.insert(region.frame);
    if (counted_ && (!lostTags || std::cmp_less_equal(frames.size(), last))) return;
    for (auto& [tag, range] : sprite.tags) {
      if (range.to <= last) continue;
      sheet_.notes.push_back(fmt::format("tag \"{}\" is on frames {} to {}, but the file has only 0 to {}",
                                         validUtf8(range.name), range.from, range.to, last));
      range.to = last;
    }
  }

  const AtlasText& atlas_;
  ItemNames names_;
  std::vector<int> blocks_;
  std::vector<int> rounds_;  ///< For each region.
  int reach_ = -1;           ///< The last frame of any tag.
  int lowest_ = 0, highest_ = 0;
  bool counted_ = false;  ///< The names have numbers.
  SheetTimelines sheet_;
};

}  // namespace

std::optional<SheetTimelines> placeByNumbers(const AtlasText& atlas, ItemNames names) {
  return NumberPlacer(atlas, std::move(names)).place();
}

}  // namespace fb
