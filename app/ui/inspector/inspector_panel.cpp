#include "ui/inspector/inspector_panel.hpp"

#include "editor/actions/frame_actions.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

void turnInspectorTo(Editor& editor, Selection::Focus focus) {
  editor.selection.focus = focus;
  if (focus == Selection::Focus::Clip) editor.selection.frames.clear();
  if (focus == Selection::Focus::Frames && editor.selection.frames.empty() && editor.playback.hasClip()) {
    clickFrame(editor, editor.playback.frame(), false, false);
  }
}

class InspectorPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    static constexpr std::array pages{"Sheet", "Clip", "Frame"};
    const Editor& editor = ui.editor;
    const Selection::Focus focus =
        editor.selection.focus == Selection::Focus::Graph ? Selection::Focus::Sheet : editor.selection.focus;
    const RectF header = inset(cutTop(area, px(38)), px(6));
    moveTo(topLeft(header));
    ImGui::BeginDisabled(!editor.clip());
    if (const auto page = segments(pages, std::min(static_cast<int>(focus), 2), header.w)) {
      ui.post([page](Editor& e) { turnInspectorTo(e, static_cast<Selection::Focus>(*page)); });
    }
    ImGui::EndDisabled();

    beginScrolling("page", area, px(12, 4));
    if (focus == Selection::Focus::Sheet) {
      const IdScope scope(editor.selection.sheet);
      if (editor.sheet()) inspectSheet(ui, *editor.sheet());
    } else {
      const IdScope scope(editor.selection.clip);
      if (focus == Selection::Focus::Mark)
        inspectMark(ui, *editor.selection.mark);
      else
        (focus == Selection::Focus::Clip ? inspectClip : inspectFrames)(ui, *editor.clip());
    }
    ImGui::EndChild();
  }
};

}  // namespace

std::optional<PointF> pairProperty(const char* name, std::string_view first, std::string_view second, PointF value,
                                   double least, int decimals) {
  property(name);
  const float width = sharedWidth(2);
  const auto field = [&](std::string_view prefix, float shown) {
    const std::string id = std::string(name) + ' ' + std::string(prefix);
    return numberField(
        {.id = id.c_str(), .prefix = prefix, .width = width, .least = least, .most = 65536, .decimals = decimals},
        shown);
  };
  const auto x = field(first, value.x);
  ImGui::SameLine();
  const auto y = field(second, value.y);
  if (!x && !y) return {};
  return PointF{static_cast<float>(x.value_or(value.x)), static_cast<float>(y.value_or(value.y))};
}

std::unique_ptr<Panel> makeInspectorPanel() { return std::make_unique<InspectorPanel>(); }

}  // namespace fb
