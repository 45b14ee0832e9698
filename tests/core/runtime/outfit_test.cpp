// An outfit's own interface. runtimes/conformance has the cases of what it draws.
#include <flipbook/crowd.hpp>

#include "core/runtime/allocations.hpp"
#include "core/runtime/any_clips.hpp"

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using Refusal = RestoreResult::Problem;

/// Each sprite's `rect.x` is its index. The clip `walk` has the points `hand`, which holds `torch`, and `belt`.
Descriptor dressedHero() {
  Descriptor hero =
      clips::descriptorOf({clips::even("walk", 2, 100), clips::even("torch", 1, 100), clips::even("sword", 1, 100)});
  for (int x = 1; x <= 5; ++x) hero.sprites.push_back({0, {x, 0, 1, 1}});
  for (Frame& frame : hero.clips[0].frames) frame.points = {{"hand"}, {"belt"}};
  hero.clips[1].frames[0].sprite = 4;
  hero.clips[2].frames[0].sprite = 5;
  hero.layers = {{"body", {{"plain", {1}}}, 0}, {"hat", {{"cap", {2}}, {"helmet", {3}}}, 0}};
  hero.held = {{"hand", ClipId{1}}};
  return hero;
}

/// Such as `body1 hat2`.
std::string drawnBy(const Outfit& outfit, const Descriptor& descriptor) {
  std::string text;
  for (const DrawItem& item : outfit.drawList(Player(descriptor, "walk")))
    text += (text.empty() ? "" : " ") + std::string(item.layer) + std::to_string(item.rect.x);
  return text;
}

TEST(Outfit, WearsByNameOrIdAndRefusesTheUnknown) {
  const Descriptor hero = dressedHero();
  Outfit outfit(hero);
  EXPECT_EQ(outfit.worn("hat"), "cap");
  EXPECT_TRUE(outfit.wear(hero.findLayer("hat"), hero.findPart("hat", "helmet")));
  EXPECT_FALSE(outfit.wear("hat", "plain") || outfit.wear("cape", "") || outfit.wear(LayerId{1}, PartId{2}) ||
               outfit.wear(LayerId::None, PartId{0}) || outfit.hold("hand", ClipId{3}) || outfit.hold("tail", "torch"));
  EXPECT_EQ(outfit.worn(LayerId{1}), PartId{1});
  EXPECT_EQ(drawnBy(outfit, hero), "body1 hat3 hand4");
  EXPECT_TRUE(outfit.wear(LayerId{1}, PartId::None));
  EXPECT_EQ(outfit.worn("hat"), "");
  EXPECT_EQ(outfit.worn("cape"), "");
}

TEST(Outfit, WithoutADescriptorDoesNothing) {
  const Descriptor hero = dressedHero();
  Outfit outfit;
  EXPECT_FALSE(outfit.wear("hat", "") || outfit.hold("hand", ""));
  EXPECT_EQ(drawnBy(outfit, hero), "");
  EXPECT_EQ(outfit.restore(outfit.save()).problem, Refusal::NoDescriptor);
  EXPECT_TRUE(outfit.rebind(hero));
  EXPECT_EQ(drawnBy(outfit, hero), "body1 hat2 hand4");
}

TEST(Outfit, HoldsAtSixteenPointsAndFreesThoseThatItEmpties) {
  Descriptor hero = dressedHero();
  for (int i = 0; i < limits::held; ++i) hero.clips[0].frames[0].points.push_back({std::to_string(i)});
  Outfit outfit(hero);
  for (int i = 1; i < limits::held; ++i) ASSERT_TRUE(outfit.hold(std::to_string(i), "sword"));
  EXPECT_FALSE(outfit.hold("0", "sword"));
  EXPECT_TRUE(outfit.hold("7", "") && outfit.hold("0", "sword"));
  EXPECT_EQ(outfit.held("7"), ClipId::None);
  EXPECT_EQ(outfit.held("15"), ClipId{2});
  EXPECT_EQ(outfit.drawList(Player(hero)).size(), 2U + limits::held);

  const SavedBytes full = outfit.save();
  hero.held.push_back({"belt", ClipId{1}});
  EXPECT_FALSE(outfit.rebind(hero));
  EXPECT_EQ(outfit.restore(full).problem, Refusal::NoRoom);
}

TEST(Outfit, KeepsTheGamesChoicesByNameAndOtherwiseFollowsTheDescriptor) {
  Descriptor hero = dressedHero();
  Outfit outfit(hero);
  ASSERT_TRUE(outfit.wear("hat", "helmet") && outfit.hold("hand", "") && outfit.hold("belt", "sword"));
  const SavedBytes saved = outfit.save();

  // The new one overwrites the old, so reading that would go wrong.
  hero.layers = {{"hat", {{"helmet", {3}}, {"cap", {2}}}, 1}, {"body", {{"plain", {1}}, {"mail", {5}}}, 1}};
  std::swap(hero.clips[1], hero.clips[2]);
  hero.held = {{"hand", ClipId{2}}};
  Outfit restored(hero);
  EXPECT_TRUE(outfit.rebind(hero));
  EXPECT_TRUE(restored.restore(saved));
  EXPECT_EQ(drawnBy(outfit, hero), "hat3 body5 belt5");
  EXPECT_EQ(drawnBy(restored, hero), "hat3 body5 belt5");

  hero.layers[0].parts[0].name = "crown";
  EXPECT_FALSE(outfit.rebind(hero));
  EXPECT_EQ(drawnBy(outfit, hero), "hat2 body5 belt5");
  EXPECT_EQ(outfit.restore(saved).problem, Refusal::MissingPart);
  const SavedBytes withSword = outfit.save();
  hero.clips[1].name = "club";
  EXPECT_FALSE(outfit.rebind(hero));
  EXPECT_EQ(outfit.restore(withSword).problem, Refusal::MissingClip);
  EXPECT_EQ(drawnBy(outfit, hero), "hat2 body5");
}

