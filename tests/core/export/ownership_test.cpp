// What an export may replace or remove in its folder.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <future>

#include "base/text.hpp"
#include "core/export/ownership_fixture.hpp"
#include "edits/drawings.hpp"
#include "export/formats/formats.hpp"
#include "export/ownership/file_record.hpp"
#include "image/png_chunks.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

/// The same picture in other bytes, as another program would save it.
std::string savedElsewhere(std::string png) {
  std::string comment;
  appendPngChunk(comment, "tEXt", std::string_view("Software\0Paint", 14));
  return png.insert(png.size() - 12, comment);
}

TEST_P(OwnershipInEachFormat, LeavesOtherExportsAndArtAlone) {
  exportTo(character("hero/sheet.png", 0));
  support::writeSheet(game / "Enemy_2.png", support::lopsidedSheet());
  const FolderContents before = contentsOf(game);
  exportTo(character("enemy/sheet.png", 0), "twin");
  exportTo(character("enemy/sheet.png", 1), "twin");
  const ExportReport enemy = exportTo(character("enemy/sheet.png", 1), "enemy");
  const FolderContents after = contentsOf(game);
  EXPECT_TRUE(std::ranges::includes(after, before));
  EXPECT_THAT(after, Not(Contains(Key("enemy_2.png"))));
  EXPECT_THAT(exportTo(character("enemy/sheet.png", 1), "enemy").files, enemy.files);
  EXPECT_TRUE(contentsOf(game) == after);
}

TEST_P(OwnershipInEachFormat, TakesAFreeNameForAnyFileThatIsInTheWayAndSaysSo) {
  const Project project = character("art/sheet.png", 0);
  const std::vector<Path> files = exportTo(project).files;
  for (const Path& file : std::span(files).subspan(1)) {
    const std::string name = utf8(file.filename());
    if (name == "hero.png.meta") continue;
    fillFolder(game, {{name, "precious"}});
    EXPECT_THAT(exportTo(project).notes, Contains(HasSubstr(name)));
    const std::vector<std::string> names = namesIn(game);
    exportTo(project);
    EXPECT_EQ(namesIn(game), names);
    EXPECT_EQ(support::readText(file), "precious");
  }
}

TEST_P(OwnershipInEachFormat, ReplacesAndRemovesItsOwnFilesInACloneToo) {
  const auto revised = [&] { return character("art/sheet.png", 1, {"Run=0", "run=0,1"}); };
  exportTo(revised());
  FolderContents fresh = contentsOf(game);
  fillFolder(game, {});
  exportTo(character("art/sheet.png", 2, {"run=0-2", "hit=3,1", "die=2"}));
  FolderContents clone;
  for (const auto& [name, bytes] : contentsOf(game)) {
    for (const char c : bytes) clone[name] += c == '\n' && !isPngData(bytes) ? std::string("\r\n") : std::string(1, c);
  }
  fillFolder(game, clone);
  EXPECT_THAT(exportTo(revised()).notes, Not(Contains(HasSubstr("left alone"))));
  for (const auto& [name, bytes] : contentsOf(game)) {
    // Unity's guids outlast a revision.
    EXPECT_TRUE(fresh.contains(name) && (format == "unity" || fresh.at(name) == bytes)) << name;
    EXPECT_FALSE(name.ends_with("." + format + ".png")) << "the plain name is free";
  }
  EXPECT_EQ(namesIn(game).size(), fresh.size());
}

TEST_P(OwnershipInEachFormat, KeepsWhatHasBeenPaintedOn) {
  const std::vector<Path> files = exportTo(character("art/sheet.png", 0)).files;
  FolderContents painted;
  for (const Path& file : std::span(files).subspan(1)) {
    if (file.extension() == ".png") painted[utf8(file.filename())] = savedElsewhere(support::readText(file));
  }
  for (const auto& [name, bytes] : painted) support::writeText(game / name, bytes);
  const ExportReport report = exportTo(character("art/sheet.png", 1, {"run=0,1"}));
  EXPECT_TRUE(std::ranges::includes(contentsOf(game), painted));
  EXPECT_EQ(std::ranges::any_of(report.notes, [](const std::string& note) { return note.contains("been changed"); }),
            !painted.empty());
}

