#include "ui/inspector/inspector_panel.hpp"

#include <fmt/format.h>

#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

enum class InspectorPage : std::uint8_t { Sheet, Clip, Frame };

InspectorPage pageFor(const Selection& selection) {
  if (selection.is<FramesSelected>() || selection.is<MarkSelected>()) return InspectorPage::Frame;
  return selection.is<ClipSelected>() ? InspectorPage::Clip : InspectorPage::Sheet;
}

void turnInspectorTo(Editor& editor, InspectorPage page) {
  if (page == InspectorPage::Sheet)
    editor.session().select(SheetSelected{});
  else if (page == InspectorPage::Clip || !editor.playback().hasClip())
    editor.session().select(ClipSelected{editor.selection().clips()});
  else
    selectFrames(editor, activeFrames(editor));
}

void inspectWithinClip(Ui& ui, const Selection& selection) {
  if (selection.is<MarkSelected>()) {
    if (selection.hasSeveralClips()) {
      constexpr std::array shared{"name, place and size are", "name and place are", "name is"};
      paragraph(fmt::format("Its {} changed in all {} selected clips.",
                            shared[std::to_underlying(selection.mark()->kind)], selection.clips().size()),
                colour::accent);
    }
    inspectMark(ui, *selection.mark());
    inspectMarkSharing(ui, *selection.mark());
  } else if (selection.hasSeveralClips()) {
    inspectSeveralClips(ui);
  } else if (selection.is<ClipSelected>()) {
    inspectClip(ui, *ui.editor.clip());
  } else {
    inspectFrames(ui);
  }
}

class InspectorPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    static constexpr std::array pages{"Sheet", "Clip", "Frame"};
    const Editor& editor = ui.editor;
    const InspectorPage shown = pageFor(editor.selection());
    const RectF header = inset(cutTop(area, px(38)), px(6));
    moveTo(topLeft(header));
    ImGui::BeginDisabled(!editor.clip());
    if (const auto page = segments(pages, static_cast<int>(shown), header.w)) {
      ui.post([page](Editor& e) { turnInspectorTo(e, static_cast<InspectorPage>(*page)); });
    }
    ImGui::EndDisabled();

    beginScrolling("page", area, px(12, 2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 4));
    if (shown == InspectorPage::Sheet) {
      const IdScope scope(editor.selection().sheet);
      if (editor.sheet()) inspectSheet(ui, *editor.sheet());
    } else {
      const IdScope scope(editor.selection().clip);
      inspectWithinClip(ui, editor.selection());
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
  }
};

}  // namespace

std::unique_ptr<Panel> makeInspectorPanel() { return std::make_unique<InspectorPanel>(); }

}  // namespace fb