TEST(Outfit, ALayerThatWasEmptiedStaysSo) {
  const Descriptor hero = dressedHero();
  Outfit outfit(hero), restored(hero);
  outfit.wear("hat", "");
  EXPECT_TRUE(outfit.rebind(hero) && restored.restore(outfit.save()));
  EXPECT_EQ(drawnBy(restored, hero), "body1 hand4");
}

TEST(Outfit, SavesTheBytesOfVersionOneAndRefusesOthers) {
  const Descriptor hero = dressedHero();
  Outfit outfit(hero), other(hero);
  ASSERT_TRUE(outfit.wear("hat", "helmet") && outfit.hold("belt", "sword"));
  const std::vector<std::uint8_t> versionOne{0x46, 0x42, 0x4f, 0x01, 0x01, 0xc2, 0x9d, 0xef, 0x2f, 0x19, 0x18,
                                             0x58, 0x33, 0x00, 0xa9, 0x4d, 0xa6, 0xcc, 0x11, 0x8c, 0xb1, 0x01,
                                             0x10, 0x1a, 0x2f, 0x95, 0x9b, 0x3c, 0x0c, 0x76, 0x01, 0xd6, 0xc2,
                                             0xc5, 0x2e, 0xa2, 0x43, 0x2d, 0x71, 0x7e, 0x58, 0x41, 0x0c};
  const SavedBytes saved = outfit.save();
  EXPECT_EQ(std::vector(saved.begin(), saved.end()), versionOne);
  for (std::size_t size = 0; size < saved.size(); ++size)
    EXPECT_EQ(other.restore(saved.data(), size).problem, Refusal::Damaged);
  EXPECT_EQ(other.restore(Player(hero).save()).problem, Refusal::OtherKind);
  EXPECT_EQ(drawnBy(other, hero), "body1 hat2 hand4");
}

RC_GTEST_PROP(Outfit, AHeldClipShowsWhatAPlayerWouldAtThatTime, ()) {
  Descriptor hero = dressedHero();
  hero.clips[1] = clips::anyClip("torch");
  for (std::size_t i = 0; i < hero.clips[1].frames.size(); ++i) hero.clips[1].frames[i].sprite = static_cast<int>(i);
  hero.clips[1].prepare();
  const Flicks time(clips::pick(-5, 400));
  Player torch(hero, "torch");
  torch.seek(time);
  RC_ASSERT(Outfit(hero).drawList(Player(hero).pose(), time)[2].rect.x == torch.pose().rect.x);
}

RC_GTEST_PROP(Outfit, WrongIndicesDrawOnlySpritesThatExist, ()) {
  const auto anyIndex = [] { return *rc::gen::element(-70'000, -2, -1, 0, 0, 1, 1, 2, 5, 6, 32, 65'536); };
  Descriptor hero = dressedHero();
  hero.layers.resize(clips::pick(1, 40), hero.layers[1]);
  for (Layer& layer : hero.layers) {
    layer.worn = anyIndex();
    layer.parts[0].sprites = {anyIndex()};
  }
  hero.layerOrders.emplace_back(clips::pick(0, 60), anyIndex());
  hero.held.resize(clips::pick(0, 20), {"belt", ClipId{anyIndex()}});
  hero.clips[0].frames[0].layerOrder = anyIndex();
  hero.clips[0].frames[0].grips = {{anyIndex(), 90, true}};
  hero.clips[1].frames[0].sprite = anyIndex();
  hero.clips[2].schedule = {};
  Outfit outfit(hero);
  outfit.wear(LayerId{anyIndex()}, PartId{anyIndex()});
  outfit.rebind(hero);
  outfit.restore(outfit.save());
  const DrawList list = outfit.drawList(Player(hero).pose(), 1s, SkinId{anyIndex()});
  RC_ASSERT(list.size() <= DrawList::capacity);
  for (const DrawItem& item : list) RC_ASSERT(item.rect.x >= 0 && item.rect.x <= 5 && item.rect.w > 0);
}

TEST(Outfit, DressesAMachineAndACrowdWithoutAllocating) {
  Descriptor hero = dressedHero();
  hero.machine.states = {{"walk", ClipId{0}}};
  Crowd crowd(hero, 1);
  crowd.add(ClipId{0});
  const std::size_t before = clips::allocations;
  Outfit outfit(hero);
  const Machine machine(hero);
  const bool done = outfit.wear("hat", "helmet") && outfit.hold("belt", "sword") && outfit.rebind(hero) &&
                    outfit.restore(outfit.save());
  const DrawList ofMachine = outfit.drawList(machine.player());
  const DrawList ofCrowd = outfit.drawList(crowd.pose(0, true), crowd.player(0).time());
  EXPECT_EQ(clips::allocations, before);
  EXPECT_TRUE(done);
  EXPECT_EQ(ofMachine.size(), 4U);
  ASSERT_EQ(ofCrowd.size(), 4U);
  EXPECT_TRUE(ofCrowd[3].flipX && ofCrowd[3].isHeld);
}

}  // namespace
}  // namespace flipbook
