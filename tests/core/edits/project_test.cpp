// Edits, history, baking and the project file.
#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <flipbook/flipbook.hpp>

#include <random>

#include "bake/bake.hpp"
#include "edits/clip_edits.hpp"
#include "edits/frame_edits.hpp"
#include "edits/history.hpp"
#include "model/new_ids.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

const Path heroFile = absolutePath("/p/hero.flipbook");  // On Windows, this adds a drive.

Project runProject(const Path& image = absolutePath("/p/art/h.png")) {
  const RepeatableIds repeatable;
  Project project;
  const SheetId sheet = addSheet(project, {.image = image, .size = {64, 32}, .grid = Grid{{16, 16}}});
  addClip(project, "run", std::vector<CellRef>{{sheet, {0, 0}}, {sheet, {0, 1}}, {sheet, {0, 2}}, {sheet, {1, 3}}});
  return project;
}

void editAtRandom(Project& project, unsigned seed) {
  std::minstd_rand random(seed);
  const auto below = [&](std::size_t n) { return static_cast<int>(random() % n); };
  if (project.sheets.empty() || project.clips.empty()) project = runProject();
  const ClipId clip = project.clips[below(project.clips.size())]->id;
  const SheetId sheet = project.sheets[below(project.sheets.size())]->id;
  const std::vector<CellRef> cells{{sheet, {below(3), below(5)}}, {sheet, {0, 0}}};
  const FrameIds all = allFrameIds(project.motionOf(*project.findClip(clip)));
  const auto anyFrame = [&] { return all.empty() ? FrameId::None : all[below(all.size())]; };
  const FrameIds ids{anyFrame(), anyFrame(), static_cast<FrameId>(below(6))};
  const PointF pivot{static_cast<float>(below(999)) / 7, -12.3F};
  switch (below(18)) {
    case 0: addClip(project, "say \"hi\"\\ 跑\n\xFF", cells); break;
    case 1: duplicateClip(project, clip); break;
    case 2: removeClip(project, clip); break;
    case 3:
      moveClip(project, clip, below(4) == 0 ? ClipId::None : project.clips[below(project.clips.size())]->id);
      break;
    case 4: addMirroredCopy(project, clip); break;
    case 5: unlinkMirroredCopy(project, clip); break;
    case 6: insertCells(*project.editMotion(clip), below(9) - 1, cells); break;
    case 7: removeFrames(*project.editMotion(clip), ids); break;
    case 8: moveFrames(*project.editMotion(clip), ids, below(9)); break;
    case 9: setFrameTime(*project.editMotion(clip), ids, Flicks(random())); break;
    case 10: project.editMotion(clip)->pivot = pivot; break;
    case 11: project.editMotion(clip)->playOrder = static_cast<PlayOrder>(below(4)); break;
    case 12: project.editSheet(sheet)->grid = Grid{{8 + below(20), 16}, {below(3), 0}, {0, below(3)}}; break;
    case 13: project.editSheet(sheet)->pivot = pivot; break;
    case 14:
      addSheet(project,
               {.image = absolutePath(pathFromUtf8("/other/\xE4.png")), .size = {40, 40}, .grid = Grid{{8, 8}}});
      break;
    case 15: removeSheet(project, sheet); break;
    case 16: project.editMotion(clip)->flipX = below(2) == 0; break;
    default: duplicateFrames(*project.editMotion(clip), ids);
  }
}

bool playsAlike(const Baked& a, const Baked& b) {
  const auto shown = [](const Baked& baked) {
    std::vector<std::tuple<std::string, PlayOrder, Flicks, SheetId, Rect, RectF, bool>> frames;
    for (const ClipId id : baked.clips) {
      const flipbook::Clip& clip = *baked.descriptor.clip(baked.find(id));
      for (int i = 0; i < std::ssize(clip.frames); ++i) {
        const flipbook::Pose pose = poseOf(baked.descriptor, baked.find(id), i);
        frames.emplace_back(clip.name, clip.direction, clip.frames[i].duration, baked.sheets[pose.image], pose.rect,
                            pose.dest, pose.flipX);
      }
    }
    return frames;
  };
  return shown(a) == shown(b);
}

TEST(AnyEdits, StayValidBakeAlikeSaveWholeAndUndo) {
  EXPECT_TRUE(rc::check([](const std::vector<unsigned>& seeds) {
    History history(runProject());
    Baker baker;
    for (const unsigned seed : seeds) {
      Project project = history.current();
      editAtRandom(project, seed);
      RC_ASSERT(validate(project).has_value() && validate(project, &history.current()).has_value());
      RC_ASSERT(playsAlike(baker.update(project), bake(project)));
      history.push("edit", project);
    }
    const bool loadsEqual =
        projectFromText(projectToText(history.current(), heroFile), heroFile).value() == history.current();
    RC_ASSERT(loadsEqual);
    history.jumpTo(0);
    RC_ASSERT(projectToText(history.current(), heroFile) == projectToText(runProject(), heroFile));
  }));
}

