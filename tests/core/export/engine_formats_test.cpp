// Every format for games, read back and compared with what the runtime shows.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.hpp"
#include "core/export/export_readers.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

using testing::Contains;

void expectAsPreviewed(const PlayedClip& played, const std::vector<support::Moment>& moments, double slack = 0.01) {
  EXPECT_NEAR(played.length(), moments.back().start + moments.back().length, std::min(slack, 0.5));
  for (const support::Moment& moment : moments) {
    for (const double time : {moment.start + slack, moment.start + moment.length - slack}) {
      EXPECT_TRUE(support::samePixels(played.at(time), moment.stage)) << "at " << time << " ms";
    }
  }
}

class GameFormat : public testing::TestWithParam<std::string> {
 protected:
  std::map<std::string, PlayedClip> exported(const Project& project, std::optional<PackOptions> pack = {}) {
    const Path file = folder / "game" / ("hero" + std::string(findExportFormat(GetParam())->extension));
    const auto written = exportProject(project, {file, GetParam(), pack});
    if (!written) throw std::runtime_error(describe(written.error()));
    report = *written;
    EXPECT_EQ(report.files.front(), file);
    for (const Path& each : report.files) EXPECT_EQ(each.parent_path(), folder / "game");
    return readExport(GetParam(), report.files);
  }

  void expectAllClips(const Project& project, std::optional<PackOptions> pack = {}, double slack = 0.01) {
    const auto clips = exported(project, pack);
    EXPECT_EQ(clips.size(), project.clips.size());
    for (const Shared<Clip>& clip : project.clips) {
      SCOPED_TRACE(clip->name);
      ASSERT_TRUE(clips.contains(clip->name));
      EXPECT_EQ(clips.at(clip->name).loops, project.motionOf(*clip).repeat == 0);
      expectAsPreviewed(clips.at(clip->name), support::previewOf(project, clip->name), slack);
    }
  }

  Project plain(const std::vector<std::string>& clips) const {
    return support::projectOf(image, support::lopsidedSheet(), {16, 16}, clips);
  }

  support::TempFolder folder;
  Path image = folder / "art/hero 跑.png";
  ExportReport report;
};

TEST_P(GameFormat, PlaysAsPreviewed) { expectAllClips(support::hardProject(image)); }

TEST_P(GameFormat, PlaysAsPreviewedFromSeveralPages) {
  expectAllClips(support::hardProject(image), PackOptions{.padding = 2, .extrude = 1, .maxSize = 32});
  const auto isPng = [](const Path& file) { return file.extension() == ".png"; };
  EXPECT_TRUE(!findExportFormat(GetParam())->packs || std::ranges::count_if(report.files, isPng) > 1);
}

TEST_P(GameFormat, TurnsAtTheEndsOfAPingPongOnce) {
  expectAllClips(plain({"five=3-7:pingpong", "one=5:pingpong", "two=0,1:pingpong", "back=0-2:pingpong:reverse:once"}));
}

TEST_P(GameFormat, MixesSheetsOfOddCellsAndFramesThatAreGone) {
  Project project = plain({"a=0,1"});
  const Path other = support::writeSheet(folder / "other.png", support::figureSheet(2, 1, 21));
  const SheetId sheet =
      addSheet(project, {.image = other, .size = {42, 21}, .grid = Grid{{21, 21}}, .pivot = {{-3, 30}}});
  addClip(project, "b", std::vector<CellRef>{{sheet, {0, 1}}, {project.sheets[0]->id, {0, 2}}});
  expectAllClips(project);
  addClip(project, "c", std::vector<CellRef>{{sheet, {5, 5}}, {sheet, {0, 0}}});
  expectAllClips(project);
}

TEST_P(GameFormat, KeepsTimesThatShareNoTickWithinFiveMilliseconds) {
  Project project = plain({"a=0-3"});
  support::setTimes(support::motionOf(project, "a"), {83.333333, 101, 37, 260.5});
  expectAllClips(project, {}, 5.01);
}

TEST_P(GameFormat, KeepsNamesThatAFileSystemWouldConfuse) {
  Project project = plain({"Run=0", "run=1", "a/b=2", "a_b=3", "..=4", std::string(300, 'x') + "=5"});
  addClip(project, " two\nlines\t", std::vector<CellRef>{{project.sheets[0]->id, {1, 2}}});
  expectAllClips(project);
}

TEST_P(GameFormat, KeepsClipsApartWhoseNamesBeginAlike) {
  expectAllClips(
      plain({"run=0,1", "run_fast=2", "run 2=3", "run0=4", "run/x=5", "attack=6", "attack1=0", "attack10=1"}));
}

