#pragma once

#include <set>

#include "model/project.hpp"

namespace fb {

/// A sheet of the model, with what is known of its drawings even if its image is gone.
struct ModelSheet {
  ModelSheet(const Project& model, const Sheet& of, const Bitmap* image);

  const Sheet& sheet;
  const Bitmap* pixels;  ///< May be null.
  std::set<CellKey> inked;
};

}  // namespace fb
