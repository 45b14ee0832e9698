#include "ui/playground/playground_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/playground/explanations.hpp"
#include "ui/panel/mark_drawing.hpp"
#include "ui/playground/playground_parts.hpp"

namespace fb {
namespace {

/// Places the scene's origin along one axis, so that `focus` is centred but nothing beyond the field shows.
float followAlong(float focus, float field, float viewStart, float view) {
  if (field <= view) return viewStart + ((view - field) / 2);
  return viewStart - std::clamp(focus - (view / 2), 0.0F, field - view);
}

/// The character takes about a third of the view's height.
float usualZoom(const SceneRules& rules, RectF view) {
  return std::max(1.0F, std::round(std::min(view.h, view.w * 1.2F) / (rules.viewHeight * 0.8F)));
}

/// Returns the zoom near `wanted` at which art of that scale has pixels of one size.
float crispZoom(float wanted, float artScale) {
  const float pixel = std::round(wanted) * artScale;
  return (pixel >= 1 ? std::round(pixel) : 1 / std::round(1 / pixel)) / artScale;
}

/// Draws text on a plate, and takes that off the top of `view`.
void drawCaption(RectF& view, std::string_view text, ImU32 ink) {
  const float line = px(16);
  const std::vector<std::string_view> lines = wrapText(text, view.w - px(32), Host::Font::Small);
  float width = 0;
  for (const std::string_view each : lines) width = std::max(width, textWidth(each, Host::Font::Small));
  const RectF plate{view.x + px(8), view.y + px(8), width + px(16), (lines.size() * line) + px(6)};
  fillRect(plate, faded(colour::window, 0.85F), px(5));
  RectF inside{plate.x + px(8), plate.y + px(3), width + px(2), plate.h};
  for (const std::string_view each : lines) drawText(cutTop(inside, line), each, ink, Align::Left, Host::Font::Small);
  cutTop(view, plate.h + px(4));
}

/// Draws a minimap, with a dot for each figure.
void drawMap(RectF field, const std::vector<Figure>& figures, const Camera& camera, RectF view) {
  const float zoom = px(64) / field.w;
  const Camera map{zoom, {view.x + view.w - px(72), view.y + px(8)}};
  fillRect(map.toView(field), faded(colour::window, 0.7F), px(2));
  const RectF seen = between(camera.toPicture(topLeft(view)), camera.toPicture(bottomRight(view)));
  fillRect(map.toView(intersection(seen, field)), faded(colour::text, 0.12F));
  for (const Figure& figure : figures) {
    fillRect(around(map.toView(figure.at), px(1.5F)), &figure == figures.data() ? colour::accent : colour::dim);
  }
}

/// Draws the dummy's count of hits and, if it has no clip, a post.
void drawDummy(const Dummy& dummy, const Camera& camera) {
  const RectF post = camera.toView(Dummy::bounds);
  const bool struck = dummy.hits > 0 && dummy.stepsSinceHit < 12;
  if (dummy.player.clip() == flipbook::ClipId::None)
    fillRect(post, struck ? colour::danger : rgb(0x8a6f55), post.w / 4);
  if (dummy.hits == 0) return;
  const RectF above{post.x - px(40), post.y - px(40), post.w + px(80), px(18)};
  drawText(above, counted(dummy.hits, "hit"), struck ? colour::danger : colour::text, Align::Centre, Host::Font::Bold);
}

/// Lists the main character's last few events, the newest at the bottom.
void listEvents(const Playground& playground, RectF area) {
  constexpr int stepsListed = 90;
  const std::deque<Moment>& moments = playground.recording().moments();
  const int now = playground.rewoundTo().value_or(static_cast<int>(moments.size()) - 1);
  cutTop(area, area.h - px(4 * 23));
  for (int age = 0; age <= std::min(now, stepsListed); ++age) {
    for (const Moment::FiredEvent& event : moments[now - age].events) {
      if (area.h > px(10)) drawEventLabel(area, event.text, event.name, std::min(1.0F, (stepsListed - age) / 40.0F));
    }
  }
}

class PlaygroundPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const float top = area.y;
    panelHeader(area, "Playground");
    if (ui.editor.playground().machine() == nullptr) {
      fillRect(area, colour::canvas);
      emptyState(area, icon::gamepad, "Nobody to play yet",
                 "Pick a template in the graph, or drag a clip\ninto it. Then play here with the arrow keys.");
      return;
    }
    drawTools(ui);
    // A low, wide panel has its words beside the scene, and its strip in the header.
    if (area.w > 2 * area.h && area.w > px(520)) {
      const float title = px(96);
      drawRecordingStrip(ui, {area.x + title, top, area.w - title - toolsWidth() - px(8), area.y - top});
      RectF beside = cutRight(area, std::min(area.w * 0.4F, px(300)));
      drawKeyLegend(ui, beside);
      drawExplanation(ui, beside);
    } else {
      drawRecordingStrip(ui, cutBottom(area, px(36)));
      drawKeyLegend(ui, area);
      drawExplanation(ui, cutBottom(area, std::min(px(area.w > px(600) ? 52 : 68), area.h / 3)));
    }
    const ClipScope within(area);
    drawScene(ui, area);
    drawStatus(ui, area);
  }

