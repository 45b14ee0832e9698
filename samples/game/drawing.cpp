#include "drawing.hpp"

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <cmath>

namespace game {
namespace {

SDL_RendererFlip flips(bool x, bool y) {
  return static_cast<SDL_RendererFlip>((x ? SDL_FLIP_HORIZONTAL : 0) | (y ? SDL_FLIP_VERTICAL : 0));
}

}  // namespace

std::vector<Texture> loadTextures(SDL_Renderer* renderer, const flipbook::Descriptor& descriptor,
                                  const std::filesystem::path& folder) {
  std::vector<Texture> textures;
  for (const flipbook::Image& image : descriptor.images) {
    const std::string file = (folder / image.file).string();
    int w = 0, h = 0;
    stbi_uc* pixels = stbi_load(file.c_str(), &w, &h, nullptr, 4);
    if (pixels == nullptr) {
      SDL_SetError("%s: %s", file.c_str(), stbi_failure_reason());
      return {};
    }
    SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, w, h);
    SDL_UpdateTexture(texture, nullptr, pixels, w * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    stbi_image_free(pixels);
    if (texture == nullptr) return {};
    textures.emplace_back(texture, SDL_DestroyTexture);
  }
  return textures;
}

SDL_FRect inWorld(flipbook::RectF rect, SDL_FPoint at) {
  return {std::round(at.x) + (rect.x * scale), std::round(at.y) + (rect.y * scale), rect.w * scale, rect.h * scale};
}

void drawPose(SDL_Renderer* renderer, const flipbook::Pose& pose, SDL_FPoint at, const std::vector<Texture>& textures) {
  const SDL_Rect source{pose.rect.x, pose.rect.y, pose.rect.w, pose.rect.h};
  const SDL_FRect target = inWorld(pose.dest, at);
  SDL_RenderCopyExF(renderer, textures[pose.image].get(), &source, &target, 0, nullptr, flips(pose.flipX, pose.flipY));
}

void drawList(SDL_Renderer* renderer, const flipbook::DrawList& list, SDL_FPoint at,
              const std::vector<Texture>& textures) {
  for (const flipbook::DrawItem& item : list) {
    const SDL_Rect source{item.rect.x, item.rect.y, item.rect.w, item.rect.h};
    const SDL_FRect target = inWorld(item.dest, at);
    // SDL measures the centre of the turn from the target's corner.
    const SDL_FPoint centre{(item.centre.x - item.dest.x) * scale, (item.centre.y - item.dest.y) * scale};
    SDL_RenderCopyExF(renderer, textures[item.image].get(), &source, &target, item.angle, &centre,
                      flips(item.flipX, item.flipY));
  }
}

}  // namespace game
