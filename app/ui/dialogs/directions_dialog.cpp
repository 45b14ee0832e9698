#include "ui/dialogs/directions_dialog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "editor/actions/direction_actions.hpp"
#include "editor/words/facing_words.hpp"
#include "edits/directions.hpp"
#include "ui/dialogs/dialog_parts.hpp"

namespace fb {
namespace {

std::string describeOutcome(std::size_t lines, const std::vector<Facing>& facings) {
  std::vector<std::string> mirroredDirections;
  for (const Facing facing : facings) {
    const Facing opposite = mirrored(facing);
    if (std::ranges::find(facings, opposite) == facings.end())
      mirroredDirections.push_back(lowerAscii(facingTitles[std::to_underlying(opposite)]));
  }
  const std::size_t leftOver = countLeftoverLines(lines, facings.size());
  if (leftOver == lines) return "This makes one plain clip.";
  std::string text = fmt::format("This makes {} of directions",
                                 counted((lines - leftOver + facings.size() - 1) / facings.size(), "set"));
  if (!mirroredDirections.empty()) text += fmt::format(", with {} mirrored", fmt::join(mirroredDirections, ", "));
  if (leftOver > 0) text += fmt::format(", and {} of the rest", counted(leftOver, "plain clip"));
  return text + '.';
}

}  // namespace

void DirectionsDialog::draw(Ui& ui, const DirectionsRequest& request, RectF area) {
  static constexpr std::array lineNames{"Rows", "Columns"};
  RectF title = cutTop(area, controlHeight());
  moveTo(topLeft(cutRight(title, px(160))));
  if (const auto chosen = segments(lineNames, static_cast<int>(lines_), px(160))) {
    lines_ = static_cast<Lines>(*chosen);
    facings_.clear();
  }
  drawText(title, lines_ == Lines::Rows ? "Which way does each row face?" : "Which way does each column face?",
           colour::text, Align::Left, Host::Font::Bold);
  const auto lines = linesOf(request.cells, lines_);
  if (facings_.empty()) facings_ = likelyFacings(lines, ui.editor.preferences.facings);
  cutTop(area, px(10));
  drawCommonOrders(cutTop(area, controlHeight() + px(12)));

  RectF buttons = cutBottom(area, controlHeight());
  cutBottom(area, px(14));
  const std::size_t shown = std::min(lines.size(), facings_.size());
  const float width = std::min(px(170), area.w / shown);
  cutLeft(area, (area.w - (width * shown)) / 2);
  for (std::size_t i = 0; i < shown; ++i) drawLine(ui, lines[i], i, inset(cutLeft(area, width), px(3)));

  moveTo(topLeft(cutRight(buttons, px(196))));
  if (button("Cancel", ButtonStyle::Plain, px(80))) closeDialog(ui);
  ImGui::SameLine();
  if (button("Make clips", ButtonStyle::Primary, px(110)) || pressedEnter(ui)) {
    closeDialog(ui, [lines, facings = facings_](Editor& e) { makeDirectionSets(e, lines, facings); });
  }
  drawText(buttons, describeOutcome(lines.size(), facings_), colour::dim);
  ui.requestRedraw();
}

void DirectionsDialog::drawCommonOrders(RectF area) {
  moveTo(topLeft(area));
  for (const std::vector<Facing>& order : commonFacingOrders()) {
    std::string arrows;
    for (const Facing facing : order) arrows += facingArrows[std::to_underlying(facing)];
    if (button(arrows, order == facings_ ? ButtonStyle::On : ButtonStyle::Plain)) facings_ = order;
    tooltip(fmt::format("{} to a set, in this order", counted(order.size(), lines_ == Lines::Rows ? "row" : "column")));
    ImGui::SameLine();
  }
}

void DirectionsDialog::drawLine(Ui& ui, const std::vector<CellRef>& cells, std::size_t index, RectF card) {
  const IdScope scope(index);
  moveTo(topLeft(cutBottom(card, controlHeight())));
  if (const auto chosen = choice("facing", facingTitles, std::to_underlying(facings_[index]), card.w)) {
    // No two lines may face the same way, so swap with the line that has this facing.
    std::ranges::replace(facings_, static_cast<Facing>(*chosen), Facing(facings_[index]));
    facings_[index] = static_cast<Facing>(*chosen);
  }
  addItemLandmark("facing", std::to_string(index));
  cutBottom(card, px(6));
  fillRect(card, colour::canvas, px(6));
  const CellRef cell = cells[(ui.editor.playback().clock() / (2 * defaultFrameTime)) % cells.size()];
  drawBitmapFitted(ui.editor.document().pixelsOf(cell.sheet), cellRect(ui.editor.project(), cell).value_or(Rect{}),
                   inset(card, px(6)));
  drawBadge(topLeft(inset(card, px(5))), facingArrows[std::to_underlying(facings_[index])], colour::accent,
            colour::onAccent);
}

}  // namespace fb
