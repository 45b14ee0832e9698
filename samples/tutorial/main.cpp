// tutorial hero.json: the arrow keys run, and J attacks.
#include <flipbook/flipbook.hpp>

#include <SDL.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <cstdio>

namespace {

SDL_Texture* loadTexture(SDL_Renderer* renderer, const std::filesystem::path& file) {
  int width = 0, height = 0;
  stbi_uc* pixels = stbi_load(file.string().c_str(), &width, &height, nullptr, 4);
  SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_UpdateTexture(texture, nullptr, pixels, width * 4);
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  stbi_image_free(pixels);
  return texture;
}

void draw(SDL_Renderer* renderer, SDL_Texture* texture, const flipbook::Pose& pose, float x, float y) {
  const SDL_Rect from{pose.rect.x, pose.rect.y, pose.rect.w, pose.rect.h};
  const SDL_FRect to{x + pose.dest.x, y + pose.dest.y, pose.dest.w, pose.dest.h};
  const int flips = (pose.flipX ? SDL_FLIP_HORIZONTAL : 0) | (pose.flipY ? SDL_FLIP_VERTICAL : 0);
  SDL_RenderCopyExF(renderer, texture, &from, &to, 0, nullptr, static_cast<SDL_RendererFlip>(flips));
}

}  // namespace

int main(int argc, char** argv) {
  const std::filesystem::path file = argc > 1 ? argv[1] : "hero.json";
  const flipbook::Loaded hero = flipbook::load(file);
  if (!hero) {
    std::puts(hero.error.c_str());
    return 1;
  }

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_CreateWindowAndRenderer(960, 540, 0, &window, &renderer);
  SDL_RenderSetLogicalSize(renderer, 320, 180);
  SDL_Texture* texture = loadTexture(renderer, file.parent_path() / hero->images[0].file);

  flipbook::Machine machine(*hero);
  float x = 160;
  for (Uint64 before = SDL_GetTicks64(); SDL_QuitRequested() == SDL_FALSE; SDL_Delay(10)) {
    const float seconds = static_cast<float>(SDL_GetTicks64() - before) / 1000;
    before = SDL_GetTicks64();
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const float vx = 120.0F * static_cast<float>(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
    x += vx * seconds;

    machine.set("speed", std::abs(vx));
    machine.face(vx, 0);
    if (keys[SDL_SCANCODE_J] != 0) machine.fire("attack");
    machine.advance(seconds, [](const flipbook::Event& event) {
      if (event.name == "step") std::puts("a footstep");
    });

    SDL_RenderClear(renderer);
    draw(renderer, texture, machine.pose(), x, 140);
    SDL_RenderPresent(renderer);
  }
  SDL_Quit();
}
