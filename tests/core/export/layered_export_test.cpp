// Layers in the descriptor, and one outfit in the other formats.
#include <gmock/gmock.h>

#include <random>

#include "base/text.hpp"
#include "cli/cli.hpp"
#include "core/export/export_readers.hpp"
#include "core/export/layered_exports.hpp"
#include "export/formats/formats.hpp"
#include "import/part_loading.hpp"
#include "storage/project_file.hpp"
#include "support/test_cancelling.hpp"

namespace fb {
namespace {

class LayeredExport : public testing::Test {
 protected:
  static constexpr Rgba red{200, 0, 0, 255}, glass{0, 90, 250, 128}, steel{150, 150, 160, 255}, gold{250, 200, 0, 255};

  LayeredExport() {
    cap = support::addPartFile(project, "hat", "cap", folder / "art/cap/male.png",
                               support::patchSheet({3, 1, 8, 5}, red));
    visor = support::addPartFile(project, "hat", "visor", folder / "art/visor/male.png",
                                 support::patchSheet({2, 3, 9, 4}, glass));
    support::addPartFile(project, "weapon", "sword", folder / "art/sword.png",
                         support::patchSheet({6, 2, 2, 12}, steel, 0b0001'0110));
  }

  LayerId layer(std::string_view name) const { return project.stack->findLayer(name)->id; }

  /// Composites the source images, as the model says that they are worn and ordered.
  static Bitmap fromSources(const Project& from, const Clip& clip, int index, const Skin* skin = nullptr) {
    const Baked baked = bake(from);
    const flipbook::Pose pose = flipbook::poseOf(baked.descriptor, baked.find(clip.id), index);
    const Frame& frame = from.motionOf(clip).frames[index];
    const Sheet& sheet = *from.findSheet(frame.cell.sheet);
    const BitmapRef original = loadSheetPixels(sheet).value();
    Bitmap stage({support::stageSide, support::stageSide});
    for (const LayerId id : layerOrderOf(*from.stack, clip, &frame)) {
      const Part* part = from.stack->findPart(from.stack->findLayer(id)->worn);
      const BitmapRef pixels =
          part != nullptr ? PartReader(sheet, original).pixels(*from.stack, *part, skin).value() : nullptr;
      if (pixels) drawOver(stage, support::onStage(*pixels, pose));
    }
    return stage;
  }

  /// Checks both laws for the starting outfit, and the draw list for `other`, in every skin.
  void expectLaws(const support::LoadedExport& loaded, const Project& other, bool isScaled = false) const {
    const flipbook::Outfit start(loaded.descriptor);
    flipbook::Outfit changed = start;
    for (const Layer& each : other.stack->layers) {
      const Part* part = other.stack->findPart(each.worn);
      ASSERT_TRUE(changed.wear(each.name, part != nullptr ? part->name : ""));
    }
    for (int skin = -1; skin < std::ssize(project.skins); ++skin) {
      for (const Shared<Clip>& clip : project.clips) {
        flipbook::Player player(loaded.descriptor, clip->name);
        player.setSkin(skin < 0 ? "" : project.skins[skin].name);
        for (std::size_t step = 0; step < clip->motion.frames.size(); ++step) {
          const flipbook::Pose pose = player.pose();
          const auto index = static_cast<int>(pose.frame - loaded.descriptor.clip(player.clip())->frames.data());
          SCOPED_TRACE(testing::Message() << clip->name << " frame " << index << " skin " << skin);
          ASSERT_TRUE(support::samePixels(loaded.draw(start.drawList(player)), loaded.draw(pose)));
          ASSERT_TRUE(isScaled ||
                      support::samePixels(loaded.draw(changed.drawList(player)),
                                          fromSources(other, *clip, index, skin < 0 ? nullptr : &project.skins[skin])));
          player.advance(pose.frame->duration);
        }
      }
    }
  }

  static void expectNothingUnused(const flipbook::Descriptor& descriptor) {
    std::set<int> sprites, images;
    for (const flipbook::Clip& clip : descriptor.clips) {
      for (const flipbook::Frame& frame : clip.frames) sprites.insert(frame.sprite);
    }
    for (const flipbook::Layer& each : descriptor.layers) {
      for (const flipbook::Part& part : each.parts) sprites.insert(part.sprites.begin(), part.sprites.end());
    }
    sprites.erase(-1);
    EXPECT_EQ(sprites.size(), descriptor.sprites.size());
    for (const flipbook::Sprite& sprite : descriptor.sprites) {
      images.insert(sprite.image);
      for (const flipbook::Skin& skin : descriptor.skins) images.insert(skin.images[sprite.image]);
    }
    EXPECT_EQ(images.size(), descriptor.images.size());
  }

  std::vector<std::string> exportedNames(const ExportTarget& target) const {
    std::vector<std::string> names;
    const ExportReport report = exportProject(project, target).value();
    names.reserve(report.files.size());
    for (const Path& file : report.files) names.push_back(utf8(file.filename()));
    return names;
  }

  int run(std::vector<std::string> args) {
    saveProject(project, folder / "hero.flipbook").value();
    args.insert(args.begin(), {"export", utf8(folder / "hero.flipbook"), "-o", utf8(game)});
    std::istringstream in;
    std::ostringstream results, messages;
    const int code = runCli(args, in, results, messages);
    err = messages.str();
    return code;
  }

  support::TempFolder folder;
  Project project = support::hardProject(folder / "art/body.png");
  PartId cap{}, visor{};
  Path game = folder / "game/hero.json";
  std::string err;
};

TEST_F(LayeredExport, DrawsAsItsSourcesInAnyOutfitOrderAndSkin) {
  std::mt19937 random(1);
  const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
  const auto dressAtRandom = [&](Project& dressed) {
    for (Layer& each : dressed.stack.edit().layers) {
      const int part = below(each.parts.size() + 1);
      each.worn = part < std::ssize(each.parts) ? each.parts[part].id : PartId::None;
    }
  };
  Part golden = *project.stack->findPart(cap);
  golden.name = "golden";
  golden.swaps = {{red, gold}};
  addPart(project, "hat", golden);
  project.clips.resize(2);
  for (int round = 0; round < 12; ++round) {
    SCOPED_TRACE(round);
    project.skins.assign(round % 3 == 0 ? 1 : 0, {.name = "night", .swaps = {{gold, steel}, {steel, red}}});
    for (const char* clip : {"swing", "idle"}) {
      for (Frame& frame : support::motionOf(project, clip).frames) {
        frame.layerOrder = {layer("base"), layer("hat"), layer("weapon")};
        for (LayerId& id : frame.layerOrder) std::swap(id, frame.layerOrder[below(3)]);
      }
    }
    dressAtRandom(project);
    Project other = project;
    dressAtRandom(other);
    ExportTarget target{.file = game, .scale = round < 8 ? 1 : 0.1 * (3 + below(25))};
    if (round % 2 == 1) target.pack = PackOptions{.maxSize = 48};
    if (round >= 10) target.filter = ScaleFilter::Smooth;
    exportProject(project, target).value();
    const support::LoadedExport loaded(game);
    expectLaws(loaded, other, target.scale != 1);
    expectNothingUnused(loaded.descriptor);
  }
}

TEST_F(LayeredExport, FlattensOverlappingCellsApart) {
  const SheetId sheet = project.sheets.front()->id;
  project.editSheet(sheet)->freeCells = {{1, {4, 0, 24, 16}}, {2, {16, 0, 24, 20}}};
  project.clips.clear();
  const ClipId clip = addClip(project, "wide", std::vector<CellRef>{{sheet, freeKey(1)}, {sheet, freeKey(2)}});
  project.editMotion(clip)->frames[1].layerOrder = {layer("weapon"), layer("hat"), layer("base")};
  exportProject(project, {game}).value();
  expectLaws(support::LoadedExport(game), project);
}

TEST_F(LayeredExport, CopiesEachPartOnceUnderANameOfItsOwn) {
  Part twin = *project.stack->findPart(cap);
  twin.name = "../twin";
  addPart(project, "weapon", twin);
  support::addPartFile(project, "weapon", "air", folder / "art/air.png", Bitmap({64, 32}));
  support::addPartFile(project, "hat", "a/b:CAP", folder / "art/x.png", support::patchSheet({1, 1, 2, 2}, gold));
  const auto names =
      testing::UnorderedElementsAre("hero.json", "body.png", "hero.outfit.png", "hero.hat-cap.png",
                                    "hero.hat-visor.png", "hero.hat-a_b_CAP.png", "hero.weapon-sword.png");
  EXPECT_THAT(exportedNames({game}), names);
  EXPECT_THAT(exportedNames({game}), names);
  EXPECT_EQ(support::readText(folder / "game/hero.hat-visor.png"), support::readText(folder / "art/visor/male.png"));
  const std::vector<int> sword = flipbook::load(game)->layers[2].parts[0].sprites;
  EXPECT_EQ(std::ranges::count_if(sword, [](int sprite) { return sprite >= 0; }), 3);
}

TEST_F(LayeredExport, UsesArtThatLiesBesideItAndLeavesItAlone) {
  const std::string sword = support::readText(folder / "art/sword.png");
  EXPECT_THAT(exportedNames({folder / "art/hero.json"}),
              testing::UnorderedElementsAre("hero.json", "hero.outfit.png", "hero.hat-cap.png", "hero.hat-visor.png"));
  expectLaws(support::LoadedExport(folder / "art/hero.json"), project);
  exportProject(project, {.file = folder / "art/hero.json", .scale = 2}).value();
  EXPECT_EQ(support::readText(folder / "art/sword.png"), sword);
}

TEST_F(LayeredExport, StoresNoOutfitThatEqualsAPartOrTheSheet) {
  ExportTarget target{.file = game, .wears = {{layer("hat"), PartId::None}, {layer("weapon"), PartId::None}}};
  EXPECT_THAT(exportedNames(target), testing::Not(testing::Contains("hero.outfit.png")));
  target.wears = {{layer("base"), PartId::None}, {layer("weapon"), PartId::None}};
  EXPECT_THAT(exportedNames(target), testing::Not(testing::Contains("hero.outfit.png")));
  target = {folder / "flat/hero.json", "phaser"};
  target.wears = {{layer("hat"), PartId::None}, {layer("weapon"), PartId::None}};
  project.clips = {project.clips[1]};
  EXPECT_THAT(exportedNames(target), testing::Contains("body.png"));
}

TEST_F(LayeredExport, PacksEachDrawingOnce) {
  const auto drawings = [&] {
    exportProject(project, {game, "flipbook", PackOptions{}}).value();
    const flipbook::Loaded loaded = flipbook::load(game);
    std::set<std::pair<int, int>> corners;
    for (const flipbook::Sprite& sprite : loaded->sprites) corners.emplace(sprite.rect.x, sprite.rect.y);
    return corners.size();
  };
  const std::size_t before = drawings();
  support::addPartFile(project, "hat", "crown", folder / "art/crown.png", support::patchSheet({1, 1, 3, 2}, gold));
  EXPECT_EQ(drawings(), before + 1);
}

TEST_F(LayeredExport, EveryOtherFormatGetsTheChosenOutfit) {
  project.clips = {project.clips[1]};
  Motion& idle = support::motionOf(project, "idle");
  idle.frames[2].layerOrder = {layer("weapon"), layer("hat"), layer("base")};
  Project dressed = project;
  wearPart(dressed, layer("hat"), visor);
  std::filesystem::remove(folder / "art/cap/male.png");
  for (const ExportFormat& format : exportFormats()) {
    if (format.keepsLayers || format.movingPicture || !format.needsPixels) continue;
    SCOPED_TRACE(format.name);
    ExportTarget target{folder / format.name / ("hero" + std::string(format.extension)), std::string(format.name)};
    target.wears = {{layer("hat"), visor}};
    const ExportReport report = exportProject(project, target).value();
    EXPECT_THAT(report.notes, testing::Contains(testing::HasSubstr("base=base, hat=visor, weapon=sword")));
    const auto clips = readExport(format.name, report.files);
    for (int i = 0; i < 3; ++i)
      EXPECT_TRUE(support::samePixels(clips.at("idle").at(40 + (80 * i)), fromSources(dressed, *dressed.clips[0], i)));
  }
}

TEST_F(LayeredExport, AMovingPictureGetsItsClipFlattened) {
  const Path file = folder / "idle.png";
  exportProject(project, {.file = file, .format = "apng", .clip = project.clips[1]->id}).value();
  const Bitmap cell = fromSources(project, *project.clips[1], 0).cropped({72, 64, 16, 16});
  EXPECT_TRUE(support::samePixels(readMovingPicture("apng", file).at(0), cell));
}

TEST_F(LayeredExport, NamesAPartThatIsMissingOrDoesNotFit) {
  support::writeSheet(folder / "art/visor/male.png", Bitmap({10, 10}));
  EXPECT_EQ(exportProject(project, {game}).error().file, folder / "art/visor/male.png");
  std::filesystem::remove(folder / "art/cap/male.png");
  EXPECT_EQ(exportProject(project, {game, "gif"}).error().file, folder / "art/cap/male.png");
  EXPECT_TRUE(prepareExport(project, {folder / "hero.hpp", "cpp"}));
  EXPECT_FALSE(std::filesystem::exists(folder / "game"));
}

TEST_F(LayeredExport, WearChoosesTheStart) {
  ASSERT_EQ(run({"--wear", "hat=visor", "--wear", "weapon="}), 0) << err;
  const support::LoadedExport loaded(game);
  EXPECT_EQ(loaded.descriptor.layers[1].worn, 1);
  EXPECT_EQ(loaded.descriptor.layers[2].worn, -1);
  expectLaws(loaded, project);
  EXPECT_EQ(run({"--wear", "hat=fez"}), 1);
  EXPECT_THAT(err, testing::HasSubstr(R"(layer "hat" has no part "fez"; choose from: cap, visor)"));
  EXPECT_EQ(run({"--wear", "shoes=red"}), 1);
  EXPECT_THAT(err, testing::HasSubstr(R"(no layer "shoes")"));
  EXPECT_EQ(run({"--wear", "hat"}), 2);
  EXPECT_THAT(prepareExport(project, {.file = game, .wears = {{layer("weapon"), cap}}})->notes,
              testing::ElementsAre(testing::HasSubstr("is gone")));
}

TEST_F(LayeredExport, SaysWhatAFormatCannotCarry) {
  Frame& frame = support::motionOf(project, "swing").frames[0];
  frame.values = {{"damage", 3}};
  frame.move = {2, 0};
  frame.points = {{"z", {1, 1}, 45}};
  project.attachments["z"] = project.clips[1]->id;
  EXPECT_THAT(prepareExport(project, {game, "phaser"})->notes,
              testing::Contains(testing::EndsWith(": points, angles, values, root motion, held clips")));
  EXPECT_THAT(prepareExport(project, {game, "apng"})->notes,
              testing::Contains(testing::EndsWith(": root motion, held clips")));

  for (int i = 0; i < flipbook::limits::held; ++i) project.attachments[std::string(1, 'a' + i)] = project.clips[1]->id;
  EXPECT_THAT(exportProject(project, {game})->notes, testing::ElementsAre(testing::EndsWith("left out: p")));
  EXPECT_EQ(flipbook::load(game)->held.front().point, "z");
}

TEST_F(LayeredExport, StopsWheneverItIsCancelled) {
  const auto fractions = support::cancelAtEveryCall([&](const Progress& progress) {
    return support::finished(prepareExport(project, {.file = game, .scale = 1.5}, {}, progress));
  });
  EXPECT_EQ(fractions.back(), 1);
}

}  // namespace
}  // namespace fb
