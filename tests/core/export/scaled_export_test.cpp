// Exports at another size.
#include <gmock/gmock.h>

#include <random>

#include "cli/cli.hpp"
#include "core/export/export_readers.hpp"
#include "core/export/layered_exports.hpp"
#include "export/formats/formats.hpp"
#include "image/art_style.hpp"
#include "image/bitmap_transforms.hpp"
#include "image/resizing.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

/// A white disc with a soft edge. Its clear pixels hide a green that must never show.
Bitmap softDisc(int side) {
  Bitmap disc({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const double inside = (side / 3.0) - std::hypot(x + 0.5 - (side / 2.0), y + 0.5 - (side / 2.0));
      const auto alpha = static_cast<std::uint8_t>(255 * std::clamp(inside, 0.0, 1.0));
      disc.at(x, y) = alpha == 0 ? Rgba{0, 90, 0, 0} : Rgba{255, 255, 255, alpha};
    }
  }
  return disc;
}

struct InkWeight {
  double area = 0, x = 0, y = 0;  ///< The last two are its centre.
};

InkWeight inkWeightOf(const Bitmap& picture) {
  InkWeight sum;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const double alpha = picture.at(x, y).a / 255.0;
      sum = {sum.area + alpha, sum.x + (alpha * (x + 0.5)), sum.y + (alpha * (y + 0.5))};
    }
  }
  return {sum.area, sum.x / sum.area, sum.y / sum.area};
}

class ScaledExport : public testing::Test {
 protected:
  support::LoadedExport exported(const Project& project, double scale, ScaleFilter filter = ScaleFilter::Auto) {
    notes = exportProject(project, {.file = game, .scale = scale, .filter = filter}).value().notes;
    return support::LoadedExport(game);
  }

  static Bitmap cellOf(const support::LoadedExport& loaded, std::string_view clip, int frame) {
    const flipbook::Pose pose = loaded.poseOf(clip, frame);
    return loaded.images[pose.image].cropped(pose.rect);
  }

  support::TempFolder folder;
  Path image = folder / "art/hero.png", game = folder / "game/hero.json";
  std::vector<std::string> notes;
};

TEST_F(ScaledExport, EveryFormatHasExactBlocksAtAWholeScale) {
  const Project project = support::hardProject(image);
  const auto moments = support::previewOf(project, "swing");
  for (const ExportFormat& format : exportFormats()) {
    if (format.keepsLayers || format.movingPicture || !format.needsPixels) continue;
    SCOPED_TRACE(format.name);
    const Path file = folder / format.name / ("hero" + std::string(format.extension));
    const auto report = exportProject(project, {.file = file, .format = std::string(format.name), .scale = 3}).value();
    const auto clips = readExport(format.name, report.files);
    for (const support::Moment& moment : moments) {
      constexpr int side = support::stageSide;
      const Bitmap wanted = enlarged(moment.stage, 3).cropped({side, side, side, side});
      EXPECT_TRUE(support::samePixels(clips.at("swing").at(moment.middle()), wanted));
    }
  }
}

TEST_F(ScaledExport, LengthsScaleAndTimesDoNot) {
  Project project = support::projectOf(image, support::lopsidedSheet(), {16, 16}, {"a=0-7:70ms"});
  Frame& frame = support::motionOf(project, "a").frames[0];
  frame.boxes = {{"hurt", {2, 4, 6, 8}}};
  frame.points = {{"hand", {3, 5}, 30}};
  frame.move = {3, -1};
  const auto loaded = exported(project, 2.5);
  const flipbook::Pose pose = loaded.poseOf("a", 0);
  EXPECT_EQ(loaded.descriptor.images[0].size, (Size{160, 80}));
  EXPECT_EQ(pose.dest, (RectF{-20, -40, 40, 40}));
  EXPECT_EQ(pose.box("hurt"), (RectF{-15, -30, 15, 20}));
  EXPECT_EQ(pose.point("hand"), (PointF{-12.5F, -27.5F}));
  EXPECT_EQ(pose.frame->move, (flipbook::Move{7.5, -2.5}));
  EXPECT_EQ(pose.frame->grips.at(0).angle, 30);
  EXPECT_EQ(pose.frame->duration, frame.duration);
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("uneven")));
  const Bitmap source = support::lopsidedSheet();
  for (const Rgba pixel : loaded.images[0].pixels())
    ASSERT_TRUE(pixel.a == 0 || std::ranges::find(source.pixels(), pixel) != source.pixels().end());
}

TEST_F(ScaledExport, EnlargedArtComesBackExactly) {
  for (const int block : {2, 3}) {
    const Bitmap source = support::lopsidedSheet();
    const Project project = support::projectOf(image, enlarged(source, block), {16 * block, 16 * block}, {"a=0-7"});
    auto loaded = exported(project, block == 2 ? 0.5 : 0.333);
    clearHiddenColours(loaded.images[0]);
    EXPECT_TRUE(support::samePixels(loaded.images[0], source));
    EXPECT_THAT(notes, testing::IsEmpty());
  }
}

