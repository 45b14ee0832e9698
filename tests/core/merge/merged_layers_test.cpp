#include <gmock/gmock.h>

#include "edits/art_facing.hpp"
#include "edits/clip_edits.hpp"
#include "edits/layer_edits.hpp"
#include "edits/machine_edits.hpp"
#include "merge/merge.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class MergedLayers : public testing::Test {
 protected:
  MergedLayers() {
    addSheet(base, {.image = "body.png", .size = {32, 16}, .grid = Grid{.cell = {16, 16}}});
    clip = addClip(base, "walk", std::vector<CellRef>{{base.sheets[0]->id, {0, 0}}});
    branch();
  }

  void branch() { ours = theirs = base; }

  static PartId add(Project& project, const std::string& layer, const std::string& name, const Path& image) {
    startLayers(project);
    return addPart(project, layer, {.name = name, .art = {{project.sheets[0]->id, {.image = image}}}});
  }

  /// Returns each layer as its name and its parts, with a star on the one worn.
  std::vector<std::string> merge() {
    merged = mergeProjects(base, ours, theirs).value();
    std::vector<std::string> layers;
    for (const Layer& layer : merged.project.stack->layers) {
      std::string& text = layers.emplace_back(layer.name + ":");
      for (const Part& part : layer.parts) text += (part.id == layer.worn ? " *" : " ") + part.name;
    }
    return layers;
  }

  Project base, ours, theirs;
  ClipId clip = ClipId::None;
  Merged merged;
};

TEST_F(MergedLayers, BothSidesBeginTheLayersAndShareThoseOfOneName) {
  add(ours, "hat", "cap", "cap.png");
  add(theirs, "hat", "helmet", "helmet.png");
  add(theirs, "weapon", "sword", "sword.png");
  const std::vector<Layer>& theirLayers = theirs.stack->layers;
  theirs.editClip(clip)->layerOrder = {theirLayers[2].id, theirLayers[1].id, theirLayers[0].id};

  EXPECT_THAT(merge(), ElementsAre("base: *base", "hat: *cap helmet", "weapon: *sword"));
  EXPECT_THAT(merged.report.conflicts, IsEmpty());
  const std::vector<Layer>& layers = merged.project.stack->layers;
  EXPECT_THAT(merged.project.clips[0]->layerOrder, ElementsAre(layers[2].id, layers[1].id, layers[0].id));
}

TEST_F(MergedLayers, TwoPartsOfOneNameAreBothKept) {
  add(ours, "hat", "cap", "red.png");
  add(theirs, "hat", "cap", "blue.png");
  EXPECT_THAT(merge(), ElementsAre("base: *base", "hat: *cap cap_2"));
  EXPECT_THAT(merged.report.conflicts, ElementsAre(HasSubstr(R"(theirs is now "cap_2")")));
}

TEST_F(MergedLayers, APartThatOneSideWearsAndTheOtherDeletesIsNamed) {
  add(base, "hat", "cap", "cap.png");
  const PartId helmet = add(base, "hat", "helmet", "helmet.png");
  branch();
  wearPart(ours, base.stack->layers[1].id, helmet);
  theirs.stack.edit().layers[1].parts.pop_back();
  EXPECT_THAT(merge(), ElementsAre("base: *base", "hat: cap"));
  EXPECT_THAT(merged.report.conflicts, ElementsAre(HasSubstr(R"(layer "hat": one side wears)")));
}

TEST_F(MergedLayers, APartThatOneSideMovesAndTheOtherRenamesStaysOnce) {
  add(base, "hat", "cap", "cap.png");
  add(base, "hat", "wig", "wig.png");
  branch();
  ours.stack.edit().layers[1].parts[1].name = "curls";
  std::vector<Layer>& theirLayers = theirs.stack.edit().layers;
  theirLayers[0].parts.push_back(theirLayers[1].parts[1]);
  theirLayers[1].parts.pop_back();
  EXPECT_THAT(merge(), ElementsAre("base: *base", "hat: *cap curls"));
  EXPECT_THAT(merged.report.conflicts, testing::Contains(HasSubstr("in different layers")));
}

TEST_F(MergedLayers, AConflictNamesThePartsWorn) {
  add(base, "hat", "cap", "cap.png");
  const PartId helmet = add(base, "hat", "helmet", "helmet.png"), hood = add(base, "hat", "hood", "hood.png");
  branch();
  wearPart(ours, base.stack->layers[1].id, helmet);
  wearPart(theirs, base.stack->layers[1].id, hood);
  EXPECT_THAT(merge(), ElementsAre("base: *base", "hat: cap *helmet hood"));
  EXPECT_THAT(merged.report.conflicts, ElementsAre(HasSubstr(R"(kept ours, "helmet", and not theirs, "hood")")));
}

TEST_F(MergedLayers, ValuesOfOneFrameMergeByName) {
  ours.editMotion(clip)->frames[0].values = {{.name = "damage", .number = 12}};
  theirs.editMotion(clip)->frames[0].values = {{.name = "sound", .text = "thud", .isText = true}};
  merge();
  EXPECT_THAT(merged.report.conflicts, IsEmpty());
  EXPECT_THAT(merged.project.clips[0]->motion.frames[0].values, testing::SizeIs(2));
}

TEST_F(MergedLayers, TwoSetsOfAPartsFingerprintsAreNotMixed) {
  add(base, "hat", "cap", "cap.png");
  branch();
  const auto seenIn = [](Project& project) -> PartCells& {
    return project.stack.edit().layers[1].parts[0].art.begin()->second.seen.edit();
  };
  seenIn(ours).prints[{0, 0}] = {1, 2};
  seenIn(theirs).moved[{0, 0}] = Point{16, 0};
  merge();
  EXPECT_THAT(merged.report.conflicts, IsEmpty());
  EXPECT_EQ(seenIn(merged.project), seenIn(ours));
}

TEST_F(MergedLayers, APivotStaysWithThePlaceThatItIsMeasuredFrom) {
  base.sheets[0].edit().pivot = PointF{};
  branch();
  ours.sheets[0].edit().pivot = PointF{8, 15};
  theirs.sheets[0].edit().pivotFrom = {0.5F, 1};
  merge();
  EXPECT_THAT(merged.report.conflicts, ElementsAre(HasSubstr("pivot: both sides changed it")));
  EXPECT_EQ(merged.project.sheets[0]->pivotFrom, PointF{});
}

TEST_F(MergedLayers, ANewClipIsTurnedOnceTheOtherSideSaysThatTheArtFacesLeft) {
  setFacesLeft(ours, true);
  addClip(theirs, "jump", std::vector<CellRef>{{base.sheets[0]->id, {0, 1}}});
  merge();
  EXPECT_TRUE(merged.project.findClip("walk")->motion.flipX);
  EXPECT_TRUE(merged.project.findClip("jump")->motion.flipX);
}

TEST_F(MergedLayers, TwoCopiesOfAFollowedMachineAreNoConflict) {
  addState(base, clip, {});
  base.machineFrom = "leader.flipbook";
  branch();
  ours.machine.edit().states[0].speed = 2;
  theirs.machine.edit().states[0].speed = 3;
  merge();
  EXPECT_THAT(merged.report.conflicts, IsEmpty());
}

}  // namespace
}  // namespace fb
