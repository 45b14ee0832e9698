#include "desktop/gl_textures.hpp"

#include <glad/gl.h>

#include "ui/widgets/host.hpp"

namespace fb {
namespace {

GLuint uploadTile(const Bitmap& bitmap, Point tile) {
  constexpr int side = Host::tileSize;
  const Rect area = intersection(Rect{tile.x * side, tile.y * side, side, side}, bitmap.bounds());
  if (isEmpty(area)) return 0;

  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  // Shrunken art is read from the next larger mipmap alone. Blending in the next smaller one would blur it.
  glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.49F);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, bitmap.width());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, area.w, area.h, 0, GL_RGBA, GL_UNSIGNED_BYTE, &bitmap.at(area.x, area.y));
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glGenerateMipmap(GL_TEXTURE_2D);
  return name;
}

}  // namespace

unsigned GlTextures::get(const BitmapRef& bitmap, Point tile) {
  if (!bitmap) return 0;
  Texture& texture = textures_[{bitmap.get(), tile.x, tile.y}];
  // The entry is either new, or left from an earlier bitmap at the same address.
  if (texture.source.expired()) {
    if (texture.name != 0) retired_.push_back(texture.name);
    texture = {bitmap, uploadTile(*bitmap, tile)};
    ++uploads_;
  }
  return texture.name;
}

void GlTextures::sweep() {
  std::erase_if(textures_, [this](const auto& entry) {
    const bool gone = entry.second.source.expired();
    if (gone) retired_.push_back(entry.second.name);
    return gone;
  });
  glDeleteTextures(static_cast<GLsizei>(retired_.size()), retired_.data());
  retired_.clear();
}

}  // namespace fb
