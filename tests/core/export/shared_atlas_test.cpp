// Several characters on one set of pages.
#include "export/packing/shared_atlas.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/export/export_readers.hpp"
#include "edits/layer_edits.hpp"
#include "export/shared_export.hpp"
#include "support/test_cancelling.hpp"
#include "support/test_cast.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OneAtlas : public support::Cast {
 protected:
  int exportCast(std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"export", art, "-o", game, "--atlas", "cast"});
    return run(more);
  }

  /// The pixels of each sprite, in each skin.
  static std::vector<std::string> spritesOf(const Path& file) {
    const flipbook::Descriptor descriptor = flipbook::load(file).descriptor.value();
    std::vector<std::string> pictures;
    for (const flipbook::Sprite& sprite : descriptor.sprites) {
      std::vector<int> images{sprite.image};
      for (const flipbook::Skin& skin : descriptor.skins) images.push_back(skin.images.at(sprite.image));
      for (const int image : images) {
        const Bitmap page = readImage(file.parent_path() / descriptor.images.at(image).file).value();
        pictures.push_back(encodePng(support::onStage(page, sprite.rect, toFloat(sprite.trim))));
      }
    }
    return pictures;
  }

  Project bat = make("art/bat", 1), imp = make("art/imp", 2);
};

TEST_F(OneAtlas, HoldsAllAndIdenticalDrawingsOnce) {
  ASSERT_EQ(exportCast(), 0) << err;
  EXPECT_EQ(out, "game/bat.json\ngame/imp.json\ngame/cast.png\n");
  const std::string page = support::readText(at("game/cast.png"));
  const Project twin = make("art/twin", 1);
  ASSERT_EQ(exportCast(), 0) << err;
  EXPECT_EQ(support::readText(at("game/cast.png")), page);
  EXPECT_TRUE(shows("bat", bat) && shows("imp", imp) && shows("twin", twin));
  const auto before = gameFiles();
  ASSERT_EQ(exportCast(), 0);
  EXPECT_EQ(err, "game/cast.png: is up to date\n");
  EXPECT_EQ(gameFiles(), before);
}

TEST_F(OneAtlas, KeepsSkinsAndLayers) {
  const Rgba white{255, 255, 255, 255};
  bat.skins = {{"blue", {}, {{white, {0, 0, 255, 255}}}}, {"same"}};
  save(bat, "art/bat");
  Project twin = make("art/twin", 1);
  twin.skins = {{"red", {}, {{white, {255, 0, 0, 255}}}}};
  save(twin, "art/twin");
  repaint("art/hat", 3);
  startLayers(imp);
  addPart(imp, "hat", {.name = "cap", .art = {{imp.sheets[0]->id, {at("art/hat.png")}}}});
  save(imp, "art/imp");
  ASSERT_EQ(exportCast(), 0) << err;
  EXPECT_THAT(gameNames(), ElementsAre("bat.json", "cast.png", "cast.skin-1.png", "imp.json", "twin.json"));
  ASSERT_EQ(run({"export", art, "-o", at("apart"), "--pack"}), 0) << err;
  for (const std::string name : {"bat.json", "imp.json", "twin.json"})
    EXPECT_TRUE(spritesOf(at("game/" + name)) == spritesOf(at("apart/" + name))) << name;
  EXPECT_EQ(flipbook::load(at("game/imp.json"))->layers.size(), 2U);
}

TEST_F(OneAtlas, ServesTheFormatsOfEngines) {
  const Project hero = support::hardProject(at("art/hero.png"));
  save(hero, "art/hero");
  for (const ExportFormat& format : exportFormats()) {
    const std::string name(format.name), main = "hero" + std::string(format.extension);
    SCOPED_TRACE(name);
    game = at(name);
    ASSERT_EQ(exportCast({"--format", name}), canShareAtlas(format) ? 0 : 2) << err;
    if (!canShareAtlas(format) || name == "flipbook") continue;
    EXPECT_EQ(std::ranges::count_if(gameNames(), [](const std::string& file) { return file.ends_with(".png"); }), 1);
    const auto clips = readExport(name, {folder / name / main});
    for (const support::Moment& moment : support::previewOf(hero, "swing"))
      EXPECT_TRUE(support::samePixels(clips.at("swing").at(moment.middle()), moment.stage));
  }
  EXPECT_EQ(exportCast({"--format", "starling", "--max-size", "14"}), 1);
  EXPECT_THAT(err, HasSubstr("art/bat.flipbook: in this format, a character of a shared atlas must lie on one page"));
}

