#include "editor/actions/machine_actions.hpp"

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "edits/graph_layout.hpp"
#include "edits/machine_edits.hpp"
#include "edits/marks.hpp"
#include "edits/root_motion.hpp"
#include "model/frame_picture.hpp"

namespace fb {
namespace {

template <class Id, class Part>
Edit partEdit(Part* (*find)(Project&, Id), Id id, const std::function<void(Part&)>& change) {
  return [=](Project& project) {
    if (Part* part = find(project, id)) change(*part);
  };
}

/// A game expects a character to look right, so one that hits only to its left will run backwards.
bool hitsOnlyToTheLeft(const Project& project) {
  int onTheLeft = 0;
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      const auto box = markPlace(frame, {MarkKind::Box, std::string(hitBoxName)});
      if (!box) continue;
      const PointF middle = PointF{box->x + (box->w / 2), box->y} - pivotOf(project, clip->motion, frame);
      if (clip->set != ClipId::None || asShown(project, *clip, frame, middle).x >= 0) return false;
      ++onTheLeft;
    }
  }
  return onTheLeft > 0;
}

/// The playground sizes a character by its cells, which makes it tiny if they are mostly empty.
void scaleSceneToInk(Project& project, const SheetPixels& pixels) {
  const Motion* motion = startingMotion(project);
  if (motion == nullptr || project.scene.scale > 0) return;
  const int ink = FramePicture(project, pixels, *motion, motion->frames.front()).bounds().h;
  if (ink > 0 && 2 * ink < cellSize(project, motion->frames.front().cell).h)
    project.scene.scale = characterScale(project.scene, static_cast<float>(ink));
}

}  // namespace

void showWorkspace(Editor& editor, WorkspaceId workspace) {
  editor.view().workspace = workspace;
  const Selection& selection = editor.selection();
  const auto* graph = std::get_if<GraphSelected>(&selection.selected);
  const FrameIds frames = graph ? graph->framesInAnimate : selection.frames();
  const bool toStates = workspace == WorkspaceId::States;
  const Selected selected = toStates ? Selected(GraphSelected{frames}) : FramesSelected{frames};
  editor.session().select({selected, selection.sheet, selection.clip});
  if (toStates) editor.playback().playing = true;
}

void selectState(Editor& editor, StateId state) {
  if (const State* found = editor.project().machine->findState(state)) selectClip(editor, found->clip);
  editor.session().select(StateSelected{state});
}

void selectTransition(Editor& editor, TransitionId transition) {
  editor.session().select(TransitionSelected{transition});
  editor.playground().rehearse(transition);  // Choosing it again plays it from the start.
}

void makeState(Editor& editor, ClipId clip, Point at, std::optional<Point> anyStateAt) {
  StateId added = StateId::None;
  const bool made = editor.edit("Add state", [&](Project& project) {
    if (project.machine->states.empty())
      project.machine.edit().anyStateAt =
          anyStateAt.value_or(Point{at.x - firstStateOffset.x, at.y - firstStateOffset.y});
    added = addState(project, clip, at);
  });
  if (made) selectState(editor, added);
}

void makeTransition(Editor& editor, StateId from, StateId to) {
  TransitionId added = TransitionId::None;
  if (editor.edit("Add transition", [&](Project& project) { added = connectStates(project, from, to); }))
    selectTransition(editor, added);
}

void deleteSelectedInGraph(Editor& editor) {
  const Selection& selection = editor.selection();
  if (selection.is<StateSelected>())
    editor.edit("Delete state", [&](Project& project) { removeState(project, selection.state()); });
  else
    editor.edit("Delete transition", [&](Project& project) { removeTransition(project, selection.transition()); });
}

void applyTemplate(Editor& editor, std::string name, void (*wire)(Project&)) {
  const bool replaces = !editor.project().machine->states.empty();
  const auto countLoopingClips = [&] {
    return std::ranges::count_if(editor.project().clips,
                                 [&](const auto& clip) { return editor.project().motionOf(*clip).repeat == 0; });
  };
  const auto loopingBefore = countLoopingClips();
  const auto wireAndScale = [&](Project& project) {
    wire(project);
    scaleSceneToInk(project, editor.document().pixels());
  };
  if (!editor.edit(std::move(name), wireAndScale)) return;
  showWorkspace(editor, WorkspaceId::States);
  editor.playground().restart();
  editor.view().zoom = ZoomRequest::Fit;
  std::string done = replaces ? "The template replaced the states" : "The template wired the states";
  if (const auto ended = loopingBefore - countLoopingClips(); ended > 0)
    done += ", and set " + counted(ended, "clip") + " to play once";
  editor.showNotice(done + ". Undo takes it back.");
  if (editor.project().facesLeft || !hitsOnlyToTheLeft(editor.project())) return;
  editor.showProblem("It attacks to the left, so it may run backwards.");
  editor.offerWithNotice({"The art faces left", toggleFacesLeft});
}

void tidyGraph(Editor& editor) {
  editor.edit("Lay out the graph", [](Project& project) { layOutGraph(project.machine.edit()); });
  editor.view().zoom = ZoomRequest::Fit;
}

Edit stateEdit(StateId state, const std::function<void(State&)>& change) { return partEdit(editState, state, change); }

Edit transitionEdit(TransitionId transition, const std::function<void(Transition&)>& change) {
  return partEdit(editTransition, transition, change);
}

Edit parameterEdit(ParameterId parameter, const std::function<void(Parameter&)>& change) {
  return partEdit(editParameter, parameter, change);
}

}  // namespace fb
