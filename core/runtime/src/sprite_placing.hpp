// What a pose and a draw list both work out from a sprite.
#pragma once

#include <flipbook/descriptor.hpp>

#include "lookup.hpp"

namespace flipbook {

/// The image that a skin draws in place of another.
inline int skinnedImage(const Descriptor& descriptor, int image, SkinId skin) {
  const Skin* activeSkin = elementAt(descriptor.skins, skin);
  const int* replacement = activeSkin != nullptr ? elementAt(activeSkin->images, image) : nullptr;
  return replacement != nullptr && elementAt(descriptor.images, *replacement) != nullptr ? *replacement : image;
}

inline RectF rectInCell(const Sprite& sprite) {
  return {static_cast<float>(sprite.trim.x), static_cast<float>(sprite.trim.y), static_cast<float>(sprite.rect.w),
          static_cast<float>(sprite.rect.h)};
}

}  // namespace flipbook
