// Backgrounds that are not one exact colour.
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include <random>

#include "base/rects.hpp"
#include "image/resizing.hpp"
#include "slicing/detect.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

constexpr Rgba paperWhite{255, 255, 255, 255}, chequerGrey{204, 204, 204, 255}, screenGreen{60, 170, 90, 255};
constexpr Rgba keyMagenta{255, 0, 255, 255}, outlineBlack{20, 20, 30, 255};
const Grid walkerGrid{{40, 48}};

/// Eight outlined figures in white shirts with a grey belt.
Bitmap walkers() {
  Bitmap sheet({160, 96});
  for (int i = 0; i < 8; ++i) {
    const Rect cell = walkerGrid.rect(i % 4, i / 4);
    const auto fill = [&](Rect part, Rgba colour) {
      sheet.fill({cell.x + part.x, cell.y + part.y, part.w, part.h}, colour);
    };
    fill({14, 5, 11, 9}, {190, 70, 30, 255});
    fill({9, 14, 21, 19}, outlineBlack);
    fill({12, 17, 15, 9}, paperWhite);
    fill({12, 26, 15, 4}, chequerGrey);
    fill({10 + (i % 3), 33, 5, 11}, {30, 30, 110, 255});
    fill({24 - (i % 3), 33, 5, 11}, {30, 30, 110, 255});
  }
  return sheet;
}

template <class Ground>
Bitmap paintedBehind(Bitmap sheet, Ground groundAt) {
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x) {
      if (sheet.at(x, y).a == 0) sheet.at(x, y) = groundAt(x, y);
    }
  }
  return sheet;
}

Bitmap walkersOn(Rgba colour) {
  return paintedBehind(walkers(), [=](int, int) { return colour; });
}

Bitmap onChequers(Bitmap sheet, int side, int phase, Rgba first = paperWhite, Rgba second = chequerGrey) {
  return paintedBehind(std::move(sheet), [=](int x, int y) {
    return (((x + phase) / side) + ((y + (2 * phase)) / side)) % 2 == 0 ? first : second;
  });
}

Bitmap throughJpeg(const Bitmap& sheet, int quality) {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  stbi_write_jpg_to_func(append, &bytes, sheet.width(), sheet.height(), 4, sheet.pixels().data(), quality);
  const support::TempFolder folder;
  support::writeText(folder / "a.jpg", bytes);
  return readImage(folder / "a.jpg").value();
}

/// Finds and clears the background. At most `allowed` times the ink of `drawings` may then be wrongly kept or cleared.
Background expectCleared(Bitmap& sheet, const Bitmap& drawings, double allowed) {
  const auto background = findBackgroundColour(sheet);
  EXPECT_TRUE(background && validate(*background));
  if (background) clearBackgroundColour(sheet, *background);
  int ink = 0, wrong = 0;
  for (std::size_t i = 0; i < sheet.pixels().size(); ++i) {
    ink += drawings.pixels()[i].a > 0;
    wrong += (drawings.pixels()[i].a > 0) != (sheet.pixels()[i].a > 0);
  }
  EXPECT_LE(wrong, allowed * ink) << (background ? describeBackground(*background) : "none");
  return background.value_or(Rgba{});
}

Background expectWalkers(Bitmap sheet, double allowed) {
  Background background = expectCleared(sheet, walkers(), allowed);
  EXPECT_EQ(detectCells(sheet).slicings.front().grid, walkerGrid);
  EXPECT_EQ(findIslands(sheet).size(), 8U);
  return background;
}

TEST(NoisyBackground, IsClearedFromAJpegOfAnyQualityAndColour) {
  for (const int quality : {40, 75, 95}) {
    for (const Rgba colour : {screenGreen, keyMagenta, paperWhite}) {
      SCOPED_TRACE(hexColour(colour) + " at " + std::to_string(quality));
      const Background found = expectWalkers(throughJpeg(walkersOn(colour), quality), quality < 50 ? 0.1 : 0.05);
      EXPECT_LE(colourDistance(found.colours.front(), colour), 4);
    }
  }
}

TEST(NoisyBackground, ChequersOfAnySizePhaseAndColoursLeaveNoHoles) {
  for (const int side : {1, 3, 8, 10, 16}) {
    SCOPED_TRACE(side);
    const Background found = expectWalkers(onChequers(walkers(), side, side / 2), 0);
    EXPECT_TRUE(found.chequered);
    EXPECT_THAT(found.colours, testing::ElementsAre(paperWhite, chequerGrey));
    expectWalkers(onChequers(walkers(), side, 0, {90, 60, 120, 255}, {70, 140, 140, 255}), 0);
  }
}

TEST(NoisyBackground, ChequersMayBeCompressedOrResized) {
  EXPECT_TRUE(expectWalkers(throughJpeg(onChequers(walkers(), 10, 3), 80), 0.05).chequered);
  const Bitmap blurred = resizedSmooth(onChequers(Bitmap({200, 120}), 8, 0), {0.8, 0, 160}, {0.8, 0, 96});
  EXPECT_TRUE(expectWalkers(paintedBehind(walkers(), [&](int x, int y) { return blurred.at(x, y); }), 0.02).chequered);
}

