// Flat clips with their pictures in the export's images: what the formats of engines are written from.
#pragma once

#include "export/flatten/flat_clips.hpp"
#include "export/output/export_images.hpp"

namespace fb {

struct FlatAtlas {
  struct Region {
    std::size_t page = 0;
    Rect rect;   ///< Never empty: a blank frame has one clear pixel.
    Point trim;  ///< Where it lies on the canvas.
  };
  PivotCanvas canvas;
  std::vector<ExportPage> pages;
  std::vector<Region> regions;
  std::vector<Animation> animations;  ///< A step's picture is a region.

  /// Those that start there.
  std::vector<const Animation*> animationsOn(std::size_t page) const;
};

/// What a format asks of its images.
struct AtlasNeeds {
  bool filePerPage = false;  ///< So each animation has all its pictures on one page.
  bool centredPivot = false;
  bool ownImages = false;  ///< A sheet as it is never serves.
};

/// Adds the images to the job's folder: the sheets as they are if that serves and no atlas was asked for.
Result<FlatAtlas> flatAtlas(ExportJob& job, AtlasNeeds needs = {});

/// For a format with a file for each page: the main file's name, then such as `hero.starling_2.xml`.
std::vector<std::string> claimPageFiles(ExportJob& job, const FlatAtlas& atlas, std::string_view extension);

}  // namespace fb
