#include "editor/files/export_place.hpp"

#include <gtest/gtest.h>

#include "editor/words/path_words.hpp"
#include "export/export.hpp"
#include "export/formats/formats.hpp"
#include "support/test_exports.hpp"

namespace fb {
namespace {

TEST(PlaceOfAnExport, EveryFormatKnowsItsOwnFileFromAForeignOne) {
  const support::TempFolder folder;
  const Project project = support::projectOf(folder / "art.png", support::figureSheet(2, 1), {16, 16}, {"idle=0,1"});
  for (const ExportFormat& format : exportFormats()) {
    const ExportTarget target{folder.path() / format.name / ("hero" + std::string(format.extension)),
                              std::string(format.name)};
    EXPECT_EQ(examineExportPlace(project, target), ExportPlace::FolderGone) << format.name;
    ASSERT_TRUE(exportProject(project, target)) << format.name;
    EXPECT_EQ(examineExportPlace(project, target), ExportPlace::Ready) << format.name;
    remove_all(target.file.parent_path());
    for (const char* text : {"somebody's work", "#include <flipbook/flipbook.hpp>", R"({"tool": "Flipbook"})"}) {
      support::writeText(target.file, text);
      EXPECT_EQ(examineExportPlace(project, target) == ExportPlace::ForeignFile, !format.movingPicture)
          << format.name << ": " << text;
    }
  }
}

TEST(PlaceOfAnExport, ADescriptorWithoutARecordIsKnownWhereverItsImagesAre) {
  const support::TempFolder folder;
  const Project project = support::projectOf(folder / "art.png", support::figureSheet(2, 1), {16, 16}, {"idle=0,1"});
  const ExportTarget target{folder / "game/hero.json"};
  support::writeText(target.file, R"({"format": "flipbook", "version": 1, "images": [{"file": "../art.png"}]})");
  EXPECT_EQ(examineExportPlace(project, target), ExportPlace::Ready);
}

TEST(PathWords, ALongPathLosesItsMiddleAndKeepsItsName) {
  const Path path = pathFromUtf8("C:/Users/ann/games/cave/hero.json");
  EXPECT_EQ(shownPath(path, '\\'), R"(C:\Users\ann\games\cave\hero.json)");
  EXPECT_EQ(briefPath(path, 33, '/'), "C:/Users/ann/games/cave/hero.json");
  EXPECT_EQ(briefPath(path, 22, '\\'), R"(C:\…\cave\hero.json)");
  EXPECT_EQ(briefPath(pathFromUtf8("/home/ann/hero.json"), 1, '/'), "/home/…/hero.json");
  EXPECT_EQ(briefPath(pathFromUtf8("/home/hero.json"), 1, '/'), "/home/hero.json");
  EXPECT_EQ(briefPath(pathFromUtf8("hero.json"), 1, '/'), "hero.json");
}

}  // namespace
}  // namespace fb
