#include "editor/actions/root_motion_actions.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/frame_actions.hpp"
#include "edits/planted_foot.hpp"
#include "edits/root_motion.hpp"

namespace fb {
namespace {

std::string proposedTravelText(const ProposedTravel& travel) {
  const double total = std::accumulate(travel.moves.begin(), travel.moves.end(), 0.0);
  std::string text =
      fmt::format("It travels {} px to the {}.", numberText(std::abs(total), 2), total < 0 ? "left" : "right");
  if (travel.estimated == 0) return text;
  return fmt::format("{} In {} no foot stays on the ground, so it keeps its speed there.", text,
                     counted(travel.estimated, "step"));
}

void takeProposedTravel(Editor& editor, ClipId clip, const ProposedTravel& travel) {
  const FrameIds frames = allFrameIds(editor.project().motionOf(*editor.project().findClip(clip)));
  auto next = travel.moves.begin();
  if (!editor.edit("Propose root motion", movesEdit(clip, frames, [&](PointF) { return PointF{*next++, 0}; }))) return;
  editor.showNotice(proposedTravelText(travel));
  if (editor.preferences.previewMode == PreviewMode::InPlace) editor.preferences.previewMode = PreviewMode::Travelling;
}

}  // namespace

bool clipHasRootMotion(const Editor& editor) { return editor.motion() && hasRootMotion(*editor.motion()); }

void proposeRootMotion(Editor& editor) {
  editor.session().endGesture();
  editor.runJob("Following the feet",
                [project = editor.project(), pixels = editor.document().pixels(),
                 clip = editor.selection().clip](const Progress& progress) -> Action {
                  return [clip, travel = runCancellable(
                                    progress, [&] { return proposeTravel(project, pixels, clip); })](Editor& e) {
                    if (travel)
                      takeProposedTravel(e, clip, *travel);
                    else
                      e.showProblem(fmt::format("No planted foot to follow: {}. Type its travel, or drag the frames.",
                                                travel.error().cause));
                  };
                });
}

void spreadRootMotion(Editor& editor) {
  const FrameIds frames =
      editor.selection().frames().size() > 1 ? editor.selection().frames() : allFrameIds(*editor.motion());
  const PointF total = travelOf(editor.project(), *editor.clip(), copyFrames(*editor.motion(), frames));
  editor.edit("Spread root motion",
              [&](Project& project) { spreadTravel(project, editor.selection().clip, frames, total); });
}

void clearRootMotion(Editor& editor) {
  editor.edit("Clear root motion",
              movesEdit(editor.selection().clip, targetFrames(editor), [](PointF) { return PointF{}; }));
}

void copyRootMotionToDirections(Editor& editor) {
  editor.edit("Copy root motion",
              [&](Project& project) { copyMovesToOtherDirections(project, editor.selection().clip); });
  editor.showNotice("Every direction now travels as this one does, each its own way.");
}

Edit movesEdit(ClipId clip, FrameIds frames, std::function<PointF(PointF)> change) {
  return [clip, frames = std::move(frames), change = std::move(change)](Project& project) {
    changeMoves(project, clip, frames, change);
  };
}

}  // namespace fb
