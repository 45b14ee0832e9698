// flipbook-game [hero.json]: arrows or A and D run, Space jumps, J attacks, K celebrates, L dies.
// 1, 2 and 3 change the knight's hat, weapon and cape.
#include <cstdio>

#include "knight.hpp"

namespace {

/// Presses are kept in `input` until a tick has used them. Returns false when it is time to quit.
bool readInput(game::Input& input, game::Knight& knight) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) continue;
    const SDL_Keycode key = event.key.keysym.sym;
    if (key == SDLK_ESCAPE) return false;
    if (key == SDLK_SPACE || key == SDLK_UP || key == SDLK_w) input.jump = true;
    if (key == SDLK_j) input.action = "attack";
    if (key == SDLK_k) input.action = "celebrate";
    if (key == SDLK_l) input.action = "die";
    if (key == SDLK_1) game::changeGear(knight, "hat");
    if (key == SDLK_2) game::changeGear(knight, "weapon");
    if (key == SDLK_3) game::changeGear(knight, "cape");
  }
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  input.run = (held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) - (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]);
  return true;
}

struct Art {
  const flipbook::Descriptor& descriptor;
  std::vector<game::Texture> textures;
};

void play(SDL_Renderer* renderer, const Art& heroArt, const Art& knightArt) {
  game::Hero hero{flipbook::Machine(heroArt.descriptor)};
  game::Dummy dummy{flipbook::Player(heroArt.descriptor, "dummy")};
  game::Knight knight(knightArt.descriptor);
  game::Input input;
  const auto ticksDue = [] { return SDL_GetTicks64() * game::ticksInSecond / 1000; };
  for (Uint64 ticks = ticksDue(); readInput(input, knight); SDL_Delay(1)) {
    for (; ticks < ticksDue(); ++ticks) {
      game::tick(hero, input);
      game::tick(dummy, hero);
      game::tick(knight);
      input = {input.run};
    }
    game::drawLevel(renderer);
    game::drawDummy(renderer, dummy, heroArt.textures);
    game::drawKnight(renderer, knight, knightArt.textures);
    game::drawHero(renderer, hero, heroArt.textures);
    SDL_RenderPresent(renderer);
  }
}

std::filesystem::path builtFolder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  return std::filesystem::path(folder ? folder.get() : ".") / "../share/flipbook/game";
}

int complain(const std::string& problem) {
  std::fprintf(stderr, "%s\n", problem.c_str());
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  const std::filesystem::path file = argc > 1 ? argv[1] : builtFolder() / "hero.json";
  const flipbook::Loaded hero = flipbook::load(file);
  if (!hero) return complain(hero.error);
  if (hero->machine.states.empty()) return complain(file.string() + ": has no states");
  const flipbook::Loaded knight = flipbook::load(builtFolder() / "knight.json");
  if (!knight) return complain(knight.error);

  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
  if (SDL_CreateWindowAndRenderer(game::width, game::height, 0, &window, &renderer) != 0)
    return complain(SDL_GetError());
  SDL_SetWindowTitle(window, "Flipbook sample game");
  Art heroArt{*hero, game::loadTextures(renderer, *hero, file.parent_path())};
  Art knightArt{*knight, game::loadTextures(renderer, *knight, builtFolder())};
  if (heroArt.textures.empty() || knightArt.textures.empty()) return complain(SDL_GetError());

  play(renderer, heroArt, knightArt);
  heroArt.textures.clear();
  knightArt.textures.clear();
  SDL_Quit();
  return 0;
}
