#include "editor/file_actions/follow_actions.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

std::string ownerName(const Editor& editor) { return utf8(machineOwner(editor).filename()); }

void followLeader(Editor& editor, const Leader& leader) {
  const bool hadOwnStates = !followsMachine(editor) && !editor.project().machine->states.empty();
  const Shared<Machine> before = editor.project().machine;
  editor.session().setLeader(leader);
  std::vector<std::string> missing;
  const bool followed = editor.edit("Follow a project’s states", [&](Project& project) {
    if (const auto following = startFollowing(project, leader)) missing = following->notes();
  });
  if (!followed) return;
  showWorkspace(editor, WorkspaceId::States);
  editor.view().zoom = ZoomRequest::Fit;
  const std::string done = "Following the states of " + ownerName(editor);
  if (missing.size() == 1)
    editor.showProblem(fmt::format("{}, but {}.", done, missing.front()));
  else if (!missing.empty())
    editor.showProblem(fmt::format("{}, but {} of them lack clips. F7 lists them.", done, missing.size()));
  else
    editor.showNotice(done + (hadOwnStates && before != editor.project().machine ? ". Undo brings back yours." : "."));
}

}  // namespace

bool followsMachine(const Editor& editor) { return !editor.project().machineFrom.empty(); }

Path machineOwner(const Editor& editor) {
  const Leader& leader = editor.document().leader();
  const Path& followed = editor.project().machineFrom;
  return leader.project && leader.files.front() == followed ? leader.files.back() : followed;
}

void askToFollow(Editor& editor) {
  editor.dialog =
      FileRequest{.title = "Follow the states of a project",
                  .verb = "Follow",
                  .folder = startFolder(editor),
                  .extensions = {std::string(projectExtension)},
                  .then = [](Editor& e, const std::vector<Path>& files) { followProject(e, files.front()); }};
}

void followProject(Editor& editor, const Path& file) {
  editor.runJob("Reading " + utf8(file.filename()),
                [file, own = editor.document().file()](const Progress& progress) -> Action {
                  auto leader = runCancellable(progress, [&]() -> Result<Leader> { return readLeader(file, own); });
                  if (!leader || leader->error)
                    return errorAction("Could not follow the project", leader ? *leader->error : leader.error());
                  return [leader = std::move(*leader)](Editor& e) { followLeader(e, leader); };
                });
}

void openMachineOwner(Editor& editor) {
  openProject(editor, machineOwner(editor), [](Editor& e) { showWorkspace(e, WorkspaceId::States); });
}

void stopFollowing(Editor& editor) {
  const std::string owner = ownerName(editor);
  editor.view().madeLike.clear();
  if (editor.edit("Copy the followed states", [](Project& project) { project.machineFrom.clear(); }))
    editor.showNotice(fmt::format("The states are now this project’s own. Changes in {} no longer reach them.", owner));
}

void takeChangedLeader(Editor& editor) {
  // A job or a dialog may hold a copy of the project, which must still fit when it comes back as an edit.
  if (editor.isModalOpen() || editor.document().inGesture()) return;
  auto leader = editor.session().leaderWatch.take();
  if (!leader) return;
  const Shared<Machine> before = editor.project().machine;
  editor.session().setLeader(std::move(*leader));
  if (before != editor.project().machine)
    editor.showNotice(fmt::format("The states have changed in {}, and so here.", ownerName(editor)));
}

}  // namespace fb
