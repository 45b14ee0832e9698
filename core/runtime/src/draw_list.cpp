// Lists what an outfit shows in a pose, back to front.
#include <flipbook/outfit.hpp>

#include <new>

#include "lookup.hpp"
#include "saved_coding.hpp"

namespace flipbook {
namespace {

static_assert(std::is_trivially_copyable_v<DrawList> && std::is_trivially_copyable_v<DrawItem>);

/// The frame that a player would show after `seek(time)`; -1 if the clip cannot play.
int frameAtTime(const Clip& clip, Flicks time) {
  const Schedule& schedule = clip.schedule;
  if (schedule.slots.empty()) return -1;
  return schedule[schedule.slotAt(schedule.local(std::clamp(schedule.wrapped(time), Flicks(0), schedule.length)))]
      .frame;
}

Grip gripOfPoint(const Frame& frame, int point) {
  const auto found =
      std::find_if(frame.grips.begin(), frame.grips.end(), [&](Grip grip) { return grip.point == point; });
  return found != frame.grips.end() ? *found : Grip{};
}

DrawItem itemOfPose(const Pose& pose) {
  return {{}, pose.image, pose.rect, pose.dest, pose.flipX, pose.flipY, false, 0, {}};
}

}  // namespace

void DrawList::add(const DrawItem& item) {
  if (item.rect.w <= 0 || item.rect.h <= 0 || size_ == capacity) return;
  new (room_.data() + size_++ * sizeof(DrawItem)) DrawItem(item);
}

DrawList Outfit::drawList(const Pose& pose, Flicks time, SkinId skin) const {
  DrawList list;
  if (descriptor_ == nullptr || pose.frame == nullptr) return list;
  const bool mayHold = holderCount_ > 0 && !pose.frame->points.empty();
  if (mayHold && !pose.frame->grips.empty()) addHeld(list, pose, time, skin, true);
  descriptor_->layers.empty() ? list.add(itemOfPose(pose)) : addLayers(list, pose, skin);
  if (mayHold) addHeld(list, pose, time, skin, false);
  return list;
}

void Outfit::addLayers(DrawList& list, const Pose& pose, SkinId skin) const {
  const std::vector<int>* order = elementAt(descriptor_->layerOrders, pose.frame->layerOrder);
  const std::size_t layers = std::min(descriptor_->layers.size(), worn_.size());
  const std::size_t places = order != nullptr ? order->size() : layers;
  for (std::size_t place = 0; place < places; ++place) {
    const std::size_t index = order != nullptr ? static_cast<std::size_t>((*order)[place]) : place;
    if (index >= layers) continue;
    const Layer& layer = descriptor_->layers[index];
    const Part* part = elementAt(layer.parts, worn_[index]);
    const int* own = part != nullptr ? elementAt(part->sprites, pose.frame->sprite) : nullptr;
    const Sprite* sprite = own != nullptr ? elementAt(descriptor_->sprites, *own) : nullptr;
    if (sprite == nullptr) continue;
    list.add({layer.name,
              descriptor_->skinnedImage(sprite->image, skin),
              sprite->rect,
              pose.place(sprite->rectInCell()),
              pose.flipX,
              pose.flipY,
              false,
              0,
              {}});
  }
}

void Outfit::addHeld(DrawList& list, const Pose& pose, Flicks time, SkinId skin, bool behind) const {
  const std::vector<NamedPoint>& points = pose.frame->points;
  for (std::size_t i = 0; i < holderCount_; ++i) {
    const Holder& holder = holders_[i];
    const Clip* clip = descriptor_->clip(holder.clip);
    if (clip == nullptr) continue;
    const auto point = std::find_if(points.begin(), points.end(),
                                    [&](const NamedPoint& each) { return keyOf(each.name) == holder.point; });
    if (point == points.end()) continue;
    const Grip grip = gripOfPoint(*pose.frame, static_cast<int>(point - points.begin()));
    if (grip.behind != behind) continue;

    DrawItem item =
        itemOfPose(poseOf(*descriptor_, holder.clip, frameAtTime(*clip, time), pose.flipX, pose.flipY, skin));
    item.layer = point->name;
    item.isHeld = true;
    // One mirror turns clockwise into anticlockwise. Taking the angle from 0 never gives a negative zero.
    item.angle = pose.flipX != pose.flipY ? 0 - grip.angle : grip.angle;
    item.centre = pose.place(point->at);
    item.dest.x += item.centre.x;
    item.dest.y += item.centre.y;
    list.add(item);
  }
}

}  // namespace flipbook
