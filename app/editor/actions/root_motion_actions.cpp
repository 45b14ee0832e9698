#include "editor/actions/root_motion_actions.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "edits/directions.hpp"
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

/// Of a single clip this is the shown one, which may be a mirrored copy.
std::vector<ClipId> clipsForRootMotion(const Editor& editor) {
  return editor.selection().hasSeveralClips() ? targetClips(editor) : std::vector{editor.selection().clip};
}

FrameIds frameIdsOfClip(const Project& project, ClipId clip) {
  return allFrameIds(project.motionOf(*project.findClip(clip)));
}

struct TravelOfClip {
  ClipId clip = ClipId::None;
  Result<ProposedTravel> travel;
};

void reportProposals(Editor& editor, const std::vector<TravelOfClip>& proposals) {
  constexpr std::string_view advice = "Type its Travel in the inspector, or use Drag frames.";
  const auto hasFailed = [](const TravelOfClip& each) { return !each.travel; };
  const auto failed = std::ranges::find_if(proposals, hasFailed);
  if (failed == proposals.end()) {
    editor.showNotice(proposals.size() == 1 ? proposedTravelText(*proposals.front().travel)
                                            : counted(proposals.size(), "clip") + " now travel as their feet do.");
  } else if (proposals.size() == 1) {
    editor.showProblem(fmt::format("No planted foot to follow: {}. {}", failed->travel.error().cause, advice));
  } else {
    editor.showProblem(fmt::format("No planted foot to follow in {} of {} clips. In “{}”, {}.",
                                   std::ranges::count_if(proposals, hasFailed), proposals.size(),
                                   editor.project().findClip(failed->clip)->name, failed->travel.error().cause));
  }
}

void takeProposedTravel(Editor& editor, const std::vector<TravelOfClip>& proposals) {
  const bool taken = editor.edit("Propose root motion", [&](Project& project) {
    for (const auto& [clip, travel] : proposals) {
      if (!travel) continue;
      auto next = travel->moves.begin();
      changeMoves(project, clip, frameIdsOfClip(project, clip), [&](PointF) { return PointF{*next++, 0}; });
    }
  });
  if (!taken) return;
  reportProposals(editor, proposals);
  const bool found = std::ranges::any_of(proposals, [](const TravelOfClip& each) { return each.travel.has_value(); });
  if (found && editor.view().previewMode == PreviewMode::InPlace) editor.view().previewMode = PreviewMode::Travelling;
}

/// Returns the direction that the others of a selected set copy: the shown one, or else the first with root motion.
ClipId leadingDirection(const Editor& editor, const Clip& entry) {
  const Project& project = editor.project();
  ClipId leading = ClipId::None;
  for (const Clip* direction : directionsOf(project, entry)) {
    if (!hasRootMotion(project.motionOf(*direction))) continue;
    if (leading == ClipId::None || direction->facing == editor.clip()->facing) leading = direction->id;
  }
  return leading;
}

}  // namespace

bool clipHasRootMotion(const Editor& editor) {
  return editor.motion() && std::ranges::any_of(targetClips(editor), [&](ClipId clip) {
           return hasRootMotion(editor.project().findClip(clip)->motion);
         });
}

void proposeRootMotion(Editor& editor) {
  editor.session().endGesture();
  const auto follow = [project = editor.project(), pixels = editor.document().pixels(),
                       worn = editor.session().shownParts(),
                       clips = clipsForRootMotion(editor)](const Progress& progress) -> Action {
    std::vector<TravelOfClip> proposals;
    const bool finished = tryToFinish(progress, [&] {
      const SheetPixels ink = inkOfOutfit(project, pixels, worn, cellsOfClips(project, clips));
      for (const ClipId clip : clips) proposals.push_back({clip, proposeTravel(project, ink, clip)});
    });
    if (!finished) return {};
    return [proposals](Editor& e) { takeProposedTravel(e, proposals); };
  };
  editor.runJob("Following the feet", follow);
}

void spreadRootMotion(Editor& editor) {
  const FrameIds& selected = editor.selection().frames();
  editor.edit("Spread root motion", [&](Project& project) {
    for (const ClipId id : clipsForRootMotion(editor)) {
      const FrameIds frames = selected.size() > 1 ? selected : frameIdsOfClip(project, id);
      const Clip& clip = *project.findClip(id);
      spreadTravel(project, id, frames, travelOf(project, clip, copyFrames(project.motionOf(clip), frames)));
    }
  });
}

void clearRootMotion(Editor& editor) {
  editor.edit("Clear root motion", [&](Project& project) {
    for (const ClipId clip : clipsForRootMotion(editor)) {
      const FrameIds frames =
          editor.selection().hasSeveralClips() ? frameIdsOfClip(project, clip) : targetFrames(editor);
      changeMoves(project, clip, frames, [](PointF) { return PointF{}; });
    }
  });
}

void copyRootMotionToDirections(Editor& editor) {
  editor.edit("Copy root motion", [&](Project& project) {
    copyMovesToOtherDirections(project, editor.selection().clip);
    for (const ClipId entry : selectedClips(editor)) {
      const Clip& clip = *editor.project().findClip(entry);
      if (clip.set != ClipId::None && clip.set != editor.clip()->set)
        copyMovesToOtherDirections(project, leadingDirection(editor, clip));
    }
  });
  editor.showNotice("Every direction now travels as this one does, each its own way.");
}

Edit movesEdit(ClipId clip, FrameIds frames, std::function<PointF(PointF)> change) {
  return [clip, frames = std::move(frames), change = std::move(change)](Project& project) {
    changeMoves(project, clip, frames, change);
  };
}

}  // namespace fb
