// Art that is drawn facing left. A clip looks right, then, exactly when the runtime mirrors it.
#include "edits/art_facing.hpp"

#include <gmock/gmock.h>
#include <flipbook/machine.hpp>

#include "bake/bake.hpp"
#include "edits/finish_edit.hpp"
#include "edits/machine_templates.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using testing::ElementsAre;

class LeftArt : public testing::Test {
 protected:
  void edit(const std::function<void()>& change) {
    const Project before = project;
    change();
    finishEdit(project, before);
    ASSERT_TRUE(validate(project));
  }
  void sayLeft() {
    edit([&] { setFacesLeft(project, true); });
  }
  ClipId idOfClip(std::string_view name) const { return project.findClip(name)->id; }

  std::vector<std::string> mirroredClips() const {
    std::vector<std::string> names;
    for (const flipbook::Clip& clip : bake(project).descriptor.clips) {
      if (clip.flipX) names.push_back(clip.name);
    }
    std::ranges::sort(names);
    return names;
  }

  void expectItLooksTheWayItWalks() const {
    const Baked baked = bake(project);
    flipbook::Machine machine(baked.descriptor);
    for (const double speed : {0.0, 1.0}) {
      for (const double x : {1.0, -1.0}) {
        machine.set("speed", speed);
        machine.face(x, 0);
        machine.advance(defaultFrameTime);
        EXPECT_EQ(machine.pose().flipX, x > 0) << "speed " << speed;
      }
    }
  }

  support::Drawn drawn{support::figureSheet(4, 3)};
  Project& project = drawn.project;
};

TEST_F(LeftArt, ClipsLookRightAndTheirCopiesLeftUntilItIsTakenBack) {
  drawn.clip("idle", {0});
  drawn.clip("run", {1, 2});
  addMirroredCopy(project, idOfClip("run"));
  applyPlatformerTemplate(project);
  const Project before = project;
  sayLeft();
  EXPECT_THAT(mirroredClips(), ElementsAre("idle", "run"));
  expectItLooksTheWayItWalks();
  edit([&] { setFacesLeft(project, false); });
  EXPECT_EQ(project, before);
}

TEST_F(LeftArt, LaterClipsAreTurnedUnlessTheyAreNamedLeftOrHeld) {
  sayLeft();
  for (int cell = 0; const char* name : {"idle", "clip", "sword", "odd"}) edit([&] { drawn.clip(name, {cell++}); });
  edit([&] { ASSERT_TRUE(renameClip(project, idOfClip("clip"), "runLeft")); });
  edit([&] { project.attachments["hand"] = idOfClip("sword"); });
  edit([&] { project.editMotion(idOfClip("odd"))->flipX = false; });
  edit([&] { duplicateClip(project, idOfClip("odd")); });
  edit([&] { duplicateClip(project, idOfClip("idle")); });
  EXPECT_THAT(mirroredClips(), ElementsAre("idle", "idle_2"));
}

TEST_F(LeftArt, ATemplateFindsTheOtherSideOfAClipThatIsNamedLeft) {
  drawn.clip("idle", {0});
  drawn.clip("run_left", {1, 2});
  sayLeft();
  edit([&] { applyPlatformerTemplate(project); });
  EXPECT_THAT(mirroredClips(), ElementsAre("idle", "run_right"));
  expectItLooksTheWayItWalks();
}

TEST_F(LeftArt, OfASetOnlyASideThatStandsForRightIsTurned) {
  using enum Facing;
  const auto addSet = [&](const char* name, const std::vector<Facing>& facings) {
    std::vector<DirectionCells> directions;
    directions.reserve(facings.size());
    for (int cell = 0; const Facing facing : facings) directions.push_back({facing, drawn.cells({cell++})});
    edit([&] { addDirectionSet(project, name, directions); });
  };
  addSet("walk", {Down, Right, Up});
  addSet("both", {Down, Left, Right, Up});
  sayLeft();
  addSet("idle", {Down, Left, Up});
  addSet("late", {Down, Right, Up});
  EXPECT_THAT(mirroredClips(), ElementsAre("idle_right", "late_right", "walk_right"));
  edit([&] { applyTopDownTemplate(project); });
  expectItLooksTheWayItWalks();
}

TEST_F(LeftArt, ClipsThatAreGroupedByNameShowAsTheyAreDrawn) {
  sayLeft();
  for (int cell = 0; const char* name : {"walk_down", "walk_right", "walk_left", "walk_up"})
    edit([&] { drawn.clip(name, {cell++}); });
  edit([&] { applyTopDownTemplate(project); });
  EXPECT_THAT(mirroredClips(), testing::IsEmpty());
}

}  // namespace
}  // namespace fb
