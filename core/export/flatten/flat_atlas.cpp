#include "export/flatten/flat_atlas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "export/output/atlas_share.hpp"

namespace fb {
namespace {

bool canUseSheetsAsIs(const ExportJob& job, const FlatClips& clips, AtlasNeeds needs) {
  if (job.target.pack || needs.ownImages || (needs.filePerPage && job.sheets.size() > 1)) return false;
  const auto needsDrawing = [&](const FlatClips::Picture& picture) {
    return picture.flipX || picture.flipY || isEmpty(job.descriptor.sprites[picture.sprite].rect);
  };
  return std::ranges::none_of(job.sheets, isLooseFrames) && std::ranges::none_of(clips.pictures, needsDrawing);
}

void useSheets(ExportJob& job, const FlatClips& clips, FlatAtlas& atlas) {
  for (std::size_t image = 0; image < job.sheets.size(); ++image) atlas.pages.push_back(addSheetPage(job, image));
  for (const FlatClips::Picture& picture : clips.pictures) {
    const flipbook::Sprite& sprite = job.descriptor.sprites[picture.sprite];
    atlas.regions.push_back({static_cast<std::size_t>(sprite.image), sprite.rect, picture.corner});
  }
}

/// Packs runs of animations, each onto pages of its own.
class AnimationPacker {
 public:
  AnimationPacker(const FlatClips& clips, const TrimmedCells& cells, const PackOptions& options)
      : clips_(clips), cells_(cells), options_(options) {}

  /// How many animations, from the first on, fit on one page together.
  Result<std::size_t> longestRun(std::span<const Animation> animations) const {
    const auto fits = [&](std::size_t count) {
      std::vector<Size> sizes;
      for (const auto& [drawing, place] : drawingsOf(animations.first(count))) {
        sizes.push_back(cells_.drawings[drawing].front()->size());
      }
      const auto packing = packSizes(sizes, options_);
      return packing && packing->pages.size() == 1;
    };
    if (fits(animations.size())) return animations.size();
    std::size_t fitting = 0;
    for (std::size_t tooMany = animations.size(); fitting + 1 < tooMany;) {
      const std::size_t middle = (fitting + tooMany) / 2;
      (fits(middle) ? fitting : tooMany) = middle;
    }
    if (fitting > 0) return fitting;
    return fail(fmt::format("this format needs each clip on one page, and \"{0}\" does not fit on one of {1}x{1}",
                            animations.front().name, options_.maxSize));
  }

  /// Points the steps at the regions that it adds.
  Result<> pack(const ExportJob& job, std::span<Animation> animations, std::vector<FlatAtlas::Region>& regions,
                std::vector<SkinVariants>& pages) const {
    const auto used = drawingsOf(animations);
    std::vector<SkinVariants> drawings(used.size());
    for (const auto& [drawing, place] : used) drawings[place] = cells_.drawings[drawing];
    const auto atlas = atlasFor(job, drawings);
    if (!atlas) return std::unexpected(atlas.error());

    std::map<std::tuple<std::size_t, int, int>, std::size_t> known;
    for (Animation& animation : animations) {
      for (Animation::Step& step : animation.steps) {
        checkpoint(128);
        const auto [drawing, ink] = cells_.cells[step.picture];
        const Point corner = clips_.pictures[step.picture].corner;
        const Point trim{corner.x + ink.x, corner.y + ink.y};
        const auto [page, rect] = atlas->places[used.at(drawing)];
        const auto [entry, isNew] = known.try_emplace({drawing, trim.x, trim.y}, regions.size());
        if (isNew) regions.push_back({pages.size() + page, rect, trim});
        step.picture = entry->second;
      }
    }
    pages.insert(pages.end(), atlas->pages.begin(), atlas->pages.end());
    return {};
  }

 private:
  /// Maps each drawing that the animations use to its index in the order of first use.
  std::map<std::size_t, std::size_t> drawingsOf(std::span<const Animation> animations) const {
    std::map<std::size_t, std::size_t> used;
    for (const Animation& animation : animations) {
      checkpoint(64 * animation.steps.size());
      for (const Animation::Step& step : animation.steps)
        used.try_emplace(cells_.cells[step.picture].drawing, used.size());
    }
    return used;
  }

  const FlatClips& clips_;
  const TrimmedCells& cells_;
  PackOptions options_;
};

Result<> packPictures(ExportJob& job, const FlatClips& clips, AtlasNeeds needs, FlatAtlas& atlas) {
  std::vector<AtlasCell> cells;
  for (const FlatClips::Picture& picture : clips.pictures) {
    const flipbook::Sprite& sprite = job.descriptor.sprites[picture.sprite];
    cells.push_back({&job.variants[sprite.image], sprite.rect, picture.flipX, picture.flipY});
  }
  ProgressStage stage(0, 0.3);
  const TrimmedCells trimmedCells = trimCells(cells);

  stage.next(0.5);
  const AnimationPacker packer(clips, trimmedCells, packOptionsOf(job));
  std::vector<SkinVariants> pages;
  for (std::span<Animation> left = atlas.animations; !left.empty();) {
    const auto run = needs.filePerPage && job.atlasShare == nullptr ? packer.longestRun(left) : left.size();
    if (!run) return std::unexpected(run.error());
    if (auto packed = packer.pack(job, left.first(*run), atlas.regions, pages); !packed) return packed;
    left = left.subspan(*run);
  }
  if (needs.filePerPage && job.atlasShare != nullptr && pages.size() > 1)
    return fail("in this format, a character of a shared atlas must lie on one page: allow larger pages");
  stage.next(1);
  atlas.pages = addAtlasPages(job, pages);
  return {};
}

}  // namespace

std::vector<const Animation*> FlatAtlas::animationsOn(std::size_t page) const {
  std::vector<const Animation*> found;
  for (const Animation& animation : animations) {
    if (regions[animation.steps.front().picture].page == page) found.push_back(&animation);
  }
  return found;
}

Result<FlatAtlas> flatAtlas(ExportJob& job, AtlasNeeds needs) {
  auto clips = flattenClips(job);
  if (!clips) return std::unexpected(clips.error());
  if (needs.centredPivot) centrePivot(job, *clips);
  FlatAtlas atlas{.canvas = clips->canvas, .animations = std::move(clips->animations)};
  if (canUseSheetsAsIs(job, *clips, needs)) {
    useSheets(job, *clips, atlas);
  } else if (const auto packed = packPictures(job, *clips, needs, atlas); !packed) {
    return std::unexpected(packed.error());
  }
  if (!job.descriptor.skins.empty())
    job.notes.emplace_back("skins are images of the same layout, for the game to swap in");
  return atlas;
}

std::vector<std::string> claimPageFiles(ExportJob& job, const FlatAtlas& atlas, std::string_view extension,
                                        bool namedByMain) {
  std::vector<std::string> files{job.folder.mainName()};
  while (files.size() < atlas.pages.size()) {
    WantedName wanted = pageName(job, files.size(), extension);
    wanted.namedByMain = namedByMain;
    files.push_back(job.folder.claim(wanted));
  }
  if (files.size() > 1) {
    job.notes.push_back(
        fmt::format("the clips take {} pages, each with its file: {}", files.size(), fmt::join(files, ", ")));
  }
  return files;
}

}  // namespace fb
