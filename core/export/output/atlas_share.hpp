// How a format, which packs its own drawings, comes to use the pages of a shared atlas.
#pragma once

#include "export/output/export_images.hpp"

namespace fb {

/// One character's share. Its format is written twice: first only as far as it takes to learn its drawings, and again
/// when those of all characters have their places.
struct AtlasShare {
  std::vector<SkinVariants> drawings;
  std::optional<Atlas> atlas;     ///< It has only the pages that this character is on.
  std::vector<ExportPage> pages;  ///< The files of those.
};

/// Packs the drawings or, if the job has a share, returns the places that they have there.
Result<Atlas> atlasFor(const ExportJob& job, std::span<const SkinVariants> drawings);

}  // namespace fb
