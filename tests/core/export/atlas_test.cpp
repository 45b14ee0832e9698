// Packing, and the descriptor's images: packed or not, with skins or without.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <nlohmann/json.hpp>

#include <bit>

#include "export/packing/packing.hpp"
#include "support/test_exports.hpp"

namespace fb {
namespace {

using testing::HasSubstr;

constexpr Rgba red{255, 0, 0, 255}, blue{0, 0, 255, 255};

RC_GTEST_PROP(Packing, KeepsEveryRectangleOnItsPageAndApart, ()) {
  const PackOptions options{*rc::gen::inRange(0, 4), *rc::gen::inRange(0, 3), *rc::gen::inRange(64, 150),
                            *rc::gen::arbitrary<bool>()};
  std::vector<Size> sizes(*rc::gen::inRange(0, 40));
  for (Size& size : sizes) size = {*rc::gen::inRange(1, 60), *rc::gen::inRange(1, 60)};
  const Packing packing = packSizes(sizes, options).value();
  for (const Size page : packing.pages) {
    RC_ASSERT(std::max(page.w, page.h) <= options.maxSize);
    RC_ASSERT(!options.powerOfTwo || std::has_single_bit<unsigned>(page.w * page.h));
  }
  const auto taken = [&](std::size_t i, int padding) {
    const int ring = options.extrude;
    return Rect{packing.places[i].corner.x - ring, packing.places[i].corner.y - ring, sizes[i].w + (2 * ring) + padding,
                sizes[i].h + (2 * ring) + padding};
  };
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const Size page = packing.pages.at(packing.places[i].page);
    RC_ASSERT(intersection(taken(i, 0), Rect{0, 0, page.w, page.h}) == taken(i, 0));
    for (std::size_t j = 0; j < i; ++j) {
      RC_ASSERT(packing.places[i].page != packing.places[j].page ||
                isEmpty(intersection(taken(i, options.padding), taken(j, options.padding))));
    }
  }
}

TEST(Packing, FillsPagesWithRealFrames) {
  SKIP_WITHOUT_SHARED("packing");
  for (const auto& [name, least] :
       {std::pair("supertux_100", 0.941), {"supertux_1000", 0.971}, {"wesnoth_5000", 0.976}}) {
    std::vector<Size> sizes;
    double area = 0;
    for (const auto& size :
         nlohmann::json::parse(support::readText(support::sharedFile("packing") / name += ".json"))) {
      sizes.push_back({size[0], size[1]});
      area += sizes.back().w * sizes.back().h;
    }
    const Packing packing = packSizes(sizes, {.padding = 0}).value();
    ASSERT_EQ(packing.pages.size(), 1U);
    const double fill = area / packing.pages[0].w / packing.pages[0].h;
    std::cout << name << ": " << fill * 100 << "% of " << packing.pages[0].w << 'x' << packing.pages[0].h << '\n';
    EXPECT_GE(fill, least) << name;
  }
}

class PackedDescriptor : public testing::Test {
 protected:
  flipbook::Descriptor exported(const Project& project, std::optional<PackOptions> pack) const {
    const auto report = exportProject(project, {.file = file, .pack = pack});
    EXPECT_TRUE(report) << describe(report.error());
    return flipbook::load(file).descriptor.value();
  }

  Bitmap imageOf(const flipbook::Descriptor& descriptor, int index) const {
    return readImage(file.parent_path() / pathFromUtf8(descriptor.images.at(index).file)).value();
  }

  /// Every frame, mirrored too, against the same frame cut from `sheet`.
  void expectSameFrames(const Project& project, const flipbook::Descriptor& descriptor, const Bitmap& sheet,
                        const flipbook::Skin* skin = nullptr) const {
    const flipbook::Descriptor plain = bake(project).descriptor;
    for (int clip = 0; clip < std::ssize(plain.clips); ++clip) {
      for (int i = 0; i < 2 * std::ssize(plain.clips[clip].frames); ++i) {
        const auto poseIn = [&](const auto& each) { return poseOf(each, flipbook::ClipId(clip), i / 2, i % 2 == 1); };
        const flipbook::Pose pose = poseIn(descriptor);
        const Bitmap page = imageOf(descriptor, skin ? skin->images.at(pose.image) : pose.image);
        EXPECT_TRUE(support::samePixels(support::onStage(page, pose), support::onStage(sheet, poseIn(plain))))
            << "clip " << clip << ", frame " << i / 2;
      }
    }
  }

