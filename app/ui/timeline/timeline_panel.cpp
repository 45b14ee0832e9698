#include "ui/timeline/timeline_panel.hpp"

#include <fmt/format.h>

#include "ui/panel/clip_controls.hpp"
#include "ui/panel/drag_payloads.hpp"
#include "ui/panel/mark_drawing.hpp"
#include "ui/timeline/timeline_gestures.hpp"
#include "ui/timeline/timeline_lanes.hpp"

namespace fb {
namespace {

void transportControls(Ui& ui) {
  ui.commandIcon("play.first", icon::first);
  ImGui::SameLine(0, px(2));
  ui.commandIcon("play.previous", icon::previous);
  ImGui::SameLine(0, px(2));
  ui.commandIcon("play.toggle", ui.editor.playback().playing ? icon::pause : icon::play, ButtonStyle::Plain);
  ImGui::SameLine(0, px(2));
  ui.commandIcon("play.next", icon::next);
}

/// What the bar has room for. The inspector or a menu has what is left out.
struct BarRoom {
  explicit BarRoom(float width) : scope(width >= px(946)), playOrder(width >= px(1056)), ruler(width >= px(1170)) {}
  bool scope, playOrder, ruler;
};

void clipControls(Ui& ui, BarRoom room) {
  const Editor& editor = ui.editor;
  const IdScope scope(editor.selection().clip);
  ImGui::SameLine(0, px(14));
  repeatControl(ui, px(116));
  if (room.playOrder) {
    ImGui::SameLine();
    playOrderControl(ui, px(104));
  }
  ImGui::SameLine(0, px(14));
  frameTimeControl(ui, px(130));
  ImGui::SameLine();
  ui.commandIcon("mirror.x", icon::mirrorX);
  ImGui::SameLine(0, px(2));
  ui.commandIcon("mirror.y", icon::mirrorY);
  if (room.scope) {
    ImGui::SameLine();
    scopeLabel(ui, px(124));
  }
  if (editor.showsPlayground()) return;
  for (const auto& [id, kind, title] : {std::tuple("marks.box", MarkKind::Box, "Box"),
                                        {"marks.point", MarkKind::Point, "Point"},
                                        {"marks.event", MarkKind::Event, "Event"}}) {
    ImGui::SameLine(0, px(2));
    ui.commandButton(id, fmt::format("{}  {}", markIcon(kind), title), ButtonStyle::Plain, px(70));
  }
}

class TimelinePanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const RectF bar = inset(cutTop(area, px(38)), px(6));
    moveTo(topLeft(bar));
    transportControls(ui);
    fillRect(area, colour::canvas);
    const Motion* motion = ui.editor.motion();
    if (!motion) {
      hitArea("empty", area);
      if (ImGui::BeginDragDropTarget()) {
        if (ImGui::AcceptDragDropPayload(cellsPayload)) ui.run("clip.new");
        ImGui::EndDragDropTarget();
      }
      emptyState(area, icon::clock, "The timeline", "A clip’s frames show here, each as wide as its time.");
      return;
    }
    clipControls(ui, BarRoom(area.w));
    viewControls(ui, area, BarRoom(area.w));
    drawTracks(ui, *motion, area);
  }

 private:
  static float margin() { return px(14); }

