// What a character wears on its layers and holds at its points, and the list that draws it.
#pragma once

#include <flipbook/player.hpp>

namespace flipbook {

/// One picture of a draw list. Draw it as a `Pose` is drawn, then turn it by `angle` about `centre`.
struct DrawItem {
  std::string_view layer;  ///< The layer's name or, for a held clip, its point's. Empty for a body without layers.
  int image = 0;
  Rect rect;
  RectF dest;
  bool flipX = false, flipY = false;
  bool isHeld = false;
  float angle = 0;  ///< In degrees, clockwise.
  PointF centre;    ///< Relative to the object's position.
};

/// Back to front.
class DrawList {
 public:
  const DrawItem* begin() const { return items_.data(); }
  const DrawItem* end() const { return items_.data() + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const DrawItem& operator[](std::size_t index) const { return items_[index]; }

 private:
  friend class Outfit;
  std::array<DrawItem, limits::layers + limits::held> items_;
  std::size_t size_ = 0;
};

/// Plain data, kept beside a player or a machine. The descriptor must outlive it.
class Outfit {
 public:
  Outfit() = default;                             ///< Draws nothing.
  explicit Outfit(const Descriptor& descriptor);  ///< The starting outfit.
  explicit Outfit(const Descriptor&& temporary) = delete;

  /// An empty name takes the layer's part off. An unknown layer or part returns false and changes nothing.
  bool wear(std::string_view layer, std::string_view part);

  DrawList drawList(const Player& player) const { return drawList(player.pose(), player.time(), player.skin()); }
  /// Held clips show as they are `time` after their start.
  DrawList drawList(const Pose& pose, Flicks time = {}, SkinId skin = SkinId::Nothing) const;

 private:
  const Descriptor* descriptor_ = nullptr;
  std::array<std::int16_t, limits::layers> worn_{};
};

}  // namespace flipbook