TEST(FrameEdits, MoveAndReverse) {
  Motion motion = runProject().clips[0]->motion;
  const FrameIds id = allFrameIds(motion);
  moveFrames(motion, {id[3], id[0]}, 2);
  EXPECT_EQ(allFrameIds(motion), (FrameIds{id[1], id[0], id[3], id[2]}));
  reverseFrames(motion, {id[1], id[3]});
  EXPECT_EQ(allFrameIds(motion), (FrameIds{id[3], id[0], id[1], id[2]}));
}

TEST(MirroredCopy, IsNamedForTheOtherDirectionAndOutlivesItsOriginal) {
  for (const auto& [name, mirrored] :
       {std::pair{"run_right", "run_left"}, {"runLeft", "runRight"}, {"bright", "bright_left"}}) {
    Project project = runProject();
    const ClipId source = project.clips[0]->id;
    ASSERT_TRUE(renameClip(project, source, name));
    EXPECT_EQ(project.findClip(addMirroredCopy(project, source))->name, mirrored);
    EXPECT_TRUE(bake(project).descriptor.clips[1].flipX);
    removeClip(project, source);
    EXPECT_TRUE(bake(project).descriptor.clips.at(0).flipX);
  }
}

TEST(Validate, SeesWhatAnEditBrokeInSharedParts) {
  const Project known = runProject();
  Project project = known;
  project.sheets.clear();
  EXPECT_EQ(validate(project, &known).error().place, "clips[0].frames[0].sheet");
  project = known;
  project.editClip(duplicateClip(project, known.clips[0]->id))->name = "run";
  EXPECT_EQ(validate(project, &known).error().place, "clips[1].name");
}

std::string editedText(const std::string& from, const std::string& to) {
  std::string text = projectToText(runProject(), heroFile);
  return text.replace(text.find(from), from.size(), to);
}

TEST(ProjectFile, OneDurationIsOneLine) {
  Project project = runProject();
  Frame& frame = project.clips[0].edit().motion.frames[0];
  frame.duration = flipbook::fromSeconds(1.0 / 12);
  frame.pivot = {12.3F, 4};
  EXPECT_EQ(projectToText(project, heroFile), editedText("100}", R"(83.333333, "pivot": [12.3, 4]})"));
}

TEST(ProjectFile, NamesWhatIsWrong) {
  for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
           {"100}", "0}", "hero.flipbook: clips[0].frames[0].ms: "},
           {"100}", "\"x\"}", "clips[0].frames[0].ms: must be a number"},
           {"\"name\"", "\"nom\"", "clips[0].name: is missing"},
           {"\"version\": 2", "\"version\": 3", "is a version 3 project, from a newer Flipbook"},
           {"\"version\": 2", "\"version\": 0", "version: must be 1 or more"},
           {"\"version\": 2,", "", "version: is missing"},
           {"\"version\": 2", "\"version\": ?", "line 3, column 14"},
           {"  \"clips\"", "<<<<<<< HEAD\n  \"clips\"", "line 7, column 1: merge-conflict"},
           {"100}", std::string(100'000, '['), "nested more than 64"},
           {"flipbook-project", "flipbook", "descriptor, not a project"}}) {
    EXPECT_THAT(describe(projectFromText(editedText(from, to), heroFile).error()), testing::HasSubstr(message));
  }
}

TEST(ProjectFile, ReadsWhatWindowsAndMergesLeave) {
  EXPECT_EQ(projectFromText("\xEF\xBB\xBF" + editedText("art/h", "art\\\\h") + "\r\n", heroFile).value(), runProject());
  const Project merged = projectFromText(editedText("\"id\": 2", "\"id\": 1"), heroFile).value();
  EXPECT_EQ(merged.clips[0]->motion.frames[1].id, FrameId{5});
}

TEST(ProjectFile, MovesWithItsFolder) {
  const support::TempFolder folder;
  ASSERT_TRUE(saveProject(runProject(folder / "p/art/h.png"), folder / "p/v2/hero.flipbook"));
  std::filesystem::rename(folder / "p", folder / "q");
  EXPECT_THAT(support::readText(folder / "q/v2/hero.flipbook"), testing::HasSubstr("\"../art/h.png\""));
  EXPECT_EQ(loadProject(folder / "q/v2/hero.flipbook").value(), runProject(folder / "q/art/h.png"));
}

TEST(ProjectFile, TheSampleSavesAsItIs) {
  const Path file = support::sourceFile("samples/platformer/hero.flipbook");
  EXPECT_EQ(projectToText(loadProject(file).value(), file), support::readText(file));
}

}  // namespace
}  // namespace fb
