#include <fmt/format.h>

#include "ui/dialogs/dialog_parts.hpp"
#include "ui/dialogs/game_dialog.hpp"

namespace fb {
namespace {

void drawWhatWasWritten(const GameExportReport& report) {
  const GameExport& plan = report.plan;
  std::string written =
      fmt::format("Wrote {} in “{}”", plan.shortPath(plan.target.file), utf8(plan.game.root.filename()));
  if (report.choices.addsRuntime && plan.runtime.canBeWritten())
    written += fmt::format(", and the runtime in {}", plan.shortPath(plan.game.runtime));
  iconParagraph(icon::check, written + '.', colour::text);
  if (!plan.hasRuntimeAfter(report.choices)) iconParagraph(icon::warning, plan.runtimeNote(), colour::warning);
  for (const std::string& note : report.notes) iconParagraph(icon::warning, note, colour::warning);
  if (plan.hasSceneAfter(report.choices)) {
    iconParagraph(icon::play,
                  fmt::format("In Godot, open {} and press F6.{}", plan.shortPath(plan.scene.file),
                              plan.scene.keys.empty() ? "" : fmt::format(" {}.", plan.scene.keys)),
                  colour::accent);
  }
}

void drawCode(std::string_view code, RectF area) {
  fillRect(area, colour::canvas, px(6));
  addLandmark("game", "lines", area);
  moveTo(topLeft(inset(area, px(8))));
  ImGui::BeginChild("code", {area.w - px(12), area.h - px(12)}, {}, ImGuiWindowFlags_HorizontalScrollbar);
  host().needGlyphs(code);
  ImGui::TextUnformatted(code.data(), code.data() + code.size());
  ImGui::EndChild();
}

}  // namespace

void GameLinesDialog::draw(Ui& ui, const GameExportReport& report, RectF area) {
  const std::vector<GameLines>& all = report.plan.lines;
  RectF title = cutTop(area, px(30));
  if (all.size() > 1) {
    std::vector<const char*> titles(all.size());
    std::ranges::transform(all, titles.begin(), [](const GameLines& each) { return each.title.c_str(); });
    moveTo(topLeft(cutRight(title, px(260))));
    if (const auto chosen = segments(titles, shown_, px(260))) {
      shown_ = *chosen;
      isCopied_ = false;
    }
  }
  drawText(title, fmt::format("Exported for {}", wordsOf(report.plan.game.engine).title), colour::text, Align::Left,
           Host::Font::Bold);
  const GameLines& lines = all[shown_];

  RectF buttons = cutBottom(area, controlHeight());
  cutBottom(area, px(12));
  beginScrolling("written", cutTop(area, std::min(textHeight_, area.h / 2)), px(0, 6));
  drawWhatWasWritten(report);
  iconParagraph(icon::edited, lines.where, colour::text);
  if (const float needed = ImGui::GetCursorPosY() + px(4); std::exchange(textHeight_, needed) != needed)
    ui.requestRedraw();
  ImGui::EndChild();
  {
    const IdScope scope(shown_);
    drawCode(lines.code, area);
  }

  moveTo(topLeft(cutRight(buttons, px(196))));
  if (button(isCopied_ ? fmt::format("{}  Copied", icon::check) : fmt::format("{}  Copy", icon::copy),
             ButtonStyle::Plain, px(100))) {
    ui.post([code = lines.code](Editor& e) { e.clipboard.write(code); });
    isCopied_ = true;
  }
  ImGui::SameLine();
  if (button("Done", ButtonStyle::Primary, px(90)) || pressedEnter(ui)) closeDialog(ui);
  drawText(buttons,
           fmt::format("{} exports there again, and the running game picks it up.", shortcutName(ctrl(key('E')))),
           colour::dim);
}

}  // namespace fb
