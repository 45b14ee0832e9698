#include <random>

#include "import/layered_sources.hpp"
#include "support/source_fixture.hpp"
#include "support/test_parts.hpp"

namespace fb {
namespace {

namespace made = support::ase;

class AsepriteLayers : public support::SourceFixture {
 protected:
  Result<Imported> apart(const std::string& bytes) const {
    return importFiles(std::vector{write("hero.aseprite", bytes)}, {.layers = true});
  }

  static std::string lettersOfLayer(const Imported& imported, std::size_t layer) {
    const Project& project = imported.project;
    PartReader reader(*project.sheets[0], imported.pixels.begin()->second);
    const BitmapRef pixels = reader.pixels(*project.stack, project.stack->layers[layer].parts[0]).value();
    return support::lettersOf(*pixels, pixels->bounds());
  }

  /// Counts the frames whose starting outfit differs from the flattened file.
  static int differencesFromFlat(const Imported& imported) {
    const Project& project = imported.project;
    const Bitmap& flat = *imported.pixels.begin()->second;
    PartReader reader(*project.sheets[0], imported.pixels.begin()->second);
    std::map<LayerId, BitmapRef> worn;
    for (const Layer& layer : project.stack->layers) {
      if (layer.worn != PartId::None) worn[layer.id] = reader.pixels(*project.stack, layer.parts[0]).value();
    }
    int differences = 0;
    for (const Shared<Clip>& clip : project.clips) {
      for (const Frame& frame : clip->motion.frames) {
        const Rect cell = cellRect(project, frame.cell).value();
        Bitmap outfit({cell.w, cell.h});
        for (const LayerId id : layerOrderOf(*project.stack, *clip, &frame)) {
          if (worn.contains(id)) drawOverLikeAseprite(outfit, *worn[id], {-cell.x, -cell.y});
        }
        const Bitmap expected = flat.cropped(cell);
        differences += std::ranges::equal(outfit.pixels(), expected.pixels()) ? 0 : 1;
      }
    }
    return differences;
  }
};

TEST_F(AsepriteLayers, AGroupIsOneLayerAndAHiddenOneKeepsItsDrawings) {
  const Imported imported =
      apart(made::file({{3, 1}}, {{{made::layer({.name = "body"}), made::layer({.flags = 65, .name = "photo"}),
                                    made::layer({.flags = 0, .kind = 1, .name = "gear"}), made::layer({.level = 1}),
                                    made::layer({.flags = 0, .level = 1}), made::layer({.level = 1}),
                                    made::cel({0}, "RRR"), made::cel({1}, "WWW"), made::cel({3}, "G.."),
                                    made::cel({4}, ".W."), made::cel({5}, "..B")}}}))
          .value();
  EXPECT_EQ(support::outfitText(imported.project), "body gear()");
  EXPECT_EQ(lettersOfLayer(imported, 0), "RRR");
  EXPECT_EQ(lettersOfLayer(imported, 1), "G.B");
  EXPECT_THAT(imported.notes, testing::IsEmpty());
}

TEST_F(AsepriteLayers, DoubledEmptyAndDamagedNamesBecomeUnique) {
  std::vector<std::string> chunks;
  for (const std::string_view name : {"a", "a", "", " ", "a_2", "\xFF"}) chunks.push_back(made::layer({.name = name}));
  EXPECT_EQ(support::outfitText(apart(made::file({}, {{chunks}})).value().project), "a a_2 layer layer_2 a_2_2 \uFFFD");
}

TEST_F(AsepriteLayers, TooManyLayersAreRefusedByName) {
  EXPECT_TRUE(apart(made::file({}, {{std::vector(32, made::layer())}})));
  const auto refused = apart(made::file({}, {{std::vector(33, made::layer())}}));
  ASSERT_FALSE(refused);
  EXPECT_THAT(describe(refused.error()),
              testing::HasSubstr("hero.aseprite: has 33 layers, but a character has at most 32"));
}

TEST_F(AsepriteLayers, WhatCannotBeKeptApartIsNoted) {
  const auto blending = apart(made::file({}, {{{made::layer(), made::layer({.blend = 1, .name = "shade"})}}}));
  EXPECT_THAT(blending.value().notes, testing::ElementsAre(testing::HasSubstr("layer \"shade\" has a blend mode")));
  const auto between = apart(
      made::file({}, {{{made::layer(), made::layer({.kind = 1}), made::layer({.level = 1}), made::layer({.level = 1}),
                        made::cel({.layer = 0, .z = 2}, "R."), made::cel({2}, "G."), made::cel({3}, "B.")}}}));
  EXPECT_THAT(between.value().notes, testing::ElementsAre(testing::HasSubstr("between those of a group")));
}

TEST_F(AsepriteLayers, TheStartingOutfitIsTheFlattenedFile) {
  std::mt19937 random(1);
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  for (int round = 0; round < 150; ++round) {
    std::vector<made::Frame> frames(3);
    std::vector<int> drawable;
    const auto add = [&](int kind, int level) {
      if (kind == 0) drawable.push_back(static_cast<int>(frames[0].chunks.size()));
      frames[0].chunks.push_back(made::layer(
          {.flags = below(4) > 0 ? 1 : 0, .kind = kind, .level = level, .opacity = below(2) == 0 ? 255 : below(256)}));
    };
    for (int top = 1 + below(4); top > 0; --top) {
      const int children = below(3);
      add(children > 0 ? 1 : 0, 0);
      for (int i = 0; i < children; ++i) add(0, 1);
    }
    for (const int layer : drawable) {
      for (int frame = 0; frame < 3; ++frame) {
        if (frame > 0 && below(4) == 0) continue;
        const made::Cel cel{layer, below(3) - 1, 0, below(2) == 0 ? 255 : below(256), below(7) - 3};
        const std::string letters{".RGBW"[below(5)], ".RGBW"[below(5)], ".RGBW"[below(5)]};
        frames[frame].chunks.push_back(frame > 0 && below(3) == 0 ? made::cel(cel, 1, support::u16(0))
                                                                  : made::cel(cel, letters));
      }
    }
    ASSERT_EQ(differencesFromFlat(apart(made::file({{3, 1}, 32, 3}, frames)).value()), 0) << round;
  }
}

TEST_F(AsepriteLayers, SoItIsInRealFiles) {
  SKIP_WITHOUT_SHARED("corpus/formats/aseprite");
  int compared = 0;
  for (const auto& entry : std::filesystem::directory_iterator(support::sharedFile("corpus/formats/aseprite"))) {
    if (!isAsepriteFile(entry.path())) continue;
    const Imported imported = importFiles(std::vector{entry.path()}, {.layers = true}).value();
    if (std::ranges::any_of(imported.notes, [](const std::string& note) { return note.contains("blend mode"); }))
      continue;
    EXPECT_EQ(differencesFromFlat(imported), 0) << entry.path();
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

}  // namespace
}  // namespace fb