TEST_P(GameFormat, LeavesNoDarkPixelForASmoothFilterToMixIn) {
  constexpr Rgba clearWhite{255, 255, 255, 0}, magenta{255, 0, 255, 255};
  for (const Rgba background : {clearWhite, Rgba{}, magenta}) {
    Bitmap sheet({32, 16});
    sheet.fill(sheet.bounds(), background);
    for (const Rect ink : {Rect{6, 2, 3, 9}, {2, 5, 11, 2}, {20, 3, 1, 1}, {27, 12, 4, 4}})
      sheet.fill(ink, {255, 255, 255, 200});
    Project project = support::projectOf(image, sheet, {16, 16}, {"a=0,1"});
    if (background == magenta) project.sheets[0].edit().background = magenta;
    project.skins = {{"grey", {}, {{{255, 255, 255, 200}, {250, 250, 250, 200}}}}};
    for (const std::optional<PackOptions> pack : {std::optional<PackOptions>(), {PackOptions{}}, {{3, 1, 64, true}}}) {
      if (!pack && background == Rgba{}) continue;  // A sheet that is copied keeps its own black.
      exported(project, pack);
      for (const Path& file : report.files) {
        if (file.extension() != ".png") continue;
        const Bitmap page = readImage(file).value();
        EXPECT_TRUE(std::ranges::all_of(page.pixels(), [](Rgba c) { return std::min({c.r, c.g, c.b}) >= 250; }))
            << file;
      }
    }
  }
}

TEST_P(GameFormat, SplitsALoopFromItsIntroAndOutro) {
  Project project = plain({"cast=0-4:pingpong", "cast_intro=6"});
  Motion& motion = support::motionOf(project, "cast");
  motion.loopFirst = motion.frames[1].id;
  motion.loopLast = motion.frames[3].id;
  const auto clips = exported(project);
  const Project parts = plain({"intro=0", "loop=1,2,3,2", "outro=1,4"});
  expectAsPreviewed(clips.at("cast_intro_2"), support::previewOf(parts, "intro"));
  expectAsPreviewed(clips.at("cast"), support::previewOf(parts, "loop"));
  expectAsPreviewed(clips.at("cast_outro"), support::previewOf(parts, "outro"));
  EXPECT_FALSE(clips.at("cast_outro").loops);
  EXPECT_THAT(report.notes, Contains(testing::HasSubstr("cast_outro")));
}

TEST_P(GameFormat, ListsWhatItCannotCarry) {
  Project project = plain({"a=0"});
  support::motionOf(project, "a").frames[0].events = {"step"};
  support::motionOf(project, "a").frames[0].boxes = {{"hit", {0, 0, 2, 2}}};
  project.skins = {{"red"}};
  exported(project);
  EXPECT_THAT(report.notes, Contains(testing::EndsWith(": events, boxes")));
  EXPECT_THAT(report.notes, Contains(testing::StartsWith("skins")));
}

TEST_P(GameFormat, RefusesRepeatsPastTheLimit) {
  Project project = plain({"a=0-7,0-7"});
  support::motionOf(project, "a").repeat = maxRepeats;
  EXPECT_THAT(prepareExport(project, {folder / "a", GetParam()}).error().cause,
              testing::HasSubstr("more than 100000 frames"));
}

/// A new format is tested here unasked, unless the runtime plays it, or it is a moving picture or without pixels.
std::vector<std::string> gameFormats() {
  std::vector<std::string> names;
  for (const ExportFormat& format : exportFormats()) {
    if (!format.keepsLayers && format.needsPixels && !format.movingPicture) names.emplace_back(format.name);
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Each, GameFormat, testing::ValuesIn(gameFormats()),
                         [](const auto& each) { return each.param; });

RC_GTEST_PROP(GodotCanvas, HasEvenSidesForAnyCellAndPivot, ()) {
  const support::TempFolder folder;
  const Size cell{*rc::gen::inRange(9, 17), *rc::gen::inRange(9, 17)};
  Project project = support::projectOf(folder / "a.png", support::lopsidedSheet(), cell, {"a=0,1"});
  if (*rc::gen::arbitrary<bool>())
    support::motionOf(project, "a").pivot = {*rc::gen::inRange(-9, 70) / 4.F, *rc::gen::inRange(-9, 70) / 4.F};
  const ExportTarget target{folder / "game/a.tres", *rc::gen::element<std::string>("godot3", "godot4")};
  const std::string text = prepareExport(project, target).value().files.front().bytes;
  const auto numberAfter = [&](const std::string& key, std::size_t index) {
    return std::stoi(std::string(split(std::string_view(text).substr(text.find(key)), ',').at(index)));
  };
  for (const std::size_t side : {2, 3}) RC_ASSERT((numberAfter("region", side) + numberAfter("margin", side)) % 2 == 0);
}

RC_GTEST_PROP(EvenSteps, KeepTheLengthAndEveryFrameNearItsTime, ()) {
  Animation animation;
  for (std::size_t i = 0, count = *rc::gen::inRange(1, 12); i < count; ++i) {
    animation.steps.push_back({i, flipbook::fromMilliseconds(*rc::gen::inRange(3, 2000) / 3.0)});
  }
  std::vector<std::string> notes;
  const EvenSteps even = evenSteps(animation, notes).value();
  double end = 0;
  for (const auto [picture, duration] : animation.steps) {
    end += secondsOf(duration);
    const auto shown = std::ranges::equal_range(even.pictures, picture);
    RC_ASSERT(!shown.empty());
    const double error = std::abs((static_cast<double>(shown.end() - even.pictures.begin()) / even.fps) - end);
    RC_ASSERT(error < (notes.empty() || shown.end() == even.pictures.end() ? 0.000051 : 0.005001));
  }
}

}  // namespace
}  // namespace fb
