// Edits of the order in which layers are drawn: everywhere, facing one way, in a clip, or on frames.
#pragma once

#include <functional>

#include "model/project.hpp"

namespace fb {

/// From the widest to the narrowest. A narrower order overrides a wider one.
enum class OrderScope : std::uint8_t { Everywhere, Facing, Clip, Frames };

struct OrderPlace {
  OrderScope scope = OrderScope::Everywhere;
  ClipId clip = ClipId::None;  ///< For `Facing`, a clip of a direction set that faces that way.
  FrameIds frames;             ///< For `Frames`.
};

/// A layer's move in the order that the artist sees, in a form that any other order can follow.
struct LayerMove {
  LayerId layer = LayerId::None;
  bool toFront = false;
  LayerOrder past;  ///< It ends up in front of all of these, or else behind them all.
};

/// Describes putting `layer` just in front of `neighbour`, or just behind it. A move to either end passes every layer.
LayerMove layerMoveIn(const LayerOrder& shown, LayerId layer, LayerId neighbour, bool inFront);
/// Makes the move at that place, also in the narrower orders within it. Those of frames that a mirrored copy outside
/// the place shares are left alone. An order that no longer differs from the wider one is dropped.
void moveLayer(Project& project, const LayerMove& move, const OrderPlace& place);

/// Returns the scope whose order the frame shows. `frame` may be null.
OrderScope scopeOfOrder(const LayerStack& stack, const Clip& clip, const Frame* frame);
/// Drops the place's own order. For `Everywhere`, it drops those of all directions, clips and frames.
void resetLayerOrder(Project& project, const OrderPlace& place);
/// Lists the places that have an order of their own. The frames of one clip are one place.
std::vector<OrderPlace> placesWithOwnOrder(const Project& project);

/// Calls `change` on the order of each direction, clip and frame that has one.
void changeOwnOrders(Project& project, const std::function<void(LayerOrder&)>& change);
/// Drops each order that is the same as the one that it overrides.
void dropNeedlessOrders(Project& project);

}  // namespace fb
