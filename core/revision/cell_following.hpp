// Carries each free cell, in the shape that it was cut, to where its drawing lies in a revised image.
#pragma once

#include "model/sheet.hpp"

namespace fb {

struct FollowedCell {
  enum class State : std::uint8_t { Gone, Same, Changed };

  FreeCell old;
  const Fingerprint* print = nullptr;  ///< Null if it was blank.
  Point shift;
  State state = State::Gone;

  Rect rect() const { return {old.rect.x + shift.x, old.rect.y + shift.y, old.rect.w, old.rect.h}; }
};

struct FollowedCells {
  std::vector<FollowedCell> cells;  ///< The old sheet's, in its order, then one for each lost drawing that is back.
  std::vector<Rect> setAside;       ///< Where that now lies.
  Bitmap rest;                      ///< The image without what the cells hold.
  /// The cells and what is set aside make up the old image to the pixel, so all other ink is new.
  bool restIsNew = false;
};

/// The result points into `old`.
FollowedCells followFreeCells(const Sheet& old, const Bitmap& pixels);

}  // namespace fb
