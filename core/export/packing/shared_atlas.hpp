// Packs the drawings of several characters onto one set of pages.
#pragma once

#include "export/packing/atlas.hpp"

namespace fb {

struct CharacterDrawings {
  std::vector<SkinVariants> drawings;
  /// For each of its skins, the variant of the pages that shows it. These count from 1, as 0 is the original.
  std::vector<std::size_t> variantOfSkin;
};

struct SharedAtlas {
  std::vector<SkinVariants> pages;
  std::vector<std::vector<Atlas::Place>> places;  ///< For each drawing of each character.
};

/// Identical drawings are kept once. Characters that have none in common are each on one page, if they fit on one.
Result<SharedAtlas> buildSharedAtlas(std::span<const CharacterDrawings> characters, const PackOptions& options);

}  // namespace fb
