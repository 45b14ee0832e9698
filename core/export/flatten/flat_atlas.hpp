// Flattened clips with their pictures placed in the export's images. The formats of engines are written from this.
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
  std::vector<Animation> animations;  ///< `Step::picture` is an index into `regions`.

  /// Returns the animations whose first picture is on `page`.
  std::vector<const Animation*> animationsOn(std::size_t page) const;
};

/// What a format asks of its images.
struct AtlasNeeds {
  bool filePerPage = false;  ///< Each animation must then have all its pictures on one page.
  bool centredPivot = false;
  bool ownImages = false;  ///< The sheets cannot be used as they are.
};

/// Adds the images to the job's folder. It uses the sheets as they are if it can and no atlas was asked for.
Result<FlatAtlas> flatAtlas(ExportJob& job, AtlasNeeds needs = {});

/// Names a file for each page: first the main file, then names such as `hero_2.xml`.
std::vector<std::string> claimPageFiles(ExportJob& job, const FlatAtlas& atlas, std::string_view extension,
                                        bool namedByMain = false);

}  // namespace fb
