// Finding a new sheet's cells, with its model's as evidence.
#pragma once

#include "import/like/model_sheet.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// Returns slicings for `pixels`, the best first. `detected` is what detection has found without the model.
Detection detectCellsLike(const ModelSheet& model, const Bitmap& pixels, const Detection& detected);

}  // namespace fb
