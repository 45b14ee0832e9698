#include <flipbook/outfit.hpp>

#include "lookup.hpp"

namespace flipbook {

Outfit::Outfit(const Descriptor& descriptor) : descriptor_(&descriptor) {
  for (std::size_t i = 0; i < std::min(descriptor.layers.size(), worn_.size()); ++i)
    worn_[i] = static_cast<std::int16_t>(descriptor.layers[i].worn);
}

bool Outfit::wear(std::string_view layer, std::string_view part) {
  for (std::size_t i = 0; descriptor_ != nullptr && i < std::min(descriptor_->layers.size(), worn_.size()); ++i) {
    if (descriptor_->layers[i].name != layer) continue;
    const auto found = static_cast<std::int16_t>(findNamed<SkinId>(descriptor_->layers[i].parts, part));
    if (found < 0 && !part.empty()) return false;
    worn_[i] = found;
    return true;
  }
  return false;
}

DrawList Outfit::drawList(const Pose& pose, Flicks time, SkinId /*skin*/) const {
  DrawList list;
  if (descriptor_ == nullptr || pose.frame == nullptr) return list;
  const auto add = [&](const DrawItem& item) {
    if (list.size_ < list.items_.size()) list.items_[list.size_++] = item;
  };
  const auto addHeld = [&](bool behind) {
    for (const Held& held : descriptor_->held) {
      const auto at = pose.point(held.point);
      Player player(*descriptor_);
      if (!at || !player.play(held.clip)) continue;
      Grip grip;
      for (const Grip& each : pose.frame->grips) {
        if (pose.frame->points[each.point].name == held.point) grip = each;
      }
      if (grip.behind != behind) continue;
      player.setFlip(pose.flipX, pose.flipY);
      player.seek(time);
      const Pose own = player.pose();
      add({held.point,
           own.image,
           own.rect,
           {own.dest.x + at->x, own.dest.y + at->y, own.dest.w, own.dest.h},
           own.flipX,
           own.flipY,
           true,
           pose.flipX != pose.flipY ? -grip.angle : grip.angle,
           *at});
    }
  };
  addHeld(true);
  if (descriptor_->layers.empty()) add({{}, pose.image, pose.rect, pose.dest, pose.flipX, pose.flipY});
  const std::vector<int>* order = elementAt(descriptor_->layerOrders, pose.frame->layerOrder);
  for (std::size_t i = 0; i < std::min(descriptor_->layers.size(), worn_.size()); ++i) {
    const std::size_t index = order != nullptr ? (*order)[i] : i;
    const Layer& layer = descriptor_->layers[index];
    const Part* part = elementAt(layer.parts, worn_[index]);
    const int* own = part != nullptr ? elementAt(part->sprites, pose.frame->sprite) : nullptr;
    const Sprite* sprite = own != nullptr ? elementAt(descriptor_->sprites, *own) : nullptr;
    if (sprite == nullptr) continue;
    const RectF inCell{static_cast<float>(sprite->trim.x), static_cast<float>(sprite->trim.y),
                       static_cast<float>(sprite->rect.w), static_cast<float>(sprite->rect.h)};
    add({layer.name, sprite->image, sprite->rect, pose.place(inCell), pose.flipX, pose.flipY});
  }
  addHeld(false);
  return list;
}

}  // namespace flipbook
