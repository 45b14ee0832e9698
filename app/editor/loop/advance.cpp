#include "editor/loop/advance.hpp"

#include "editor/file_actions/follow_actions.hpp"
#include "editor/file_actions/new_art_actions.hpp"
#include "editor/file_actions/recovery_actions.hpp"
#include "editor/file_actions/reload_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"

namespace fb {
namespace {

void followChangedFiles(Editor& editor, Flicks elapsed) {
  Session& session = editor.session();
  if (session.job.isRunning() || session.document().inGesture()) return;
  if (!session.watch.isTimeToPoll(session.project(), elapsed)) return;
  session.leaderWatch.poll();
  if (session.watch.pollSkinImages(session.project())) session.skinImagesChanged();
  // The project's file comes first: a checkout changes it and the art together, and the new project fits the new art.
  if (!editor.isModalOpen() && session.watch.pollProjectFile(session.document().file()))
    editor.perform(followProjectFile);
  followRevisedArt(editor);
  noticeNewFiles(editor);
}

}  // namespace

void advanceEditor(Editor& editor, Flicks elapsed) {
  editor.finishJobs();
  if (editor.wantsToQuit()) return;
  for (std::string& problem : editor.session().advance(elapsed)) editor.showProblem(std::move(problem));
  if (!editor.isModalOpen() && editor.takeRecoveryOffer()) offerRecovery(editor);
  takeChangedLeader(editor);
  followChangedFiles(editor, elapsed);
  if (editor.notice) editor.notice->left -= elapsed;
  if (editor.notice && editor.notice->left <= Flicks{}) editor.notice.reset();
}

bool hasChangedFiles(const Editor& editor) {
  if (editor.session().leaderWatch.needsPolling()) return true;
  return editor.session().watch.needsPolling(editor.project(), editor.document().file());
}

}  // namespace fb
