// The sample game, drawing its export through SDL, against the editor's playground, drawing the project.
#include "game.hpp"

#include "support/headless.hpp"

namespace fb {
namespace {

constexpr Size spot{128, 128};
constexpr Point feet{64, 112};
using Picture = std::vector<Rgba>;

/// Over black, as a renderer would blend it.
Rgba overBlack(Rgba colour) {
  const auto part = [&](int channel) { return static_cast<std::uint8_t>(channel * colour.a / 255); };
  return {part(colour.r), part(colour.g), part(colour.b), 255};
}

void paintQuad(Picture& picture, const Bitmap& texture, const ImDrawVert& from, const ImDrawVert& to, PointF corner) {
  for (int i = 0; i < spot.w * spot.h; ++i) {
    const PointF at = corner + toFloat(Point{i % spot.w, i / spot.w}) + PointF{0.5F, 0.5F};
    const float u = (at.x - from.pos.x) / (to.pos.x - from.pos.x);
    const float v = (at.y - from.pos.y) / (to.pos.y - from.pos.y);
    if (u < 0 || u >= 1 || v < 0 || v >= 1) continue;
    const Rgba colour = texture.at(static_cast<int>(std::lerp(from.uv.x, to.uv.x, u) * texture.width()),
                                   static_cast<int>(std::lerp(from.uv.y, to.uv.y, v) * texture.height()));
    if (colour.a != 0) picture[i] = overBlack(colour);
  }
}

class Game : public Headless {
 protected:
  void SetUp() override {
    ASSERT_TRUE(exported_) << exported_.error;
    textures_ = game::loadTextures(renderer_.get(), *exported_, exportFolder_);
    ASSERT_FALSE(textures_.empty()) << SDL_GetError();
    hero_.animation = flipbook::Machine(*exported_);
    dummy.animation = flipbook::Player(*exported_, "dummy");
    send(DroppedFiles{{support::sourceFile("samples/platformer/hero.flipbook")}});
    editor.view().workspace = WorkspaceId::States;
    settle();
    send(MouseMove{at("playground/scene")});
    send(MouseWheel{{0, -8}});  // The game draws the art at its own size.
    editor.playground().restart();
  }

  /// Gives both the same input for that many ticks, and compares them after each.
  void play(int ticks, game::Input input) {
    for (int tick = 0; tick < ticks && !HasFailure(); ++tick, input = {input.run}) {
      Controls& controls = editor.playground().controls();
      controls.setGamepad({.stick = {static_cast<float>(input.run), 0}});
      if (input.jump) controls.press(Key::Space, Key::Space);
      if (input.action != nullptr) {
        const Key bound = key(editor.project().machine->findParameter(input.action)->key[0]);
        controls.press(bound, bound);
      }
      frame(sceneStep);
      game::tick(hero_, input);
      game::tick(dummy, hero_);
      const Picture shown = drawnByEditor();
      EXPECT_TRUE(shown == drawnByGame()) << "at step " << editor.playground().recording().moments().back().step;
      states.emplace(hero_.animation.stateName());
      if (std::ranges::find(pictures, shown) == pictures.end()) pictures.push_back(shown);
    }
  }

  game::Dummy dummy;
  std::set<std::string> states;
  std::vector<Picture> pictures;  ///< Each different one.

 private:
  Picture drawnByGame() {
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
    game::drawDummy(renderer_.get(), dummy, textures_);
    game::drawHero(renderer_.get(), hero_, textures_);
    const Point at = rounded({hero_.x, hero_.y});
    const SDL_Rect area{at.x - feet.x, at.y - feet.y, spot.w, spot.h};
    Picture picture(std::size_t{spot.w} * spot.h);
    EXPECT_EQ(SDL_RenderReadPixels(renderer_.get(), &area, SDL_PIXELFORMAT_RGBA32, picture.data(), spot.w * 4), 0);
    return picture;
  }

  /// Rasterises the quads of the project's sheets that ImGui was given within the scene.
  Picture drawnByEditor() const {
    Picture picture(std::size_t{spot.w} * spot.h, Rgba{0, 0, 0, 255});
    const PointF corner = at("playground/position") - toFloat(feet);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (const ImDrawList* list : imgui::listsOf(data)) {
      for (const ImDrawCmd& command : list->CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        if (!contains(between({clip.x, clip.y}, {clip.z, clip.w}), at("playground/scene"))) continue;
        const auto vertex = [&](unsigned i) {
          return list->VtxBuffer.Data[command.VtxOffset + list->IdxBuffer.Data[command.IdxOffset + i]];
        };
        for (const auto& [sheet, bitmap] : editor.document().pixels()) {
          if (command.GetTexID() == imgui::textureId(reinterpret_cast<std::uintptr_t>(bitmap.get())))
            paintQuad(picture, *bitmap, vertex(0), vertex(2), corner);
        }
      }
    }
    return picture;
  }

  Path exportFolder_ = Path(FLIPBOOK_BIN_DIR) / "../share/flipbook/game";
  flipbook::Loaded exported_ = flipbook::load(exportFolder_ / "hero.json");
  std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> screen_{
      SDL_CreateRGBSurfaceWithFormat(0, game::width, game::height, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{SDL_CreateSoftwareRenderer(screen_.get()),
                                                                          SDL_DestroyRenderer};
  std::vector<game::Texture> textures_;
  game::Hero hero_;
};

TEST_F(Game, DrawsWhatTheEditorDrawsForTheSameInputs) {
  play(25, {});
  play(12, {.run = 1});
  play(12, {.run = -1});
  play(45, {.jump = true});
  play(40, {.action = "attack"});
  play(2, {.run = 1});
  play(90, {.action = "celebrate"});
  play(170, {.action = "die"});
  EXPECT_THAT(states, ElementsAre("attack", "celebrate", "die", "explode", "fall", "idle", "jump", "run"));
  EXPECT_GT(pictures.size(), 30);
}

TEST_F(Game, TheAttackHitsTheDummyOnlyWhileHeFacesIt) {
  play(30, {.run = 1});
  play(40, {.action = "attack"});
  EXPECT_EQ(dummy.hits, 1);
  play(3, {.run = 1});
  play(3, {.run = -1});
  play(40, {.action = "attack"});
  EXPECT_EQ(dummy.hits, 1);
  EXPECT_EQ(editor.playground().dummy()->hits, 1);
}

}  // namespace
}  // namespace fb
