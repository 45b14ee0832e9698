#include "ui/preview/steps_view.hpp"

#include <fmt/format.h>

#include "editor/actions/frame_actions.hpp"
#include "ui/preview/marked_ground.hpp"
#include "ui/preview/preview_parts.hpp"

namespace fb {
namespace {

float stepRowHeight() { return px(17); }

flipbook::Pose poseOfStep(const Ui& ui, int frame) {
  return flipbook::poseOf(ui.editor.document().baked().descriptor, ui.editor.playback().player().clip(), frame);
}

Camera standingAt(const Camera& camera, PointF at) { return {camera.zoom, camera.toView(at)}; }

std::string moveText(PointF move) {
  const std::string along = numberText(move.x, 2);
  return move.y == 0 ? along + " px" : fmt::format("{}, {} px", along, numberText(move.y, 2));
}

}  // namespace

void StepsView::draw(Ui& ui, Canvas& canvas, RectF area) {
  layOut(ui.editor);
  chooseRows(ui.editor, std::max(2, static_cast<int>(area.h * 0.45F / stepRowHeight())));
  RectF stage = area;
  const auto unlisted = std::ssize(steps_) - rowCount_;
  const RectF footer = cutBottom(stage, unlisted > 0 ? stepRowHeight() : 0);
  const RectF rows = cutBottom(stage, (rowCount_ * stepRowHeight()) + px(4));
  RectF room = inset(stage, px(6));
  cutTop(room, px(18));
  cutBottom(room, px(14));
  canvas.update(ui, area, pictureBounds(ui), room, false);
  const Camera camera = standingAt(canvas.camera(), useCanvas(ui, canvas, rows));

  drawMarkedGround(stage, canvas.camera(), {},
                   std::ranges::any_of(steps_, [](const Placed& placed) { return placed.move.y != 0; }));
  drawGhost(ui, camera);
  drawFrames(ui, camera);
  drawRows(camera, rows);
  if (unlisted > 0) {
    fillRect(footer, faded(colour::window, 0.88F));
    drawText(footer, fmt::format("{} more: step on to see them", unlisted), colour::dim, Align::Centre,
             Host::Font::Small);
  }
  drawBadge(topLeft(inset(area, px(8))), "Drag each frame until its foot stays put", colour::window, colour::dim);
}

void StepsView::layOut(const Editor& editor) {
  const Motion& motion = *editor.motion();
  const std::vector<TravelStep> steps = travelSteps(motion);
  firstIsAnchored_ = std::ranges::count(steps, steps.front().frame, &TravelStep::frame) > 1;
  std::vector<PointF> places(motion.frames.size());
  steps_.clear();
  for (const TravelStep& step : steps) {
    const Frame& frame = motion.frames[step.frame];
    const PointF move = asShown(editor.project(), *editor.clip(), frame, frame.move);
    const PointF start = firstIsAnchored_ ? PointF{} : move;
    steps_.push_back({step, step.from < 0 ? start : places[step.from] + move, move});
    if (!step.isAgain) places[step.frame] = steps_.back().at;
  }
}

/// A long clip shows the rows round the playhead. They hold still under a drag.
void StepsView::chooseRows(const Editor& editor, int room) {
  const auto count = static_cast<int>(steps_.size());
  const auto isShown = [&](const Placed& placed) { return placed.step.frame == editor.playback().frame(); };
  if (current_ >= count || !isShown(steps_[current_]) || editor.playback().playing)
    current_ = static_cast<int>(std::ranges::find_if(steps_, isShown) - steps_.begin());
  if (grab_ && grab_->index >= count) grab_.reset();
  rowCount_ = count <= room ? count : std::max(2, room - 1);  // One line says how many more there are.
  if (!grab_) firstRow_ = std::min(std::max(firstRow_, current_ + 2 - rowCount_), current_ - (rowCount_ > 2 ? 1 : 0));
  firstRow_ = std::clamp(firstRow_, 0, count - rowCount_);
}

RectF StepsView::pictureBounds(const Ui& ui) const {
  const RectF ink = united(ui.painter().inkBoundsOf(ui.editor.playback().player().clip()), around({}, 1));
  RectF bounds;
  for (const Placed& placed : steps_) bounds = united(bounds, Camera{1, placed.at}.toView(ink));
  // Leave room to drag into, even before there is any root motion.
  const float spare = std::max(0.0F, (ink.w * 1.6F) - bounds.w);
  return {bounds.x - (spare / 2), bounds.y, bounds.w + spare, bounds.h};
}

std::optional<StepsView::Grab> StepsView::grabAt(const Ui& ui, const Canvas& canvas, RectF rows) const {
  if (contains(rows, mouse())) {
    const int index = firstRow_ + std::min(rowCount_ - 1, static_cast<int>((mouse().y - rows.y) / stepRowHeight()));
    return Grab{index, steps_[index].at, true};
  }
  const auto covers = [&](int index) {
    return contains(poseOfStep(ui, steps_[index].step.frame).dest, canvas.pointer() - steps_[index].at);
  };
  if (covers(current_)) return Grab{current_, steps_[current_].at};
  std::optional<Grab> nearest;
  const auto distance = [&](PointF at) { return std::abs(canvas.pointer().x - at.x); };
  for (int index = firstRow_; index < firstRow_ + rowCount_; ++index) {
    if (covers(index) && (!nearest || distance(steps_[index].at) < distance(nearest->at)))
      nearest = Grab{index, steps_[index].at};
  }
  return nearest;
}

PointF StepsView::useCanvas(Ui& ui, const Canvas& canvas, RectF rows) {
  const std::optional<Grab> under = canvas.hovered() ? grabAt(ui, canvas, rows) : std::nullopt;
  if (canvas.pressed() || !canvas.held()) {
    grab_ = canvas.pressed() ? under : std::nullopt;
    shownDrag_ = {};
  }
  if (const std::optional<Grab>& target = grab_ ? grab_ : under) {
    showDragCursor({target->byPin ? 1 : 0, 0});
    tooltip(steps_[target->index].step.isAgain
                ? "The step from the loop’s last frame back to its first"
                : "Drag to change how far the character moves as this frame begins. Later frames come along.");
  }
  if (!grab_) return {};
  const Motion& motion = *ui.editor.motion();
  const Placed& held = steps_[grab_->index];
  const FrameId frame = motion.frames[held.step.frame].id;
  if (canvas.pressed()) {
    current_ = grab_->index;
    ui.post([frame, index = held.step.frame](Editor& e) {
      e.playback().showFrame(index);
      selectFrames(e, {frame});
    });
  }
  if (!canvas.dragging()) return {};
  PointF by = canvas.pointer() - canvas.pressedAt();
  if (grab_->byPin || std::abs(by.y) * canvas.camera().zoom < px(12)) by.y = 0;  // It sticks to the ground.
  by = toFloat(rounded(by));
  // If the whole loop came along with its first frame, nothing would seem to change, so that one moves alone.
  const bool movesAlone = grab_->index == 0 && firstIsAnchored_ && !steps_[1].step.isAgain;
  const FrameIds next = movesAlone ? FrameIds{motion.frames[steps_[1].step.frame].id} : FrameIds{};
  ui.gesture("Change root motion", [clip = ui.editor.selection().clip, frame, next, by](Project& project) {
    if (by == PointF{}) return;
    changeMoves(project, clip, {frame}, [by](PointF move) { return move + by; });
    changeMoves(project, clip, next, [by](PointF move) { return move - by; });
  });
  return grab_->at + std::exchange(shownDrag_, by) - held.at;
}

void StepsView::drawFrames(const Ui& ui, const Camera& camera) const {
  const PosePainter painter = ui.painter();
  const Placed& shown = steps_[current_];
  for (int index = firstRow_; index < firstRow_ + rowCount_; ++index) {
    const Placed& other = steps_[index];
    if (index != current_ && other.at != shown.at)
      painter.draw(poseOfStep(ui, other.step.frame), standingAt(camera, other.at), rgb(0xffffff, 20));
  }
  const flipbook::Pose pose = poseOfStep(ui, shown.step.frame);
  painter.draw(pose, standingAt(camera, shown.at), IM_COL32_WHITE, ui.editor.playback().player().time());
  addLandmark("steps", "pose", standingAt(camera, shown.at).toView(pose.dest));
  // The frame before is red, as in the onion skin. It goes on top, or its foot would be hidden just as the two line up.
  const auto way = std::ranges::find_if(steps_.begin() + current_, steps_.end(), [&](const Placed& placed) {
    return placed.step.frame == shown.step.frame && placed.step.from >= 0;
  });
  if (way != steps_.end())
    painter.draw(poseOfStep(ui, way->step.from), standingAt(camera, shown.at - shown.move), rgb(0xff5a5a, 110));
}

void StepsView::drawRows(const Camera& camera, RectF rows) const {
  fillRect(rows, faded(colour::window, 0.88F));
  cutTop(rows, px(2));
  const auto xOf = [&](PointF at) {
    return std::clamp(camera.toView(at).x, rows.x + px(16), rows.x + rows.w - px(16));
  };
  for (int index = firstRow_; index < firstRow_ + rowCount_; ++index) {
    const Placed& placed = steps_[index];
    const RectF row = cutTop(rows, stepRowHeight());
    const bool lit = index == current_;
    const float x = xOf(placed.at);
    if (lit) {
      fillRect(row, faded(colour::accent, 0.1F));
      fillRect(between({x, camera.toView(placed.at).y}, {x + 1, row.y}), faded(colour::accent, 0.6F));
    }
    fillRect(between({xOf(placed.at - placed.move), centre(row).y - px(1)}, {x, centre(row).y + px(1)}),
             lit ? colour::accent : colour::faint);
    // The distance goes on the side that the pin leaves free.
    drawText({row.x + px(8), row.y, row.w - px(16), row.h}, moveText(placed.move), lit ? colour::text : colour::dim,
             x > row.x + (row.w * 0.7F) ? Align::Left : Align::Right, Host::Font::Small);
    const std::string number = std::to_string(placed.step.frame + 1);
    const std::string text = placed.step.isAgain ? fmt::format("{} {}", icon::loop, number) : number;
    const float width = badgeWidth(text);
    const RectF pin = drawBadge({x - (width / 2), row.y + px(1)}, text, lit ? colour::accent : colour::hovered,
                                lit ? colour::onAccent : colour::text);
    addLandmark("step", placed.step.isAgain ? "again" : std::to_string(placed.step.frame), pin);
  }
}

}  // namespace fb
