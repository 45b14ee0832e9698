// What the inspector offers for a mark beyond its own clip: copying it, and renaming it everywhere.
#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/mark_naming.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

void renameEverywhereField(Ui& ui, const Mark& mark) {
  const auto clips = std::ranges::count_if(ui.editor.project().clips,
                                           [&](const Shared<Clip>& clip) { return hasMark(clip->motion, mark); });
  const bool opens = ui.editor.view().typing == Typing::MarkNameEverywhere;
  const TextOutcome name = textField({.id = "name everywhere", .takeFocus = opens}, mark.name);
  paragraph(fmt::format("It is in {}.", counted(clips, "clip")));
  if (opens) {
    ImGui::SetScrollHereY(1);
    ui.post([](Editor& e) { e.view().typing = Typing::Nothing; });
  }
  if (name.ended) ui.post([mark, text = name.text](Editor& e) { setMarkNameEverywhere(e, mark, text); });
}

}  // namespace

void inspectMarkSharing(Ui& ui, const Mark& mark) {
  const IdScope scope(std::hash<std::string>()(mark.name));
  const float width = sharedWidth(2);
  ui.commandButton("frames.copy", fmt::format("{}  Copy", icon::copy), ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("frames.paste", "Paste", ButtonStyle::Plain, width);
  section("Rename everywhere");
  renameEverywhereField(ui, mark);
}

}  // namespace fb