TEST_F(ScaledExport, PaintedArtIsSmoothWithoutFringes) {
  const Project project = support::projectOf(image, softDisc(45), {45, 45}, {"a=0"});
  for (const double scale : {0.3, 0.5, 2.0}) {
    const Bitmap cell = cellOf(exported(project, scale), "a", 0);
    for (const Rgba pixel : cell.pixels()) ASSERT_EQ((Rgba{pixel.r, pixel.g, pixel.b, 0}), (Rgba{255, 255, 255, 0}));
    EXPECT_NEAR(inkWeightOf(cell).area / inkWeightOf(softDisc(45)).area, scale * scale, 0.02 * scale * scale);
    EXPECT_FALSE(isDrawnInBlocks(cell, 2));
    EXPECT_THAT(notes, testing::IsEmpty());
  }
  EXPECT_TRUE(isDrawnInBlocks(cellOf(exported(project, 2, ScaleFilter::Pixel), "a", 0), 2));
}

TEST_F(ScaledExport, NeighboursNeverBleed) {
  Bitmap tiles({20, 10});
  tiles.fill({0, 0, 10, 10}, {255, 0, 0, 255});
  tiles.fill({10, 0, 10, 10}, {0, 0, 255, 255});
  const Project project = support::projectOf(image, tiles, {10, 10}, {"a=0,1"});
  for (const double scale : {0.01, 0.35, 0.5, 1.27, 3.0}) {
    const auto loaded = exported(project, scale, ScaleFilter::Smooth);
    const Bitmap first = cellOf(loaded, "a", 0), second = cellOf(loaded, "a", 1);
    for (const Rgba pixel : first.pixels()) ASSERT_EQ(pixel.r - pixel.b, 255) << scale;
    for (const Rgba pixel : second.pixels()) ASSERT_EQ(pixel.b - pixel.r, 255) << scale;
    EXPECT_NEAR(inkWeightOf(first).area, 100 * scale * scale, 0.1);
  }
}

/// One drawing lies at other places in cells of other sizes, with the pivot at the same point of it.
TEST_F(ScaledExport, AStillDrawingDoesNotJitter) {
  Bitmap sheet({96, 32});
  const Bitmap disc = softDisc(18);
  Project project;
  Sheet sliced{.image = image, .size = sheet.size()};
  for (int i = 0; i < 3; ++i) {
    sheet.paste(disc, disc.bounds(), {(32 * i) + 4 + i, 4 + (2 * i)});
    sliced.freeCells.push_back({i + 1, {32 * i, 0, 27 + (2 * i), 30 + i}, PointF{13.F + i, 20.F + (2 * i)}});
  }
  support::writeSheet(image, sheet);
  addSheet(project, sliced);
  addClipFromSpec(project, parseClipSpec("a=0-2").value()).value();
  for (const double scale : {0.5, 0.7, 1.3}) {
    for (const ScaleFilter filter : {ScaleFilter::Pixel, ScaleFilter::Smooth}) {
      const auto loaded = exported(project, scale, filter);
      const Bitmap first = loaded.draw(loaded.poseOf("a", 0));
      for (const int frame : {1, 2}) {
        const Bitmap other = loaded.draw(loaded.poseOf("a", frame));
        for (std::size_t i = 0; i < first.pixels().size(); ++i)
          ASSERT_LE(std::abs(first.pixels()[i].a - other.pixels()[i].a), 1) << scale << " frame " << frame;
      }
    }
  }
}

TEST(SmoothResizing, KeepsTheInksAreaAndPlaceAtAnyScaleAndShift) {
  std::mt19937 random(2);
  const auto fraction = [&] { return static_cast<double>(random() % 1000) / 1000; };
  const Bitmap disc = softDisc(60);
  const InkWeight before = inkWeightOf(disc);
  for (int round = 0; round < 40; ++round) {
    const double scale = 0.2 + (2 * fraction());
    const AxisScale across = smoothAxis(60, scale, fraction()), down = smoothAxis(60, scale, -fraction());
    const InkWeight after = inkWeightOf(resizedSmooth(disc, across, down));
    EXPECT_NEAR(after.area / (before.area * scale * scale), 1, 0.02) << scale;
    EXPECT_NEAR(after.x, across(before.x), 0.03) << scale;
    EXPECT_NEAR(after.y, down(before.y), 0.03) << scale;
  }
  for (int round = 0; round < 300; ++round) {
    const double scale = smallestScale * std::pow(largestScale / smallestScale, fraction());
    Bitmap tile({1 + static_cast<int>(random() % (scale < 1 ? 200 : 4)), 1});
    tile.fill(tile.bounds(), {9, 99, 199, 255});
    const AxisScale across = smoothAxis(tile.width(), scale, fraction()), down = smoothAxis(1, scale, fraction());
    const double area = tile.width() * scale * scale;
    EXPECT_NEAR(inkWeightOf(resizedSmooth(tile, across, down)).area, area, (across.length + down.length) / 200.0)
        << scale;
  }
}

