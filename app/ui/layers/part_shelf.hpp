#pragma once

#include "ui/layers/layer_widgets.hpp"

namespace fb {

/// The parts of the chosen layer as tiles, under the name and tools of the one that is worn.
class PartShelf {
 public:
  /// Returns how much of `area` it takes. That is the same for each layer, so that choosing one moves nothing.
  static float heightFor(const LayerStack& stack, RectF area);
  void draw(Ui& ui, PartPictures& pictures, RectF area);

 private:
  void drawTitle(Ui& ui, const Layer& layer, const Part& part, RectF line);
  void drawTiles(Ui& ui, PartPictures& pictures, const Layer& layer, RectF area);
  void drawTile(Ui& ui, PartPictures& pictures, const Layer& layer, const Part& part, RectF tile);

  PartId scrolledTo_ = PartId::None;
  NameBeingTyped<PartId> renaming_;
  bool wantsMenu_ = false;
};

}  // namespace fb
