#include <gmock/gmock.h>

#include "core/export/export_readers.hpp"

namespace fb {
namespace {

class MovingPicture : public testing::Test {
 protected:
  PlayedClip exported(const Project& project, const std::string& format, const std::string& clip, double scale = 1) {
    const Path file = folder / ("out." + format);
    notes = exportProject(project, {file, format, {}, project.findClip(clip)->id, scale}).value().notes;
    return readMovingPicture(format, file);
  }

  std::vector<double> delays(const std::string& format, const std::string& spec) {
    std::vector<double> times;
    const Project project = support::projectOf(image, support::lopsidedSheet(), {16, 16}, {spec});
    for (const auto& step : exported(project, format, "a").steps) times.push_back(step.milliseconds);
    return times;
  }

  support::TempFolder folder;
  Path image = folder / "hero.png";
  std::vector<std::string> notes;
};

TEST_F(MovingPicture, ShowsTheChosenClipAsPreviewed) {
  const Project project = support::hardProject(image);
  for (const char* format : {"gif", "apng"}) {
    const PlayedClip played = exported(project, format, "swing");
    const auto moments = support::previewOf(project, "swing");
    ASSERT_EQ(played.steps.size(), moments.size());
    for (std::size_t i = 0; i < moments.size(); ++i) {
      const Bitmap& frame = played.steps[i].stage;
      EXPECT_EQ(frame.size(), (Size{22, 18}));
      EXPECT_TRUE(support::samePixels(support::onStage(frame, frame.bounds(), {-11, -16}), moments[i].stage));
      EXPECT_EQ(played.steps[i].milliseconds, moments[i].length);
    }
    EXPECT_TRUE(played.loops);
    EXPECT_FALSE(exported(project, format, support::oddName).loops);
    EXPECT_THAT(notes, testing::IsEmpty());
  }
}

TEST_F(MovingPicture, EnlargesEachPixelToASquare) {
  const Bitmap sheet = support::lopsidedSheet();
  for (const char* format : {"gif", "apng"}) {
    const PlayedClip played = exported(support::projectOf(image, sheet, {16, 16}, {"a=0"}), format, "a", 3);
    ASSERT_EQ(played.at(0).size(), (Size{48, 48}));
    for (int i = 0; i < 48 * 48; ++i) ASSERT_EQ(played.at(0).at(i % 48, i / 48), sheet.at(i % 48 / 3, i / 48 / 3));
  }
}

TEST_F(MovingPicture, GifDelaysAddUpAndAreNeverUnderTwoCentiseconds) {
  EXPECT_THAT(delays("gif", "a=0-5:30fps"), testing::ElementsAre(30, 40, 30, 30, 40, 30));
  EXPECT_THAT(notes, testing::IsEmpty());
  EXPECT_EQ(delays("gif", "a=0-5:60fps"), std::vector<double>(6, 20));
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("20 ms at least")));
  EXPECT_THAT(delays("gif", "a=0:1000000ms"), testing::ElementsAre(500'000, 500'000));
}

TEST_F(MovingPicture, ApngDelaysAreExactFractions) {
  EXPECT_THAT(delays("apng", "a=0:60fps"), testing::ElementsAre(1000.0 / 60));
  EXPECT_THAT(delays("apng", "a=0:3600000ms"), testing::ElementsAre(3'600'000));
  EXPECT_THAT(delays("apng", "a=0:11fps"), testing::ElementsAre(testing::DoubleNear(1000.0 / 11, 0.01)));
  EXPECT_THAT(delays("apng", "a=0:5ms"), testing::ElementsAre(11));
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("11 ms at least")));
}

TEST_F(MovingPicture, GifComesCloseToMoreColoursThanItHolds) {
  Bitmap sheet({64, 64});
  for (int i = 0; i < 64 * 64; ++i) {
    sheet.pixels()[i] = {static_cast<std::uint8_t>(i % 64 * 4), static_cast<std::uint8_t>(i / 64 * 4), 7, 200};
  }
  sheet.at(0, 0).a = 100;
  const PlayedClip played = exported(support::projectOf(image, sheet, {64, 64}, {"a=0"}), "gif", "a");
  EXPECT_EQ(played.at(0).at(0, 0).a, 0);
  for (int i = 1; i < 64 * 64; ++i) {
    const Rgba got = played.at(0).pixels()[i], wanted = sheet.pixels()[i];
    ASSERT_LE(std::max(std::abs(got.r - wanted.r), std::abs(got.g - wanted.g)), 16);
  }
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("255 colours"), testing::HasSubstr("translucency")));
}

TEST_F(MovingPicture, RefusesAPictureThatIsTooLarge) {
  Project project = support::projectOf(image, support::lopsidedSheet(), {16, 16}, {"a=0,1"});
  support::motionOf(project, "a").frames[0].pivot = {1000, 0};
  EXPECT_THAT(prepareExport(project, {.file = folder / "a.gif", .format = "gif", .scale = 64}).error().cause,
              testing::HasSubstr("16384 at most"));
}

}  // namespace
}  // namespace fb