TEST_F(ScaledExport, AMovingPictureIsEnlargedByPixelsAtAWholeScaleUnlessAsked) {
  const Project project = support::projectOf(image, softDisc(20), {20, 20}, {"a=0"});
  const auto picture = [&](double scale, ScaleFilter filter) {
    const ExportTarget target{.file = folder / "a.png", .format = "apng", .scale = scale, .filter = filter};
    return prepareExport(project, target).value().pictures.front();
  };
  EXPECT_TRUE(support::samePixels(*picture(2, ScaleFilter::Auto), enlarged(*picture(1, ScaleFilter::Auto), 2)));
  EXPECT_FALSE(isDrawnInBlocks(*picture(2, ScaleFilter::Smooth), 2));
  EXPECT_EQ(picture(2, ScaleFilter::Smooth)->size(), (Size{40, 40}));
  EXPECT_EQ(picture(0.5, ScaleFilter::Auto)->size(), (Size{10, 10}));
}

TEST_F(ScaledExport, TheRecordKnowsScaledImages) {
  const Project project = support::hardProject(image);
  game = folder / "art/hero.json";
  const std::string art = support::readText(image);
  EXPECT_EQ(exported(project, 2).descriptor.images[0].file, "hero.scaled.png");
  EXPECT_EQ(exported(project, 3).descriptor.images[0].file, "hero.scaled.png");
  EXPECT_EQ(exported(project, 1).descriptor.images[0].file, "hero.png");
  EXPECT_FALSE(std::filesystem::exists(folder / "art/hero.scaled.png"));
  EXPECT_EQ(support::readText(image), art);
}

TEST_F(ScaledExport, RefusesTooLargeAResult) {
  const Project wide = support::projectOf(image, Bitmap({300, 1}), {300, 1}, {"a=0"});
  EXPECT_THAT(prepareExport(wide, {.file = game, .scale = 64}).error().cause,
              testing::HasSubstr("a frame would be 19200x64"));
  Project apart = support::hardProject(image);
  EXPECT_THAT(prepareExport(apart, {.file = game, .pack = PackOptions{.maxSize = 64}, .scale = 20}).error().cause,
              testing::HasSubstr("at a scale of 20, a frame of 80x120 does not fit"));
  support::motionOf(apart, "swing").frames[0].pivot = {1000, 0};
  EXPECT_THAT(prepareExport(apart, {.file = game, .format = "gif", .scale = 20.5}).error().cause,
              testing::HasSubstr("16384 at most"));
  const Project many = support::projectOf(image, Bitmap({512, 256}), {64, 64}, {"a=0-31"});
  EXPECT_THAT(prepareExport(many, {.file = game, .scale = 64}).error().cause, testing::HasSubstr("537 million pixels"));
}

TEST_F(ScaledExport, TheCommandTakesOnlyARealScaleAndFilter) {
  saveProject(support::hardProject(image), folder / "hero.flipbook").value();
  const auto run = [&](std::vector<std::string> args) {
    args.insert(args.begin(), {"export", utf8(folder / "hero.flipbook"), "-o", utf8(game)});
    std::istringstream in;
    std::ostringstream output;
    return runCli(args, in, output, output);
  };
  for (const char* scale : {"nan", "inf", "0", "-1", "0.001", "64.5", "half", "0,5", ""})
    EXPECT_EQ(run({"--scale", scale}), 2) << scale;
  EXPECT_EQ(run({"--scale", "2", "--filter", "blurry"}), 2);
  EXPECT_EQ(run({"--scale", "2", "--format", "cpp"}), 2);
  ASSERT_EQ(run({"--scale", "1.5", "--filter", "smooth"}), 0);
  const Bitmap cell = cellOf(support::LoadedExport(game), "idle", 0);
  EXPECT_EQ(cell.height(), 24);
  EXPECT_TRUE(artStyleOf(cell).painted);
}

TEST(ArtStyles, AreToldApartInPublicSheets) {
  SKIP_WITHOUT_SHARED("corpus/sheets");
  const auto isPainted = [](const std::string& name) {
    return artStyleOf(readImage(support::sharedFile("corpus/sheets/" + name + ".png")).value()).painted;
  };
  for (const char* name : {"lpc/skeleton", "browserquest/death", "easyrpg/Monster1", "pixel-dungeon/bee"})
    EXPECT_FALSE(isPainted(name)) << name;
  for (const char* name : {"kenney/abstract-platformer-enemies", "monogame/player-run", "torque2d/soldier"})
    EXPECT_TRUE(isPainted(name)) << name;
}

}  // namespace
}  // namespace fb
