#include "bake/bake.hpp"

namespace fb {
namespace {

/// The images and sprites that frames show come first in their lists.
struct SheetCounts {
  std::size_t images = 0, sprites = 0;
};

flipbook::Part bakePart(const LayerStack& stack, const Part& part, SheetCounts counts, Baked& baked) {
  flipbook::Descriptor& descriptor = baked.descriptor;
  std::vector<int> ownImages(counts.images, -1);
  for (std::size_t image = 0; image < counts.images; ++image) {
    const SheetId sheet = baked.sheets[image];
    if (!artOf(stack, part, sheet)) continue;
    ownImages[image] = static_cast<int>(descriptor.images.size());
    descriptor.images.push_back(descriptor.images[image]);
    baked.sheets.push_back(sheet);
    baked.parts.push_back(part.id);
  }
  flipbook::Part made{part.name, std::vector(counts.sprites, -1)};
  for (std::size_t i = 0; i < counts.sprites; ++i) {
    flipbook::Sprite sprite = descriptor.sprites[i];
    sprite.image = ownImages[sprite.image];
    if (sprite.image < 0) continue;
    made.sprites[i] = static_cast<int>(descriptor.sprites.size());
    descriptor.sprites.push_back(sprite);
  }
  return made;
}

/// Returns the order's index in the descriptor, or -1 for the stack's own.
int bakeOrder(const LayerStack& stack, const LayerOrder& order, std::vector<std::vector<int>>& orders) {
  std::vector<int> indices;
  for (const LayerId id : order) indices.push_back(static_cast<int>(stack.findLayer(id) - stack.layers.data()));
  if (std::ranges::is_sorted(indices)) return -1;
  const auto found = std::ranges::find(orders, indices);
  const auto index = static_cast<int>(found - orders.begin());
  if (found == orders.end()) orders.push_back(std::move(indices));
  return index;
}

void bakeOrders(const Project& project, Baked& baked) {
  const LayerStack& stack = *project.stack;
  std::vector<std::vector<int>>& orders = baked.descriptor.layerOrders;
  orders.clear();
  for (std::size_t i = 0; i < baked.clips.size(); ++i) {
    const Clip& clip = *project.findClip(baked.clips[i]);
    const int ofClip = bakeOrder(stack, layerOrderOf(stack, clip, nullptr), orders);
    auto bakedFrame = baked.descriptor.clips[i].frames.begin();
    for (const Frame& frame : project.motionOf(clip).frames) {
      (bakedFrame++)->layerOrder =
          frame.layerOrder.empty() ? ofClip : bakeOrder(stack, layerOrderOf(stack, clip, &frame), orders);
    }
  }
}

}  // namespace

void bakeLayers(const Project& project, Baked& baked) {
  flipbook::Descriptor& descriptor = baked.descriptor;
  descriptor.held.clear();
  for (const auto& [point, clip] : project.attachments) {
    if (baked.find(clip) != flipbook::ClipId::None) descriptor.held.push_back({point, baked.find(clip)});
  }
  if (project.stack->layers.empty() && descriptor.layers.empty()) return;

  const SheetCounts counts{descriptor.images.size(), descriptor.sprites.size()};
  descriptor.layers.clear();
  for (const Layer& layer : project.stack->layers) {
    flipbook::Layer made{layer.name};
    for (const Part& part : layer.parts) {
      if (part.id == layer.worn) made.worn = static_cast<int>(made.parts.size());
      made.parts.push_back(bakePart(*project.stack, part, counts, baked));
    }
    descriptor.layers.push_back(std::move(made));
  }
  bakeOrders(project, baked);
}

}  // namespace fb
