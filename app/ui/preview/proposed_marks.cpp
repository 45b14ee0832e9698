#include "ui/preview/proposed_marks.hpp"

#include "editor/actions/mark_actions.hpp"
#include "editor/actions/proposal_actions.hpp"
#include "edits/directions.hpp"
#include "edits/root_motion.hpp"
#include "ui/panel/mark_drawing.hpp"

namespace fb {
namespace {

/// Only the dashes within the window are drawn, as a box may be zoomed to any size.
void strokeDashed(RectF box, ImU32 ink) {
  const float dash = px(5), weight = px(1);
  const PointF least = point(ImGui::GetWindowPos()), most = least + point(ImGui::GetWindowSize());
  const RectF seen = intersection(inset(box, -weight), between(least, most));
  for (int i = 0; 2 * i * dash < std::max(seen.w, seen.h); ++i) {
    const float along = 2 * i * dash;
    for (const float y : {box.y, box.y + box.h - weight})
      fillRect(intersection(box, RectF{seen.x + along, y, dash, weight}), ink);
    for (const float x : {box.x, box.x + box.w - weight})
      fillRect(intersection(box, RectF{x, seen.y + along, weight, dash}), ink);
  }
}

}  // namespace

void drawProposedMarks(const Editor& editor, const Camera& camera) {
  if (!showsMarkOffer(editor)) return;
  const Project& project = editor.project();
  const MarkOffer& offer = editor.session().markOffer;
  const ClipId clip = originalOf(project, *editor.clip()).id;
  const Frame& frame = shownFrame(editor);
  const auto onScreen = [&](PointF inCell) {
    return camera.toView(asShown(project, *editor.clip(), frame, inCell - pivotOf(project, *editor.motion(), frame)));
  };
  for (const LikelyMark& likely : offer.marks()) {
    if (likely.need.first != clip || likely.frame != frame.id || !offer.isTicked(likely.need.second)) continue;
    const ImU32 ink = markColour(likely.mark);
    const std::string name = likely.mark.name + "?";
    if (likely.mark.kind == MarkKind::Event) {
      addLandmark("proposed event", likely.mark.name,
                  drawBadge(camera.origin + point(px(10, -24)), name, colour::window, ink));
      continue;
    }
    if (likely.mark.kind == MarkKind::Point) {
      const PointF at = onScreen(topLeft(likely.place));
      ImGui::GetWindowDrawList()->AddCircle(vec(at), px(5), colour::accent);
      addLandmark("proposed point", likely.mark.name, around(at, px(5)));
      drawBadge(at + point(px(7, 4)), name, colour::window, colour::accent);
      continue;
    }
    const RectF box = between(onScreen(topLeft(likely.place)), onScreen(bottomRight(likely.place)));
    addLandmark("proposed box", likely.mark.name, box);
    strokeDashed(box, ink);
    drawBadge({box.x, box.y - px(19)}, name, colour::window, ink);
  }
}

}  // namespace fb