std::vector<std::string> formatsWithImages() {
  std::vector<std::string> names;
  for (const ExportFormat& format : exportFormats()) {
    if (format.needsPixels && !format.movingPicture && !format.holdsImages) names.emplace_back(format.name);
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Each, OwnershipInEachFormat,
                         testing::Combine(testing::ValuesIn(formatsWithImages()), testing::Bool()),
                         [](const auto& each) {
                           return std::get<0>(each.param) + (std::get<1>(each.param) ? "Paged" : "");
                         });

TEST_F(Ownership, ArtThatWasUsedAsItLayIsNeverReplaced) {
  for (const bool byFirstRelease : {false, true}) {
    fillFolder(game, {});
    const Project lying = character("game/sheet.png", 0);
    const std::string art = support::readText(game / "sheet.png");
    if (byFirstRelease) exportAsFirstRelease(lying, "hero.json");
    if (!byFirstRelease) exportProject(lying, {game / "hero.json"}).value();
    exportProject(character("art/sheet.png", 1), {game / "hero.json"}).value();
    EXPECT_EQ(imageOf("hero.json"), "sheet_2.png");
    EXPECT_EQ(support::readText(game / "sheet.png"), art);
  }
}

TEST_F(Ownership, AnEqualFileIsUsedButDoesNotBecomeItsOwn) {
  character("game/sheet.png", 0);
  const std::string art = support::readText(game / "sheet.png");
  exportProject(character("art/sheet.png", 0), {game / "hero.json"}).value();
  EXPECT_THAT(namesIn(game), ElementsAre("hero.json", "sheet.png"));
  exportProject(character("art/sheet.png", 1), {game / "hero.json"}).value();
  EXPECT_EQ(support::readText(game / "sheet.png"), art);
}

TEST_F(Ownership, ItsCopyStaysOnceAProjectIsMadeOfIt) {
  for (const char* project : {"game/other.flipbook", "other.flipbook", "cast/enemy/other.flipbook"}) {
    exportProject(character("art/sheet.png", 0), {game / "hero.json"}).value();
    saveProject(character("game/sheet.png", 0), folder / project).value();
    EXPECT_THAT(exportProject(character("art/sheet.png", 1), {game / "hero.json"})->notes,
                ElementsAre(HasSubstr("sheet.png is used by other.flipbook")));
    const auto over = exportProject(character("art/sheet.png", 1), {game / "sheet.png", "sheet"});
    EXPECT_THAT(over ? "" : over.error().cause, HasSubstr("is art of other.flipbook"));
    std::filesystem::remove(folder / project);
    std::filesystem::remove_all(game);
  }
}

TEST_F(Ownership, AnOptimisedImageServesForAsLongAsItShowsTheSame) {
  for (const auto& pack : {std::optional<PackOptions>(), std::optional(PackOptions{})}) {
    std::filesystem::remove_all(game);
    for (int round = 0; round < 3; ++round) {
      exportProject(character("art/sheet.png", 0), {game / "hero.json", "flipbook", pack}).value();
      EXPECT_EQ(namesIn(game).size(), 2U);
      const Path image = game / imageOf("hero.json");
      support::writeText(image, savedElsewhere(support::readText(image)));
    }
  }
}

TEST_F(Ownership, NamesThatDifferOnlyInCaseClash) {
  support::writeText(game / "HÄST.PNG", "precious");
  exportProject(character("art/häst.png", 0), {game / "hero.json"}).value();
  EXPECT_EQ(imageOf("hero.json"), "häst_2.png");
}

TEST_F(Ownership, TheFirstReleasesCopyIsKnownByTheSheetAsItIsOrAsItWasLastSeen) {
  for (const bool revisedBefore : {false, true}) {
    fillFolder(game, {});
    Project project = character("art/sheet.png", 0);
    project = withDrawings(project, loadReadablePixels(project));
    exportAsFirstRelease(project, "hero.json");
    if (!revisedBefore) exportProject(project, {game / "hero.json"}).value();
    Bitmap revised = readImage(folder / "art/sheet.png").value();
    revised.at(5, 9) = {1, 2, 3, 255};
    support::writeSheet(folder / "art/sheet.png", revised);
    exportProject(project, {game / "hero.json"}).value();
    EXPECT_THAT(namesIn(game), ElementsAre("hero.json", "sheet.png"));
    EXPECT_EQ(support::readText(game / "sheet.png"), encodePng(revised));
  }
}

TEST_F(Ownership, ACopyThatTwoOfTheFirstReleasesExportsShareStaysForTheOther) {
  const Project project = character("art/sheet.png", 0);
  exportAsFirstRelease(project, "a.json");
  exportAsFirstRelease(project, "b.json");
  const std::string shared = support::readText(game / "sheet.png");
  for (const char* name : {"a.json", "b.json"}) exportProject(project, {game / name}).value();
  EXPECT_THAT(namesIn(game), ElementsAre("a.json", "b.json", "sheet.png"));
  exportProject(character("art/sheet.png", 1), {game / "a.json"}).value();
  EXPECT_EQ(support::readText(game / imageOf("b.json")), shared);
  exportProject(character("art/sheet.png", 1), {game / "b.json"}).value();
  EXPECT_THAT(namesIn(game), ElementsAre("a.json", "b.json", "sheet.png", "sheet_2.png"));
}

TEST_F(Ownership, TheFirstReleasesAtlasIsReplacedUnderItsNameUnlessItWasPaintedOn) {
  const Project project = loadProject(support::sourceFile("tests/frozen/v1/ball.flipbook")).value();
  const ExportTarget target{game / "ball.json", "flipbook", PackOptions{}};
  FolderContents frozen = contentsOf(support::sourceFile("tests/frozen/v1/game"));
  fillFolder(game, frozen);
  const std::vector<std::string> names = namesIn(game);
  exportProject(project, target).value();
  EXPECT_EQ(namesIn(game), names);
  EXPECT_NE(support::readText(game / "ball.atlas.png"), frozen["ball.atlas.png"]);

  frozen["ball.atlas.png"] = savedElsewhere(frozen["ball.atlas.png"]);
  fillFolder(game, frozen);
  exportProject(project, target).value();
  EXPECT_EQ(support::readText(game / "ball.atlas.png"), frozen["ball.atlas.png"]);
}

TEST_F(Ownership, ExportsThatRunAtOnceEachKeepTheirOwnSheet) {
  std::vector<std::future<Result<ExportReport>>> exports;
  const std::array projects{character("0/sheet.png", 0), character("1/sheet.png", 1), character("2/sheet.png", 2),
                            character("3/sheet.png", 3)};
  for (int i = 0; i < 4; ++i) {
    const ExportTarget target{game / (std::to_string(i) + ".json")};
    exports.push_back(std::async(std::launch::async, [&, i, target] { return exportProject(projects[i], target); }));
  }
  for (auto& each : exports) EXPECT_TRUE(each.get());
  for (int i = 0; i < 4; ++i)
    EXPECT_EQ(support::readText(game / imageOf(std::to_string(i) + ".json")),
              support::readText(projects[i].sheets[0]->image));
}

RC_GTEST_PROP(FileRecords, AreReadBackFromEveryKindOfFileAndChangeNoHash, ()) {
  FileRecord record{*rc::gen::arbitrary<std::string>()};
  for (const std::string& name : *rc::gen::container<std::vector<std::string>>(rc::gen::nonEmpty<std::string>())) {
    record.files.push_back({name});
    if (*rc::gen::arbitrary<bool>()) record.files.back().hash = *rc::gen::arbitrary<std::uint64_t>();
  }
  const auto file =
      *rc::gen::element<std::string>(encodePng(Bitmap({1, 1})), "{\n  \"a\": \"\\\"flipbookFiles\\\": \\\"x\\\"\"\n}\n",
                                     "<?xml?>\n<a b=\"c\">\n</a>\n", "[gd_resource format=2]\n\n[resource]\n",
                                     "[gd_resource format=3]\n\n[resource]\n");
  RC_ASSERT(!readRecord(file));
  RC_ASSERT(readRecord(withRecord(file, record)) == record);
  RC_ASSERT(isPngData(file) || contentHash(withRecord(file, record)) == contentHash(withRecord(file, {})));
}

}  // namespace
}  // namespace fb
