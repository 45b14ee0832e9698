#include "cli/like_options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "import/like/like.hpp"
#include "import/like/other_facing.hpp"
#include "import/sheet_loading.hpp"
#include "platform/files.hpp"
#include "storage/followed_machine.hpp"

namespace fb {
namespace {

void faceAsAsked(ImportedLike& like, std::optional<bool> facesLeft, const std::string& model) {
  Project& project = like.imported.project;
  const char* otherWay = project.facesLeft ? "right" : "left";
  if (facesLeft && *facesLeft != project.facesLeft) {
    turnLikeCharacter(project, Project(project));
    like.imported.notes.push_back(fmt::format(
        "the pivots, boxes, points and root motion of {} are mirrored, as this art faces {}", model, otherWay));
  } else if (!facesLeft && like.seemsTurned) {
    like.imported.notes.push_back(
        fmt::format("the art seems to face {0}, unlike that of {1}: if so, add --faces-{0}", otherWay, model));
  }
}

}  // namespace

Result<Imported> importContent(const NewArguments& arguments, std::optional<Project>& model) {
  if (!arguments.like) return importFiles(arguments.inputs, arguments.slicing);
  const Path& file = *arguments.like;
  if (isSameFile(file, arguments.project)) return fail(file, "is the project to be like: give -o another name");
  auto loaded = loadAndFollow(file);
  if (!loaded) return std::unexpected(loaded.error());
  model = std::move(loaded->project);
  if (model->clips.empty()) return fail(file, "has no clips to take over");
  auto like = importLike(*model, loadReadablePixels(*model), arguments.inputs, arguments.slicing);
  if (!like) return std::unexpected(like.error());
  if (!like->leftBehind.empty())
    like->imported.notes.push_back(fmt::format("not taken from {}: {}", utf8(file.filename()), like->leftBehind));
  faceAsAsked(*like, arguments.facesLeft, utf8(file.filename()));
  return std::move(like->imported);
}

Result<> followAsAsked(Project& project, const NewArguments& arguments, std::vector<std::string>& notes) {
  const Project before = project;
  const Result<Following> following = arguments.follow
                                          ? startFollowing(project, readLeader(*arguments.follow, arguments.project))
                                          : followMachine(project, arguments.project);
  if (!following) return std::unexpected(following.error());
  const Leader& leader = following->leader;
  if (leader.error) notes.push_back("the states are as last seen: " + describe(*leader.error));
  if (leader.project && leader.project->machine->states.empty())
    notes.push_back(fmt::format("{} has no states yet", utf8(leader.files.back().filename())));
  const bool hadOwnStates = before.machineFrom.empty() && !before.machine->states.empty();
  if (hadOwnStates && !arguments.like && before.machine != project.machine)
    notes.push_back(fmt::format("this replaces its own {}", counted(before.machine->states.size(), "state")));
  std::ranges::move(following->notes(), std::back_inserter(notes));
  return {};
}

}  // namespace fb