TEST_F(OneAtlas, ReplacesItsOwnPagesAndNoOtherFile) {
  support::writeText(at("game/cast_2.png"), "mine");
  ASSERT_EQ(run({"export", art, "-o", game}), 0) << err;
  ASSERT_EQ(exportCast({"--max-size", "24"}), 0) << err;
  EXPECT_THAT(gameNames(), ElementsAre("bat.json", "cast.png", "cast_2.png", "cast_2_2.png", "imp.json"));
  EXPECT_EQ(flipbook::load(at("game/imp.json"))->images.size(), 1U);
  repaint("art/bat", 3);
  ASSERT_EQ(exportCast(), 0) << err;
  EXPECT_THAT(gameNames(), ElementsAre("bat.json", "cast.png", "cast_2.png", "imp.json"));
  EXPECT_EQ(support::readText(at("game/cast_2.png")), "mine");
  EXPECT_TRUE(shows("bat", bat) && shows("imp", imp));
}

TEST_F(OneAtlas, OneCharacterExportedAloneBreaksNoOther) {
  int look = 3;
  for (std::vector<std::string> alone : std::vector<std::vector<std::string>>{
           {at("game/bat.json")}, {at("game/bat.json"), "--pack"}, {game, "--atlas", "cast"}}) {
    ASSERT_EQ(exportCast(), 0) << err;
    EXPECT_THAT(gameNames(), ElementsAre("bat.json", "cast.png", "imp.json"));
    repaint("art/bat", ++look);
    alone.insert(alone.begin(), {"export", at("art/bat.flipbook"), "-o"});
    ASSERT_EQ(run(alone), 0) << err;
    EXPECT_TRUE(shows("bat", bat) && shows("imp", imp));
  }
}

TEST_F(OneAtlas, IsWrittenWholeOrNotAtAll) {
  ASSERT_EQ(exportCast(), 0) << err;
  const auto before = gameFiles();
  repaint("art/bat", 3);
  EXPECT_EQ(exportCast({"--max-size", "4"}), 1);
  EXPECT_THAT(err, HasSubstr("art/bat.flipbook: a frame of"));
  std::filesystem::remove(at("art/imp.png"));
  EXPECT_EQ(exportCast(), 1);
  EXPECT_EQ(err, "art/imp.flipbook: art/imp.png: no such file\n");
  support::writeText(at("art/imp.flipbook"), "{");
  EXPECT_EQ(exportCast(), 1);
  EXPECT_EQ(gameFiles(), before);
  for (const char* name : {"", "../up", "a/b"}) EXPECT_EQ(run({"export", art, "-o", game, "--atlas", name}), 2);
}

TEST_F(OneAtlas, LeavesNothingWheneverItIsCancelled) {
  const SharedExport shared{"cast",
                            {{"bat", bat, {at("game/bat.json"), "flipbook", PackOptions{}}},
                             {"imp", imp, {at("game/imp.json"), "flipbook", PackOptions{}}}}};
  const auto fractions = support::cancelAtEveryCall([&](const Progress& progress) {
    const bool finished = support::finished(exportShared(shared, progress));
    EXPECT_EQ(std::filesystem::remove_all(game) > 0, finished);
    return finished;
  });
  EXPECT_EQ(fractions.back(), 1);
}

BitmapRef plainDrawing(int number) {
  Bitmap bitmap({2 + (number % 7), 2 + (number % 5)});
  bitmap.fill(bitmap.bounds(), {static_cast<std::uint8_t>(number), 0, 0, 255});
  return std::make_shared<const Bitmap>(std::move(bitmap));
}

RC_GTEST_PROP(SharedAtlases, ShowEachDrawingOnceAndKeepLoneCharactersOnAPage, ()) {
  const PackOptions options{.maxSize = *rc::gen::inRange(16, 30)};
  const bool mayShare = *rc::gen::arbitrary<bool>();
  std::vector<CharacterDrawings> characters(*rc::gen::inRange(1, 7));
  std::set<int> numbers;
  for (int i = 0; i < std::ssize(characters) * 4; ++i) {
    const int number = (mayShare ? 0 : i * 10) + *rc::gen::inRange(0, 10);
    numbers.insert(number);
    characters[i / 4].drawings.push_back({plainDrawing(number)});
  }
  const SharedAtlas atlas = buildSharedAtlas(characters, options).value();
  std::set<std::tuple<int, int, int>> places;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    std::set<int> pages;
    std::vector<Size> sizes;
    for (const SkinVariants& drawing : characters[i].drawings) {
      const auto [page, rect] = atlas.places[i].at(sizes.size());
      RC_ASSERT(support::samePixels(atlas.pages.at(page).front()->cropped(rect), *drawing.front()));
      places.emplace(page, rect.x, rect.y);
      pages.insert(page);
      sizes.push_back(drawing.front()->size());
    }
    if (!mayShare) RC_ASSERT(pages.size() == packSizes(sizes, options)->pages.size());
  }
  RC_ASSERT(places.size() == numbers.size());
}

}  // namespace
}  // namespace fb
