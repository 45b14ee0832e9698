// What a character wears on its layers and holds at its points, and the list that draws it.
//
//   flipbook::Outfit outfit(*hero);
//   outfit.wear("hat", "helmet");
//   for (const flipbook::DrawItem& item : outfit.drawList(machine.player())) draw(item);
#pragma once

#include <flipbook/player.hpp>

namespace flipbook {

/// One picture of a draw list. Draw it as a `Pose` is drawn, then turn it by `angle` about `centre`.
struct DrawItem {
  std::string_view layer;  ///< The layer's name or, for a held clip, its point's. Empty for a body without layers.
  int image = 0;           ///< Already swapped for the skin's image, if a skin is set.
  Rect rect;               ///< It always has an area: what is blank is left out of the list.
  RectF dest;
  bool flipX = false, flipY = false;
  bool isHeld = false;
  float angle = 0;  ///< In degrees, clockwise. Only a held clip has one.
  PointF centre;    ///< The point that holds the clip, relative to the object's position.
};

/// Back to front. Its names refer to the descriptor.
class DrawList {
 public:
  static constexpr std::size_t capacity = limits::layers + limits::held;

  const DrawItem* begin() const { return reinterpret_cast<const DrawItem*>(room_.data()); }
  const DrawItem* end() const { return begin() + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const DrawItem& operator[](std::size_t index) const { return begin()[index]; }

 private:
  friend class Outfit;
  void add(const DrawItem& item);

  std::size_t size_ = 0;
  /// It is left uninitialised, so that a list costs only as much as the items that it has.
  alignas(DrawItem) std::array<unsigned char, capacity * sizeof(DrawItem)> room_;
};

/// Plain data, kept beside a player, a machine or a crowd. It has no time of its own, so changing it never disturbs
/// theirs, and many characters can share one. The descriptor must outlive it.
class Outfit {
 public:
  Outfit() = default;                             ///< Draws nothing.
  explicit Outfit(const Descriptor& descriptor);  ///< The starting outfit.
  /// A temporary descriptor would be gone before the outfit is used. Keep it in a variable.
  explicit Outfit(const Descriptor&& temporary) = delete;

  /// An empty name, or `None`, takes the layer's part off. An unknown layer or part returns false and changes nothing.
  bool wear(std::string_view layer, std::string_view part);
  bool wear(LayerId layer, PartId part);
  /// Empty, or `None`, if the layer wears nothing or is unknown.
  std::string_view worn(std::string_view layer) const;
  PartId worn(LayerId layer) const;

  /// Draws a clip at a point, in place of what was there. An empty name, or `None`, drops it. Returns false and changes
  /// nothing for an unknown clip, for a point that no frame has, or if `limits::held` other points are in use.
  bool hold(std::string_view point, std::string_view clip);
  bool hold(std::string_view point, ClipId clip);
  ClipId held(std::string_view point) const;  ///< `None` if the point holds nothing.

  DrawList drawList(const Player& player) const { return drawList(player.pose(), player.time(), player.skin()); }
  /// Held clips show as they are `time` after their start. `skin` should be the one that the pose was made with.
  DrawList drawList(const Pose& pose, Flicks time = {}, SkinId skin = SkinId::Nothing) const;

  /// Carries on in a reloaded descriptor, finding by name what the game has chosen. Never reads the old one. If a part
  /// or a held clip is gone, returns false, and its layer or point is as the descriptor starts it.
  bool rebind(const Descriptor& descriptor);

  /// What the game has chosen with `wear` and `hold`. All else follows the descriptor.
  SavedBytes save() const;
  /// Becomes the outfit that was saved, finding everything by name in its own descriptor. If the bytes are refused,
  /// nothing changes.
  RestoreResult restore(const void* bytes, std::size_t size);
  /// Takes `SavedBytes`, or a vector, array, string or span of bytes.
  template <class Bytes>
  RestoreResult restore(const Bytes& bytes) {
    static_assert(sizeof(*bytes.data()) == 1, "restore takes bytes");
    return restore(bytes.data(), bytes.size());
  }

 private:
  /// A point and the clip that it holds.
  struct Holder {
    std::uint64_t point = 0;  ///< The key of its name, as in saved bytes.
    ClipId clip = ClipId::Nothing;
    std::uint32_t clipHash = 0;  ///< For `rebind`. It is 0 until the game chooses the clip.
  };

  // These are in outfit.cpp.
  std::size_t layerCount() const;
  std::size_t findHolder(std::uint64_t point) const;
  bool setHolder(std::uint64_t point, ClipId clip);
  bool wearAgain(const Outfit& old);

  // These are in draw_list.cpp.
  void addLayers(DrawList& list, const Pose& pose, SkinId skin) const;
  void addHeld(DrawList& list, const Pose& pose, Flicks time, SkinId skin, bool behind) const;

  // These are in outfit_saving.cpp.
  void readParts(SavedReader& in);
  void readHolders(SavedReader& in);

  const Descriptor* descriptor_ = nullptr;
  std::array<std::int16_t, limits::layers> worn_{};
  /// For `rebind`, a hash of each layer's name and its part's. It is 0 until the game chooses the part.
  std::array<std::uint32_t, limits::layers> choiceHashes_{};
  /// The descriptor's own come first. Then come those that the game has added, in that order.
  std::array<Holder, limits::held> holders_{};
  std::size_t holderCount_ = 0;
};

}  // namespace flipbook
