// The sample game's layered knight, drawn through SDL from his export.
#include "knight.hpp"

#include <gtest/gtest.h>

namespace {

class SampleKnight : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(exported_) << exported_.error;
    textures_ = game::loadTextures(renderer_.get(), *exported_, folder_);
    ASSERT_FALSE(textures_.empty()) << SDL_GetError();
  }

  game::Knight newKnight() const { return game::Knight(*exported_); }

  /// With `poseOnly`, it draws as a game that knows nothing of layers.
  std::vector<Uint32> picture(const game::Knight& knight, bool poseOnly = false) {
    SDL_RenderClear(renderer_.get());
    if (poseOnly)
      game::drawPose(renderer_.get(), knight.animation.pose(), {knight.x, knight.y}, textures_);
    else
      game::drawKnight(renderer_.get(), knight, textures_);
    const SDL_Rect area{static_cast<int>(knight.x) - 48, static_cast<int>(knight.y) - 80, 96, 96};
    std::vector<Uint32> pixels(std::size_t{96} * 96);
    EXPECT_EQ(SDL_RenderReadPixels(renderer_.get(), &area, SDL_PIXELFORMAT_RGBA32, pixels.data(), area.w * 4), 0);
    return pixels;
  }

 private:
  std::filesystem::path folder_ = std::filesystem::path(FLIPBOOK_BIN_DIR) / "../share/flipbook/game";
  flipbook::Loaded exported_ = flipbook::load(folder_ / "knight.json");
  std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> screen_{
      SDL_CreateRGBSurfaceWithFormat(0, game::width, game::height, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{SDL_CreateSoftwareRenderer(screen_.get()),
                                                                          SDL_DestroyRenderer};
  std::vector<game::Texture> textures_;
};

TEST_F(SampleKnight, HisLayersDrawWhatHisPoseDoesWhileHeWalksAndStrikes) {
  game::Knight knight = newKnight();
  EXPECT_NE(picture(knight), picture(knight, true)) << "the torch is only in the list";
  ASSERT_TRUE(knight.outfit.hold("torch", ""));
  for (int tick = 0; tick < 200; ++tick) {
    game::tick(knight);
    ASSERT_EQ(picture(knight), picture(knight, true)) << "at tick " << tick;
  }
  EXPECT_EQ(knight.damageDealt, 12);
}

TEST_F(SampleKnight, GoesThroughHisHatsAndBackToTheFirst) {
  game::Knight knight = newKnight();
  const std::vector<Uint32> helmet = picture(knight);
  game::changeGear(knight, "hat");
  const std::vector<Uint32> wizard = picture(knight);
  game::changeGear(knight, "hat");
  EXPECT_NE(wizard, helmet);
  EXPECT_NE(picture(knight), wizard);
  EXPECT_NE(picture(knight), helmet);
  game::changeGear(knight, "hat");
  EXPECT_EQ(picture(knight), helmet);
}

TEST_F(SampleKnight, LungesByHisRootMotion) {
  game::Knight knight = newKnight();
  for (int tick = 0; tick < 200 && knight.animation.stateName() != "attack"; ++tick) game::tick(knight);
  const float start = knight.x;
  for (int tick = 0; tick < 20; ++tick) game::tick(knight);
  EXPECT_FLOAT_EQ(knight.x - start, 7 * game::scale);
}

}  // namespace
