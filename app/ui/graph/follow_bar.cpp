#include "ui/graph/follow_bar.hpp"

#include <fmt/format.h>

#include "editor/file_actions/follow_actions.hpp"

namespace fb {
namespace {

/// Draws the bar's text, and leaves the cursor where its buttons go: beside the text if there is room, else below.
void beginFollowBar(RectF& area, const char* symbol, ImU32 tint, const std::string& text, float buttonsWidth) {
  const float margin = px(12), line = controlHeight(), symbolWidth = px(22);
  const bool fitsOneLine = symbolWidth + textWidth(text) + buttonsWidth + (3 * margin) <= area.w;
  RectF bar = cutTop(area, (fitsOneLine ? line : 2 * line) + px(12));
  addLandmark("graph", "follow bar", bar);
  fillRect(bar, faded(tint, 0.14F));
  bar = {bar.x + margin, bar.y + px(5), bar.w - (2 * margin), bar.h - px(11)};
  RectF first = cutTop(bar, line);
  drawText(cutLeft(first, symbolWidth), symbol, tint);
  moveTo(fitsOneLine ? topLeft(cutRight(first, buttonsWidth)) : PointF{first.x, bar.y});
  drawText(first, text);
}

void drawFollowedBar(Ui& ui, RectF& area) {
  constexpr std::string_view copy = "Make my own copy";
  const Leader& leader = ui.editor.document().leader();
  const bool isLost = leader.error && leader.files.front() == ui.editor.project().machineFrom;
  const std::string_view first = isLost ? "Follow another…" : "Open it";
  std::string text = fmt::format("These are the states of {}.", utf8(machineOwner(ui.editor).filename()));
  if (isLost) {
    text = fmt::format("{} {}.", utf8(leader.files.back().filename()),
                       leader.isCircle ? "is followed in a circle" : "cannot be read");
  }
  beginFollowBar(area, isLost ? icon::warning : icon::link, isLost ? colour::warning : colour::accent, text,
                 buttonWidth(first) + px(6) + buttonWidth(copy));
  ui.commandButton(isLost ? "states.follow" : "states.openFollowed", first);
  ImGui::SameLine(0, px(6));
  ui.commandButton("states.ownCopy", copy);
}

void drawOfferToFollow(Ui& ui, RectF& area, const Path& model) {
  constexpr std::string_view follow = "Follow its states", keep = "Keep the copy";
  beginFollowBar(area, icon::copy, colour::accent,
                 fmt::format("These states are a copy from {}.", utf8(model.filename())),
                 buttonWidth(follow) + px(6) + buttonWidth(keep));
  if (button(follow, ButtonStyle::Primary)) ui.post([model](Editor& e) { followProject(e, model); });
  tooltip("Each change of its states then reaches this character too");
  ImGui::SameLine(0, px(6));
  if (button(keep)) ui.post([](Editor& e) { e.view().madeLike.clear(); });
}

}  // namespace

void drawFollowBar(Ui& ui, RectF& area) {
  if (followsMachine(ui.editor))
    drawFollowedBar(ui, area);
  else if (!ui.editor.view().madeLike.empty() && !ui.editor.project().machine->states.empty())
    drawOfferToFollow(ui, area, ui.editor.view().madeLike);
}

}  // namespace fb
