#include "export/packing/shared_atlas.hpp"

#include <map>
#include <numeric>
#include <ranges>

#include "base/cancellation.hpp"

namespace fb {
namespace {

using DrawingGroup = std::vector<std::size_t>;

std::pair<int, std::string_view> widthAndPixels(const Bitmap& bitmap) {
  return {bitmap.width(), {reinterpret_cast<const char*>(bitmap.pixels().data()), bitmap.pixels().size_bytes()}};
}

/// The different drawings of all characters. A variant is null for as long as no character that shows it has a skin
/// there, so one with skins and one without can share a drawing.
class DrawingPool {
 public:
  explicit DrawingPool(std::span<const CharacterDrawings> characters) {
    for (const CharacterDrawings& character : characters) {
      for (const std::size_t variant : character.variantOfSkin) variants_ = std::max(variants_, variant + 1);
    }
    for (const CharacterDrawings& character : characters) {
      DrawingGroup& indices = ofCharacter.emplace_back();
      for (const SkinVariants& drawing : character.drawings) indices.push_back(add(drawing, character.variantOfSkin));
    }
    for (SkinVariants& drawing : drawings) std::ranges::replace(drawing, nullptr, BitmapRef(drawing.front()));
  }

  std::vector<SkinVariants> drawings;
  std::vector<DrawingGroup> ofCharacter;
  std::vector<std::size_t> firstUser;  ///< The first character that shows each drawing.

 private:
  std::size_t add(const SkinVariants& drawing, std::span<const std::size_t> variantOfSkin) {
    const Bitmap& original = *drawing.front();
    checkpoint(256 + original.pixels().size());
    SkinVariants wanted(variants_);
    wanted.front() = drawing.front();
    for (std::size_t skin = 0; skin < variantOfSkin.size(); ++skin)
      wanted[variantOfSkin[skin]] = drawing[skin + 1 < drawing.size() ? skin + 1 : 0];

    // The clear pixel of a blank frame is not shared, as that would tie a character to another's page.
    const bool isBlank = original.size() == Size{1, 1} && original.at(0, 0).a == 0;
    DrawingGroup none;
    DrawingGroup& alike = isBlank ? none : known_[widthAndPixels(original)];
    for (const std::size_t index : alike) {
      if (join(drawings[index], wanted)) return index;
    }
    alike.push_back(drawings.size());
    drawings.push_back(std::move(wanted));
    firstUser.push_back(ofCharacter.size() - 1);
    return alike.back();
  }

  /// Gives `kept` the variants that it lacks, unless the two differ in one that both have.
  static bool join(SkinVariants& kept, const SkinVariants& wanted) {
    const auto agree = [](const BitmapRef& a, const BitmapRef& b) {
      return !a || !b || widthAndPixels(*a) == widthAndPixels(*b);
    };
    if (!std::ranges::equal(kept, wanted, agree)) return false;
    for (std::size_t i = 1; i < kept.size(); ++i) {
      if (!kept[i]) kept[i] = wanted[i] == wanted.front() ? kept.front() : wanted[i];
    }
    return true;
  }

  std::size_t variants_ = 1;
  std::map<std::pair<int, std::string_view>, DrawingGroup> known_;
};

/// Decides which drawings are packed together.
class PageFiller {
 public:
  PageFiller(const DrawingPool& pool, const PackOptions& options) : pool_(pool), options_(options) {}

  /// Each batch fits on one page, unless it is one character that does not.
  std::vector<DrawingGroup> batches() const {
    std::vector<DrawingGroup> groups = groupsToKeepTogether();
    std::ranges::stable_sort(groups, std::greater(), [&](const DrawingGroup& group) { return areaOf(group); });
    std::vector<DrawingGroup> filled;
    for (std::span<const DrawingGroup> left = groups; !left.empty();) {
      DrawingGroup& batch = filled.emplace_back(left.front());
      left = left.subspan(1);
      // A page gets the largest groups that are left, and then the smallest fill its gaps.
      left = left.subspan(takeWhatFits(batch, left));
      left = left.first(left.size() - takeWhatFits(batch, std::views::reverse(left)));
    }
    return filled;
  }