 private:
  static float toolsWidth() { return px(108) + (3 * (controlHeight() + px(2))); }

  void drawTools(Ui& ui) {
    alignRight(toolsWidth());
    sceneControls(ui);
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::fit, "Show the whole scene", whole_ ? ButtonStyle::On : ButtonStyle::Quiet)) whole_ = !whole_;
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::undo, "Start again")) {
      ui.post([](Editor& e) {
        e.playground().restart();
        e.playback().playing = true;
      });
    }
  }

  Camera aim(const SceneRules& rules, const Figure& main, RectF view) const {
    if (whole_) return Camera::filling(rules.field, inset(view, px(4)));
    const float zoom = crispZoom(std::max(1.0F, usualZoom(rules, view) + zoomSteps_), main.scale);
    const PointF focus = toFloat(rounded(main.at * zoom)) - PointF{0, rules.characterHeight * zoom / 2};
    return {zoom, toFloat(rounded({followAlong(focus.x, rules.field.w * zoom, view.x, view.w),
                                   followAlong(focus.y, rules.field.h * zoom, view.y, view.h)}))};
  }

  void drawScene(Ui& ui, RectF view) {
    const SceneKind kind = ui.editor.project().scene.kind;
    const SceneRules& rules = rulesOf(kind);
    std::vector<Figure> figures = ui.editor.playground().figures();
    const Camera camera = aim(rules, figures[0], view);
    const auto placed = [&](const Figure& figure) {
      return Camera{camera.zoom * figure.scale, toFloat(rounded(camera.toView(figure.at)))};
    };
    drawScenery(kind, camera, view);
    addLandmark("playground", "scene", view);
    addLandmark("playground", "position", around(placed(figures[0]).origin, 0));
    addLandmark("playground", "character", placed(figures[0]).toView(figures[0].pose.dest));

    std::vector<Figure> backToFront = figures;
    if (kind == SceneKind::TopDown) std::ranges::stable_sort(backToFront, {}, [](const Figure& f) { return f.at.y; });
    if (kind == SceneKind::Platformer) std::ranges::reverse(backToFront);
    if (const Dummy* dummy = ui.editor.playground().dummy()) drawDummy(*dummy, camera);
    for (const Figure& figure : backToFront) {
      drawCharacter(ui.painter(ui.editor.document().baked(), figure.skin), figure.pose, figure.time, placed(figure));
    }
    if (ui.editor.preferences.showsMarks) drawPoseMarks(figures[0].pose, placed(figures[0]), {}, false);
    if (!ui.editor.playground().rehearsal()) listEvents(ui.editor.playground(), inset(view, px(8)));
    if (figures.size() > 1 && !whole_ && kind != SceneKind::Platformer) drawMap(rules.field, figures, camera, view);

    if (hitArea("scene", view) && !whole_)
      zoomSteps_ = std::clamp(zoomSteps_ + ImGui::GetIO().MouseWheel, 1 - usualZoom(rules, view), 16.0F);
    if (!ImGui::IsItemActivated()) return;
    ui.post([at = camera.toPicture(mouse())](Editor& e) {
      e.playground().rehearse(TransitionId::None);
      e.playground().controls().click(at);
      e.playback().playing = true;
    });
  }

  static void drawStatus(Ui& ui, RectF view) {
    const Playground& playground = ui.editor.playground();
    const auto nameOf = [&](flipbook::StateId state) {
      return ui.editor.document().baked().descriptor.machine.states[static_cast<std::size_t>(state)].name;
    };
    if (const Rehearsal* rehearsal = playground.rehearsal()) {
      std::string text = "Rehearsing " + nameOf(rehearsal->from());
      if (rehearsal->to() != rehearsal->from()) text += " to " + nameOf(rehearsal->to());
      drawCaption(view, text, colour::accent);
      return;
    }
    const flipbook::LargeMachine& machine = *playground.machine();
    std::string text = nameOf(machine.state());
    addLandmark("playing", text, view);
    if (!ui.editor.playback().playing) text += fmt::format(" · frame {}", machine.player().frame() + 1);
    if (const auto rewoundTo = playground.rewoundTo()) {
      const auto steps = static_cast<double>(std::ssize(playground.recording().moments()) - 1 - *rewoundTo);
      text += fmt::format(" · {:.2f} s ago", steps / stepsInSecond);
    } else if (!ui.editor.playback().playing) {
      text += " · paused";
    }
    drawCaption(view, text, colour::text);
    const std::string ignored = explainIgnoredPress(ui.editor.project(), ui.editor.liveMachine());
    if (!ignored.empty()) drawCaption(view, ignored, colour::warning);
  }

  bool whole_ = false;
  float zoomSteps_ = 0;  ///< What the wheel has added to the usual zoom.
};

}  // namespace

std::unique_ptr<Panel> makePlaygroundPanel() { return std::make_unique<PlaygroundPanel>(); }

}  // namespace fb
