// Draws what the runtime gives, with SDL.
#pragma once

#include <flipbook/outfit.hpp>

#include <SDL.h>

#include <memory>

namespace game {

constexpr float scale = 2;  ///< Pixels of the window for each of the art.

using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

/// One for each of the descriptor's images, which lie in `folder`. Empty on failure, which `SDL_GetError` explains.
std::vector<Texture> loadTextures(SDL_Renderer* renderer, const flipbook::Descriptor& descriptor,
                                  const std::filesystem::path& folder);

/// A pose's rectangles are relative to the object's position, and already mirrored.
SDL_FRect inWorld(flipbook::RectF rect, SDL_FPoint at);

void drawPose(SDL_Renderer* renderer, const flipbook::Pose& pose, SDL_FPoint at, const std::vector<Texture>& textures);
/// Draws a character's layers and what it holds.
void drawList(SDL_Renderer* renderer, const flipbook::DrawList& list, SDL_FPoint at,
              const std::vector<Texture>& textures);

}  // namespace game
