#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/bars/bars.hpp"

namespace fb {

namespace {

void drawWarningCount(Ui& ui, RectF& area) {
  const std::size_t count = ui.editor.session().warnings().size();
  if (count == 0) return;
  const std::string text = fmt::format("{} {}", icon::warning, counted(count, "warning"));
  const RectF box = cutLeft(area, textWidth(text, Host::Font::Small) + px(16));
  cutLeft(area, px(16));
  if (hitArea("warnings", box) || ui.editor.view().showsWarnings) fillRect(inset(box, px(2)), colour::control, px(4));
  addItemLandmark("status", "warnings");
  tooltip("Show the warnings", "F7");
  if (ImGui::IsItemClicked(0)) ui.run("check.show");
  drawText(box, text, colour::warning, Align::Centre, Host::Font::Small);
}

void drawNotice(Ui& ui, const Notice& notice, RectF area) {
  const std::string text = fmt::format("{}  {}", notice.isProblem ? icon::warning : icon::check, notice.text);
  const float offerWidth = notice.offer ? textWidth(notice.offer->label, Host::Font::Small) + px(16) : 0;
  drawText(cutLeft(area, std::min(area.w - offerWidth, textWidth(text, Host::Font::Small) + px(10))), text,
           notice.isProblem ? colour::warning : colour::accent, Align::Left, Host::Font::Small);
  if (!notice.offer) return;
  const RectF box = cutLeft(area, offerWidth);
  fillRect(inset(box, px(2)), hitArea("offer", box) ? colour::accentWash : colour::control, px(4));
  addItemLandmark("button", notice.offer->label);
  drawText(box, notice.offer->label, colour::text, Align::Centre, Host::Font::Small);
  if (!ImGui::IsItemClicked(0)) return;
  ui.post([action = notice.offer->action](Editor& e) {
    e.notice.reset();
    action(e);
  });
}

const char* savingState(const Document& document) {
  if (document.fileState() == FileState::Gone) return "file is gone";
  if (document.hasEdits()) return "unsaved changes";
  if (document.fileState() == FileState::Changed) return "changed on disk";
  return document.file().empty() ? "not saved yet" : "saved";
}

}  // namespace

void drawStatusBar(Ui& ui, RectF area) {
  const Editor& editor = ui.editor;
  const auto write = [](RectF box, std::string_view text, ImU32 ink, Align align) {
    drawText(box, text, ink, align, Host::Font::Small);
  };
  cutLeft(area, px(12));
  cutRight(area, px(12));
  if (editor.hasProject()) {
    const Document& document = editor.document();
    const std::string name = document.file().empty() ? document.name() : utf8(document.file().filename());
    const ImU32 ink = document.unsaved() ? colour::warning : colour::dim;
    const std::string state = fmt::format(" · {}", savingState(document));
    write(cutRight(area, textWidth(state, Host::Font::Small)), state, ink, Align::Right);
    write(cutRight(area, std::min(area.w / 4, textWidth(name, Host::Font::Small))), name, ink, Align::Right);
    cutRight(area, px(16));

    const std::string counts = fmt::format("{} · {}", counted(editor.sheet() ? cellCount(*editor.sheet()) : 0, "cell"),
                                           counted(editor.project().clips.size(), "clip"));
    write(cutLeft(area, textWidth(counts, Host::Font::Small) + px(24)), counts, colour::dim, Align::Left);
    drawWarningCount(ui, area);
  }
  if (editor.notice) drawNotice(ui, *editor.notice, area);
}

}  // namespace fb