TEST(NoisyBackground, AWhiteDrawingWithoutAnOutlineKeepsItsInside) {
  Bitmap ghosts({128, 64});
  for (const int x : {10, 74}) ghosts.fill({x, 10, 44, 44}, paperWhite);
  Bitmap sheet = onChequers(std::move(ghosts), 8, 0);
  clearBackgroundColour(sheet, findBackgroundColour(sheet).value());
  EXPECT_THAT(sheet.cropped({16, 16, 32, 32}).pixels(), testing::Each(paperWhite));
  EXPECT_FALSE(hasInk(sheet, {56, 0, 16, 64}));
}

TEST(NoisyBackground, MayBeDitheredOrUneven) {
  std::mt19937 random(1);
  const auto shifted = [](int by) {
    return Rgba{static_cast<std::uint8_t>(240 + by), 0, static_cast<std::uint8_t>(240 - by), 255};
  };
  expectWalkers(paintedBehind(walkers(), [&](int, int) { return shifted(static_cast<int>(random() % 9) - 4); }), 0);
  expectWalkers(paintedBehind(walkers(), [&](int x, int) { return shifted((x / 10) - 8); }), 0);
  expectWalkers(paintedBehind(walkers(), [&](int x, int y) { return shifted(x > 40 && x < 120 && y > 2 && y < 60); }),
                0);
}

TEST(NoisyBackground, FaintDustIsClearedButAGlowIsNot) {
  std::mt19937 random(1);
  for (const unsigned oneIn : {1U, 50U}) {
    const auto dust = [&](int, int) {
      return Rgba{9, 9, 9, static_cast<std::uint8_t>(random() % oneIn == 0 ? 1 + (random() % 3) : 0)};
    };
    const Background found = expectWalkers(paintedBehind(walkers(), dust), 0);
    EXPECT_EQ(found.faintAlpha, 3);
    EXPECT_THAT(found.colours, testing::IsEmpty());
  }
  const auto glow = [](int x, int y) {
    return Rgba{255, 200, 0, static_cast<std::uint8_t>(std::max(0.0, 30 - std::hypot(x - 40, y - 40)))};
  };
  EXPECT_EQ(findBackgroundColour(paintedBehind(Bitmap({80, 80}), glow)), std::nullopt);
}

TEST(NoisyBackground, AKeyIsFoundBesideTransparencyButAButtonIsNoKey) {
  Bitmap erased = walkersOn(screenGreen);
  erased.fill({38, 0, 4, 4}, {});
  EXPECT_EQ(expectWalkers(std::move(erased), 0), screenGreen);
  EXPECT_EQ(findBackgroundColour(walkersOn(keyMagenta).cropped({0, 0, 256, 256})), keyMagenta);
  Bitmap button = walkersOn(screenGreen);
  for (const int corner : {0, 1, 2, 3}) button.at(corner % 2 * 159, corner / 2 * 95) = {};
  EXPECT_EQ(findBackgroundColour(button), std::nullopt);
}

TEST(NoisyBackground, ACleanKeyStaysExactAndATextureIsNoBackground) {
  Bitmap sheet = walkersOn(keyMagenta);
  sheet.fill({14, 18, 4, 4}, {254, 0, 254, 255});
  EXPECT_EQ(findBackgroundColour(sheet), keyMagenta);
  EXPECT_EQ(findBackgroundColour(walkersOn(paperWhite)), paperWhite);
  std::mt19937 random(1);
  const auto grass = [&](int, int) { return Rgba{40, static_cast<std::uint8_t>(80 + (random() % 4 * 30)), 30, 255}; };
  EXPECT_EQ(findBackgroundColour(paintedBehind(walkers(), grass)), std::nullopt);
}

TEST(NoisyBackground, ATypedToleranceClearsJustWhatItSays) {
  Bitmap row({4, 1});
  std::ranges::copy(std::array<Rgba, 4>{{{247, 8, 255, 255}, {246, 0, 255, 255}, screenGreen, {1, 2, 3, 4}}},
                    row.pixels().begin());
  clearBackgroundColour(row, Background({keyMagenta, screenGreen}, 8));
  EXPECT_THAT(row.pixels(), testing::ElementsAre(Rgba{}, Rgba{246, 0, 255, 255}, Rgba{}, Rgba{1, 2, 3, 4}));
}

TEST(NoisyBackground, AnyImageGivesAValidBackgroundThatOnlyClears) {
  std::mt19937 random(1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (int round = 0; round < 150; ++round) {
    Bitmap sheet({1 + below(40), 1 + below(40)});
    for (int blocks = below(12); blocks > 0; --blocks) {
      sheet.fill({below(40), below(40), below(20), below(20)}, {static_cast<std::uint8_t>(below(256)), 204, 204, 255});
    }
    if (below(4) > 0) sheet = onChequers(std::move(sheet), 1 + below(9), below(9));
    const auto found = findBackgroundColour(sheet);
    EXPECT_TRUE(!found || validate(*found));
    Background typed({paperWhite, chequerGrey}, below(Background::maxTolerance));
    typed.chequered = below(2) == 0;
    typed.cleanEdges = below(2) == 0;
    Bitmap cleared = sheet.clone();
    clearBackgroundColour(cleared, typed);
    EXPECT_TRUE(
        std::ranges::equal(cleared.pixels(), sheet.pixels(), [](Rgba a, Rgba b) { return a == b || a.a == 0; }));
  }
}

}  // namespace
}  // namespace fb
