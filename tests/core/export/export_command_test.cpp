// What holds for every export, and the command that makes them.
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/cli.hpp"
#include "core/export/test_compiler.hpp"
#include "edits/machine_edits.hpp"
#include "export/formats/formats.hpp"
#include "image/image_content.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"
#include "support/test_cancelling.hpp"
#include "support/test_exports.hpp"
#include "support/test_images.hpp"

namespace fb {
namespace {

class EveryExport : public testing::Test {
 protected:
  ExportTarget targetOf(const ExportFormat& format) const {
    return {folder / "game" / ("hero" + std::string(format.extension)), std::string(format.name)};
  }

  int run(std::vector<std::string> args, bool onTerminal = false) {
    saveProject(project, folder / "hero.flipbook").value();
    args.insert(args.begin(), {"export", utf8(folder / "hero.flipbook")});
    std::istringstream in;
    std::ostringstream results, messages;
    const int code = runCli(args, in, results, messages, onTerminal);
    err = messages.str();
    return code;
  }

  support::TempFolder folder;
  Project project = support::hardProject(folder / "art/hero.png");
  std::string game = utf8(folder / "game/hero.json"), err;
};

TEST_F(EveryExport, IsPreparedWithoutWritingAndTheSameEachTime) {
  for (const ExportFormat& format : exportFormats()) {
    const auto first = prepareExport(project, targetOf(format)).value(),
               second = prepareExport(project, targetOf(format)).value();
    EXPECT_TRUE(std::ranges::equal(first.files, second.files, {}, &FileContent::bytes, &FileContent::bytes))
        << format.name << " must write the same bytes each time: no dates, addresses or random numbers.";
    EXPECT_EQ(first.pictures.empty(), !format.needsPixels)
        << format.name
        << " must give the export dialog a picture in job.pictures, as flatAtlas does, or set needsPixels to false.";
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "game"));
}

TEST_F(EveryExport, CountsUpToOneAndStopsWheneverItIsCancelled) {
  for (const ExportFormat& format : exportFormats()) {
    SCOPED_TRACE(format.name);
    const auto fractions = support::cancelAtEveryCall([&](const Progress& progress) {
      const bool finished = support::finished(exportProject(project, targetOf(format), {}, progress));
      EXPECT_EQ(std::filesystem::remove_all(folder / "game") > 0, finished) << "a cancelled export leaves nothing";
      return finished;
    });
    EXPECT_EQ(fractions.back(), 1);
  }
}

TEST_F(EveryExport, CanBeCancelledWithinOneLargeFrame) {
  constexpr int side = 1536;
  project = support::projectOf(folder / "art/hero.png", support::figureSheet(1, 1, side), {side, side}, {"a=0:flipx"});
  const SheetPixels pixels = loadReadablePixels(project);
  for (const ExportFormat& format : exportFormats()) {
    if (!format.needsPixels) continue;
    ExportTarget target = targetOf(format);
    if (format.packs) target.pack.emplace();
    int calls = 0;
    EXPECT_FALSE(support::finished(prepareExport(project, target, pixels, [&](double) { return ++calls < 15; })))
        << format.name << " must call checkpoint in its loops over pixels; see base/cancellation.hpp.";
  }
}

TEST_F(EveryExport, HasAWholeEntryAndARowInTheManual) {
  const std::string manual = support::readText(support::sourceFile("docs/formats.md"));
  for (const ExportFormat& format : exportFormats()) {
    SCOPED_TRACE(format.name);
    EXPECT_TRUE(format.write && !format.title.empty() && !format.purpose.empty() && format.extension.starts_with('.'))
        << "Its entry needs a write function, a title, a purpose, and an extension with the dot.";
    EXPECT_EQ(std::ranges::count(exportFormats(), format.name, &ExportFormat::name), 1) << "Its name is taken.";
    EXPECT_TRUE(manual.contains("`" + std::string(format.name) + "`")) << "The table in docs/formats.md needs its row.";
  }
}

TEST_F(EveryExport, SharesAFolderWithTheOthersAndWithTheArt) {
  const std::string art = support::readText(folder / "art/hero.png");
  std::set<Path> written{folder / "art/hero.png"};
  for (const ExportFormat& format : exportFormats()) {
    const Path main = folder / "art" / ("hero.main-" + std::string(format.name));
    const ExportReport report = exportProject(project, {main, std::string(format.name), PackOptions{}}).value();
    for (const Path& file : report.files)
      EXPECT_TRUE(written.insert(file).second) << file << " is another format's too. Add it with job.folder.addFile.";
    EXPECT_FALSE(prepareExport(project, {folder / "art/hero.png", std::string(format.name)})) << format.name;
  }
  EXPECT_EQ(support::readText(folder / "art/hero.png"), art);
}

TEST_F(EveryExport, TakesItsFormatFromTheExtension) {
  const auto exported = [&](const char* name) {
    EXPECT_EQ(run({"-o", utf8(folder / name)}), 0) << err;
    return support::readText(folder / name);
  };
  for (const auto& [name, start] : {std::pair("a.GIF", "GIF89a"),
                                    {"a.apng", "\x89PNG"},
                                    {"a.xml", "<?xml"},
                                    {"a.atlas", "\na"},
                                    {"a.h", "// "},
                                    {"a.hpp", "// "}}) {
    EXPECT_THAT(exported(name), testing::StartsWith(start));
  }
  for (const char* name : {"a.json", "a.bytes", "plain"}) EXPECT_TRUE(flipbook::parse(exported(name))) << name;
  EXPECT_EQ(run({"-o", utf8(folder / "b.gif"), "--clip", "idle", "--scale", "2"}), 0) << err;
  for (const auto& [name, choices] : {std::pair("b.tres", "--format godot4 or --format godot4_3d or --format godot3"),
                                      {"b.png", "--format unity or --format sheet or --format apng"},
                                      {"b.jpg", "no format writes a .jpg file"}}) {
    EXPECT_EQ(run({"-o", utf8(folder / name)}), 2);
    EXPECT_THAT(err, testing::HasSubstr(choices));
    EXPECT_FALSE(exists(folder / name));
  }
}

TEST_F(EveryExport, CopiesTheSheetWhereThatServes) {
  project = support::projectOf(folder / "art/hero.png", support::lopsidedSheet(), {16, 16}, {"a=0-3:pingpong"});
  for (const char* format :
       {"flipbook", "aseprite", "texturepacker", "phaser", "godot4", "godot3", "libgdx", "starling"}) {
    ASSERT_EQ(run({"-o", game, "--format", format}), 0) << err;
    EXPECT_EQ(support::readText(folder / "game/hero.png"), support::readText(folder / "art/hero.png")) << format;
    std::filesystem::remove_all(folder / "game");
  }
}

TEST_F(EveryExport, RewritesASheetThatAGameWouldShowInAnotherWay) {
  const Bitmap art = readImage(project.sheets[0]->image).value();
  const std::string upsideDown = support::png::still(art, support::png::chunk("eXIf", support::exif(3)));
  for (const std::string& bytes : {support::webp::still(art), upsideDown}) {
    support::writeText(project.sheets[0]->image, bytes);
    ASSERT_EQ(run({"-o", game}), 0) << err;
    EXPECT_TRUE(isPlainPng(support::readText(folder / "game/hero.png")));
  }
}

TEST_F(EveryExport, UnityKeepsTheGuidAndScaleOfTheFileThatItReplaces) {
  const Path meta = folder / "game/hero.png.meta";
  support::writeText(meta,
                     "guid: 00112233445566778899aabbccddeeff\r\nTextureImporter:\r\n  spritePixelsToUnits: 16\r\n");
  ASSERT_EQ(run({"-o", utf8(folder / "game/hero.png"), "--format", "unity"}), 0);
  EXPECT_THAT(support::readText(meta), testing::HasSubstr("spritePixelsToUnits: 16\n"));
  EXPECT_THAT(support::readText(folder / "game/hero_idle.anim"),
              testing::HasSubstr("guid: 00112233445566778899aabbccddeeff,"));
}

TEST_F(EveryExport, UnityGivesEachExportIdsOfItsOwnAndTheSameOnEveryMachine) {
  const auto idsIn = [&](const char* place) {
    std::vector<std::string> ids;
    const PreparedExport prepared = prepareExport(project, {folder / place, "unity"}).value();
    for (const auto& [file, bytes] : prepared.files) {
      for (const std::string_view line : split(bytes, '\n')) {
        if (line.starts_with("guid: ") || line.starts_with("spriteID: ")) ids.emplace_back(split(line, ':').back());
      }
    }
    return ids;
  };
  std::set<std::string> seen;
  for (const char* place : {"a/Assets/x/hero.png", "a/Assets/y/hero.png", "x/hero.png", "y/hero.png"}) {
    for (const std::string& id : idsIn(place)) EXPECT_TRUE(seen.insert(id).second) << place;
  }
  EXPECT_GT(seen.size(), 40U);
  EXPECT_EQ(idsIn("a/Assets/x/hero.png"), idsIn("clone/Assets/x/hero.png"));
}

TEST_F(EveryExport, GodotKeepsItsUidAndDrawsPixelArtCrisply) {
  const Path file = folder / "game/hero.tres";
  const auto exported = [&] {
    exportProject(project, {file, "godot4"}).value();
    return support::readText(file);
  };
  project = support::projectOf(folder / "art/hero.png", support::figureSheet(2, 1), {16, 16}, {"a=0,1"});
  std::string text = exported();
  EXPECT_THAT(text, testing::AllOf(testing::HasSubstr("filter_clip = true"), testing::HasSubstr("texture_filter = 1"),
                                   testing::Not(testing::HasSubstr("uid"))));
  text.insert(text.find(']'), " uid=\"uid://b7x0qk\"");
  text.replace(text.find("texture_filter = 1"), 18, "texture_filter = 2");
  support::writeText(file, text);
  EXPECT_EQ(exported(), text);
  exportProject(project, {file, "godot4_3d"}).value();
  EXPECT_THAT(support::readText(file),
              testing::AllOf(testing::HasSubstr("uid://b7x0qk"), testing::Not(testing::HasSubstr("CanvasTexture"))));
  EXPECT_THAT(exportProject(project, {file, "godot4"})->notes, testing::Contains(testing::HasSubstr("godot4_3d")));

  Bitmap soft({16, 16});
  for (int x = 0; x < 16; ++x) soft.fill({x, 0, 1, 16}, {255, 255, 255, static_cast<std::uint8_t>(x * 16)});
  project = support::projectOf(folder / "art/hero.png", soft, {16, 16}, {"a=0"});
  std::filesystem::remove(file);
  EXPECT_THAT(exported(), testing::Not(testing::HasSubstr("texture_filter")));
}

TEST_F(EveryExport, CppHeaderCompilesAndAMisspeltNameDoesNot) {
  const CellRef cell{project.sheets[0]->id, {0, 0}};
  for (const char* name : {"default", "EOF", "2nd", "Idle", "häst", "бег", "🙂", "a?\?/"})
    addClip(project, name, {&cell, 1});
  support::motionOf(project, "idle").frames[0].events = {"foot\n\t7"};
  Machine& machine = project.machine.edit();
  machine.parameters.push_back({ParameterId{1}, "on ground"});
  addState(project, project.findClip("swing")->id, {});
  ASSERT_EQ(run({"-o", utf8(folder / "hero.hpp"), "--format", "cpp"}), 0) << err;
  SKIP_WITHOUT_COMPILER();
  const auto compiles = [&](const std::string& code) {
    support::writeText(folder / "use.cpp",
                       "#include <cstdio>\n#include \"hero.hpp\"\nusing namespace hero_ids;\n" + code);
    return support::compiles(folder / "use.cpp", folder / "log");
  };
  EXPECT_TRUE(compiles(R"(
    static_assert(int(clip::Idle) == 1 && int(clip::Default) == 4 && int(clip::Eof) == 5 && int(clip::Id2nd) == 6);
    static_assert(int(clip::Idle_2) == 7 && int(clip::Häst) == 8 && int(clip::бег) == 9);
    static_assert(event::Foot7 == "foot\n\t7" && int(parameter::OnGround) == 0 && int(state::Swing) == 0);)"))
      << support::readText(folder / "log");
  EXPECT_FALSE(compiles("auto misspelt = clip::Idel;"));
}

TEST_F(EveryExport, FlagsChooseTheAtlasAndThePicture) {
  ASSERT_EQ(run({"-o", game, "--pack", "--padding", "3", "--extrude", "2", "--max-size", "40", "--power-of-two"}), 0)
      << err;
  const flipbook::Descriptor packed = *flipbook::load(game);
  EXPECT_GT(packed.images.size(), 1U);
  EXPECT_EQ(packed.images[0].size, (Size{32, 32}));
  EXPECT_EQ(err, "");
  ASSERT_EQ(run({"-o", utf8(folder / "a.png"), "--format", "apng", "--clip", "idle", "--scale", "2"}), 0) << err;
  EXPECT_EQ(readImageSize(folder / "a.png").value(), (Size{32, 32}));

  EXPECT_EQ(run({"-o", game, "--format", "gif", "--clip", "nope"}), 1);
  EXPECT_THAT(err, testing::HasSubstr("hero.flipbook: there is no clip \"nope\""));
  EXPECT_EQ(run({"-o", game, "--clip", "idle"}), 2);
  EXPECT_EQ(run({"-o", game, "--pack", "--padding", "-1"}), 2);
  EXPECT_EQ(run({"-o", game, "--format", "gif", "--scale", "0"}), 2);
  EXPECT_EQ(run({"--pack"}), 2);
}

TEST_F(EveryExport, RememberedOnesAreAllWrittenWithProgressOnATerminal) {
  project.exports = {{game, "flipbook", PackOptions{}}, {folder / "a.gif", "gif"}};
  ASSERT_EQ(run({}, true), 0);
  EXPECT_EQ(flipbook::load(game)->images[0].file, "hero.png");
  EXPECT_TRUE(std::filesystem::exists(folder / "a.gif"));
  EXPECT_THAT(err, testing::AllOf(testing::HasSubstr("\rExporting gif 100%"), testing::EndsWith(" \r")));
}

}  // namespace
}  // namespace fb