 private:
  /// For each character, returns the first of those that it is tied to through drawings in common.
  std::vector<std::size_t> families() const {
    std::vector<std::size_t> heads(pool_.ofCharacter.size());
    std::iota(heads.begin(), heads.end(), 0);
    for (std::size_t character = 0; character < heads.size(); ++character) {
      for (const std::size_t drawing : pool_.ofCharacter[character]) {
        const std::size_t own = heads[character], other = heads[pool_.firstUser[drawing]];
        if (own != other) std::ranges::replace(heads, std::max(own, other), std::min(own, other));
      }
    }
    return heads;
  }

  /// A family is one group if it fits on a page. Otherwise each of its characters has the drawings that it shows first.
  std::vector<DrawingGroup> groupsToKeepTogether() const {
    const std::vector<std::size_t> heads = families();
    std::map<std::size_t, DrawingGroup> ofFamily;
    for (std::size_t i = 0; i < pool_.drawings.size(); ++i) ofFamily[heads[pool_.firstUser[i]]].push_back(i);
    std::vector<DrawingGroup> groups;
    for (auto& [head, family] : ofFamily) {
      std::map<std::size_t, DrawingGroup> ofCharacter;
      for (const std::size_t i : family) ofCharacter[pool_.firstUser[i]].push_back(i);
      if (ofCharacter.size() > 1 && !fits(family)) {
        for (auto& [character, group] : ofCharacter) groups.push_back(std::move(group));
      } else {
        groups.push_back(std::move(family));
      }
    }
    return groups;
  }

  /// Adds as many of the first groups to `batch` as fit on its page, and returns how many.
  template <class Groups>
  std::size_t takeWhatFits(DrawingGroup& batch, const Groups& groups) const {
    const auto with = [&](std::size_t count) {
      DrawingGroup all = batch;
      for (std::size_t i = 0; i < count; ++i) all.insert(all.end(), groups[i].begin(), groups[i].end());
      return all;
    };
    std::size_t fitting = 0;
    for (std::size_t tooMany = groups.size() + 1, tried = groups.size(); fitting + 1 < tooMany;) {
      (fits(with(tried)) ? fitting : tooMany) = tried;
      tried = (fitting + tooMany) / 2;
    }
    batch = with(fitting);
    return fitting;
  }

  std::size_t areaOf(const DrawingGroup& group) const {
    std::size_t area = 0;
    for (const std::size_t i : group) area += pool_.drawings[i].front()->pixels().size();
    return area;
  }

  bool fits(const DrawingGroup& group) const {
    if (areaOf(group) > static_cast<std::size_t>(options_.maxSize) * options_.maxSize) return false;
    std::vector<Size> sizes;
    for (const std::size_t i : group) sizes.push_back(pool_.drawings[i].front()->size());
    const auto packing = packSizes(sizes, options_);
    return packing && packing->pages.size() == 1;
  }

  const DrawingPool& pool_;
  PackOptions options_;
};

}  // namespace

Result<SharedAtlas> buildSharedAtlas(std::span<const CharacterDrawings> characters, const PackOptions& options) {
  const DrawingPool pool(characters);
  const std::vector<DrawingGroup> batches = PageFiller(pool, options).batches();
  SharedAtlas shared;
  std::vector<Atlas::Place> places(pool.drawings.size());
  for (const DrawingGroup& batch : batches) {
    const auto stage = ProgressStage::step(&batch - batches.data(), batches.size());
    std::vector<SkinVariants> drawings;
    for (const std::size_t i : batch) drawings.push_back(pool.drawings[i]);
    const auto atlas = buildAtlas(drawings, options);
    if (!atlas) return std::unexpected(atlas.error());
    for (std::size_t i = 0; i < batch.size(); ++i)
      places[batch[i]] = {static_cast<int>(shared.pages.size()) + atlas->places[i].page, atlas->places[i].rect};
    shared.pages.insert(shared.pages.end(), atlas->pages.begin(), atlas->pages.end());
  }
  for (const DrawingGroup& indices : pool.ofCharacter) {
    std::vector<Atlas::Place>& own = shared.places.emplace_back();
    for (const std::size_t i : indices) own.push_back(places[i]);
  }
  return shared;
}

}  // namespace fb
