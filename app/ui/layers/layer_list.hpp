#pragma once

#include "ui/layers/layer_widgets.hpp"

namespace fb {

/// The layers in the order of the frame that shows, the front one on top.
class LayerList {
 public:
  void draw(Ui& ui, PartThumbnails& thumbnails, RectF area);

 private:
  void followShownOrder(const Editor& editor, RectF area);
  void drawRow(Ui& ui, PartThumbnails& thumbnails, const Layer& layer);
  void dragAndDrop(Ui& ui, const Layer& layer, RectF row) const;

  LayerOrder order_;
  std::uint64_t orderChange_ = 0;  ///< The document's count of changes when `order_` was taken.
  LayerId scrolledTo_ = LayerId::None;
  NameBeingTyped<LayerId> renaming_;
  bool wantsMenu_ = false;
};

}  // namespace fb