  support::TempFolder folder;
  Path image = folder / "art/hero.png", file = folder / "game/hero.json";
};

TEST_F(PackedDescriptor, DrawsTheSamePixelsInTheSamePlace) {
  const Project project = support::hardProject(image);
  expectSameFrames(project, exported(project, PackOptions{}), support::lopsidedSheet());
  const flipbook::Descriptor paged = exported(project, PackOptions{2, 1, 20, true});
  EXPECT_GT(paged.images.size(), 2U);
  expectSameFrames(project, paged, support::lopsidedSheet());
}

TEST_F(PackedDescriptor, ExtrudesEachDrawingsOwnEdge) {
  Bitmap sheet({32, 16});
  sheet.fill({0, 0, 16, 16}, red);
  sheet.fill({16, 0, 16, 16}, blue);
  const auto descriptor = exported(support::projectOf(image, sheet, {16, 16}, {"a=0,1"}), PackOptions{1, 1});
  const Rect first = descriptor.sprites[0].rect, second = descriptor.sprites[1].rect;
  EXPECT_EQ((Size{first.w, first.h}), (Size{16, 16}));
  EXPECT_EQ(std::abs(first.x - second.x) + std::abs(first.y - second.y), 16 + 3);
  const Bitmap ringed = imageOf(descriptor, 0).cropped({first.x - 1, first.y - 1, 18, 18});
  EXPECT_EQ(std::ranges::count(ringed.pixels(), red), 18 * 18);
}

TEST_F(PackedDescriptor, StoresIdenticalDrawingsOnceUnlessASkinTellsThemApart) {
  Bitmap sheet({32, 16});
  sheet.fill({1, 2, 5, 6}, red);
  sheet.fill({20, 7, 5, 6}, red);
  Project project = support::projectOf(image, sheet, {16, 16}, {"a=0,1"});
  EXPECT_EQ(exported(project, PackOptions{}).images[0].size, (Size{5, 6}));
  sheet.at(21, 8) = blue;
  project.skins.push_back({"spot", {{project.sheets[0]->id, support::writeSheet(folder / "spot.png", sheet)}}});
  const flipbook::Descriptor descriptor = exported(project, PackOptions{});
  expectSameFrames(project, descriptor, sheet, &descriptor.skins.at(0));
}

TEST_F(PackedDescriptor, SkinsShareOneLayoutThatHoldsAllTheirInk) {
  Project project = support::hardProject(image);
  Bitmap hat = support::lopsidedSheet(), swapped = support::lopsidedSheet();
  hat.fill({12, 0, 3, 2}, blue);
  hat.at(60, 30) = blue;  // In the cell that is otherwise empty.
  const Rgba from = swapped.at(1, 2);
  std::ranges::replace(swapped.pixels(), from, red);
  project.skins = {{support::oddName, {{project.sheets[0]->id, support::writeSheet(folder / "hat.png", hat)}}},
                   {"red", {}, {{from, red}}},
                   {"same"}};
  for (const std::optional<PackOptions> pack : {std::optional<PackOptions>(), {PackOptions{}}, {{.maxSize = 20}}}) {
    const flipbook::Descriptor descriptor = exported(project, pack);
    EXPECT_EQ(descriptor.skins.at(0).name, support::oddName);
    expectSameFrames(project, descriptor, support::lopsidedSheet());
    expectSameFrames(project, descriptor, hat, &descriptor.skins.at(0));
    expectSameFrames(project, descriptor, swapped, &descriptor.skins.at(1));
    EXPECT_EQ(descriptor.skins.at(2).images.at(0), 0);
  }
}

TEST_F(PackedDescriptor, LeavesASkinsImageAlone) {
  Project project = support::hardProject(image);
  const Path hat = support::writeSheet(folder / "game/hero.png", support::figureSheet(4, 2));
  const std::string before = support::readText(hat);
  project.skins = {{"hat", {{project.sheets[0]->id, hat}}}};
  EXPECT_EQ(exported(project, PackOptions{}).images[0].file, "hero.atlas.png");
  EXPECT_THAT(exportProject(project, {.file = hat}).error().cause, HasSubstr("one of the project's images"));
  EXPECT_EQ(support::readText(hat), before);
}

TEST_F(PackedDescriptor, IsNotWrittenIfTheRuntimeWouldRefuseIt) {
  Project project = support::hardProject(image);
  support::motionOf(project, "idle").frames[0].events = {std::string(flipbook::limits::values, ',')};
  const auto refused = exportProject(project, {.file = file});
  ASSERT_FALSE(refused);
  EXPECT_THAT(refused.error().cause, HasSubstr("would not load in a game"));
  EXPECT_FALSE(exists(file));
}

TEST_F(PackedDescriptor, RefusesAFrameLargerThanAPage) {
  const auto refused = exportProject(support::hardProject(image), {.file = file, .pack = {{.maxSize = 8}}});
  EXPECT_THAT(describe(refused.error()), testing::AllOf(HasSubstr(utf8(file)), HasSubstr("fit on a page of 8x8")));
}

}  // namespace
}  // namespace fb