  void viewControls(Ui& ui, RectF area, BarRoom room) {
    const Playback& playback = ui.editor.playback();
    const float buttonsWidth = px(6) + (3 * controlHeight()) + (room.ruler ? px(6 + 104) : 0);
    std::string length = playback.hasClip() ? timeText(playback.player().duration(), ui.editor.preferences.unit) : "";
    const std::string why = whyLongerThanTotal(ui.editor);
    const float free = area.x + area.w - bottomRight(itemRect()).x - px(12) - buttonsWidth;
    if (!why.empty() && textWidth(length + ' ' + why, Host::Font::Small) <= free) length += ' ' + why;
    if (textWidth(length, Host::Font::Small) > free) length.clear();
    alignRight(std::max(1.0F, textWidth(length, Host::Font::Small)) + buttonsWidth);
    label(length, colour::dim, Host::Font::Small);
    if (room.ruler) {
      ImGui::SameLine();
      if (button(ui.editor.preferences.rulerInFrames ? "Ruler: frames" : "Ruler: ms", ButtonStyle::Quiet, px(104)))
        ui.run("view.rulerInFrames");
      tooltip("Switch between milliseconds and frames");
    }
    ImGui::SameLine();
    if (iconButton(icon::minus, "Zoom the timeline out")) zoom(1 / 1.5F, 0);
    ImGui::SameLine(0, 0);
    if (iconButton(icon::fit, "Fit the clip")) zoomed_ = false;
    ImGui::SameLine(0, 0);
    if (iconButton(icon::plus, "Zoom the timeline in")) zoom(1.5F, 0);

    if (!ImGui::IsWindowHovered() || !contains(area, mouse())) return;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseWheel != 0 && !io.KeyShift) zoom(std::pow(1.25F, io.MouseWheel), mouse().x - area.x - margin());
    scroll_ -= (io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0)) * px(60);
  }

  void zoom(float factor, float about) {
    const float scale = std::clamp(scale_ * factor, 0.0001F, px(40));
    scroll_ = ((scroll_ + about) * scale / scale_) - about;
    scale_ = scale;
    zoomed_ = true;
  }

  void drawTracks(Ui& ui, const Motion& motion, RectF area) {
    const float room = area.w - (2 * margin()) - px(60);
    if (std::exchange(shown_, ui.editor.selection().clip) != ui.editor.selection().clip) {
      zoomed_ = false;
      scroll_ = 0;
    }
    // The scale holds still under a drag, or an edge would slip away from the pointer.
    const bool dragging = ImGui::IsAnyMouseDown() && contains(area, point(ImGui::GetIO().MouseClickedPos[0]));
    const float largestScale = px(1) * std::max(1.0F, area.h / px(166));  // Higher frames may be wider too.
    if (!zoomed_ && !dragging) scale_ = TimelineLayout::fittingScale(motion, room, largestScale);
    const auto length = static_cast<float>(flipbook::toMilliseconds(totalTime(motion)) * scale_);
    drawScrollBar(cutBottom(area, px(10)), std::max(0.0F, length - room), dragging);

    const ClipScope within(area);
    RectF strip = area;
    const RectF ruler = cutTop(strip, px(20));
    const RectF bracket = cutTop(strip, px(13));
    const std::vector<Mark> marks = marksOf(motion);
    const RectF lanes = cutBottom(strip, TimelineLanes::heightFor(marks.size(), strip.h - px(48)));
    const TimelineView view{ui, motion, TimelineLayout(motion, area.x + margin() - scroll_, scale_), ruler, strip};
    drawRuler(view);
    drawFrames(view);
    drawPlayhead(view, area.y + area.h);
    if (motion.frames.empty())
      emptyState(strip, icon::film, "This clip has no frames", "Drag cells here from the sheet.");
    gestures_.update(view);
    useLoopBracket(view, bracket);
    lanes_.update(view, marks, lanes);
    if (ImGui::IsMouseDragging(2) && contains(area, mouse())) scroll_ -= ImGui::GetIO().MouseDelta.x;
    if (!dragging) followPausedPlayhead(view);
  }

  void followPausedPlayhead(const TimelineView& view) {
    const Playback& playback = view.ui.editor.playback();
    if (std::exchange(followed_, playback.frame()) == playback.frame() || playback.playing || !playback.hasClip())
      return;
    const RectF box = view.frameBox(playback.frame());
    const RectF room = inset(view.strip, margin());
    scroll_ += box.x < room.x ? box.x - room.x : std::max(0.0F, box.x + std::min(box.w, room.w) - (room.x + room.w));
  }

  void drawScrollBar(RectF track, float range, bool dragging) {
    hitArea("scroll", track);
    const float thumb = std::max(px(30), track.w * track.w / (track.w + range));
    if (ImGui::IsItemActive() && range > 0) scroll_ = (mouse().x - track.x - (thumb / 2)) / (track.w - thumb) * range;
    scroll_ = std::clamp(scroll_, 0.0F, dragging && !ImGui::IsItemActive() ? std::max(range, scroll_) : range);
    if (range <= 0) return;
    const RectF bar{track.x + (scroll_ / range * (track.w - thumb)), track.y, thumb, track.h};
    fillRect(inset(bar, px(2)), ImGui::IsItemHovered() ? colour::faint : colour::hovered, px(3));
  }

  TimelineGestures gestures_;
  TimelineLanes lanes_;
  ClipId shown_ = ClipId::None;
  float scale_ = 1;
  float scroll_ = 0;
  int followed_ = 0;
  bool zoomed_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeTimelinePanel() { return std::make_unique<TimelinePanel>(); }

}  // namespace fb
