#include "ui/inspector/slicing_cards.hpp"

#include <fmt/format.h>

#include "editor/actions/slicing_actions.hpp"
#include "editor/geometry/ink_cache.hpp"

namespace fb {
namespace {

/// Returns the slicing's first few cells with ink. They play in its thumbnail, where a wrong slicing visibly jumps.
std::vector<Rect> firstCells(const Slicing& slicing, const BitmapRef& pixels) {
  constexpr std::size_t enough = 6;
  constexpr int maxTried = 200;
  if (!slicing.grid)
    return {slicing.islands.begin(), slicing.islands.begin() + std::min(enough, slicing.islands.size())};
  std::vector<Rect> cells;
  const int columns = slicing.grid->columns(pixels->size());
  const int count = std::min(maxTried, columns * slicing.grid->rows(pixels->size()));
  for (int i = 0; i < count && cells.size() < enough; ++i) {
    const Rect cell = slicing.grid->rect(i % columns, i / columns);
    if (!isEmpty(cachedInkBounds(pixels, cell))) cells.push_back(cell);
  }
  return cells;
}

std::string describeCells(const Slicing& slicing) {
  if (slicing.grid) return fmt::format("{}×{}", slicing.grid->cell.w, slicing.grid->cell.h);
  const auto sizeOf = [](Rect rect) { return Size{rect.w, rect.h}; };
  const bool equal = slicing.islands.size() > 1 &&
                     std::ranges::adjacent_find(slicing.islands, std::not_equal_to(), sizeOf) == slicing.islands.end();
  return fmt::format("{} {}", slicing.islands.size(), equal ? "equal" : "free");
}

/// No two cards read the same.
std::string cardName(std::span<const Slicing> slicings, int rank) {
  const std::string name = describeCells(slicings[rank]);
  const auto earlier = std::ranges::count(slicings.first(rank), name, describeCells);
  return earlier == 0 ? name : fmt::format("{} ({})", name, earlier + 1);
}

void slicingCard(Ui& ui, const Sheet& sheet, std::span<const Slicing> slicings, int rank, float width) {
  const Slicing& slicing = slicings[rank];
  const IdScope scope(rank);
  if (ImGui::InvisibleButton("slicing", {width, px(84)})) ui.post([slicing](Editor& e) { useSlicing(e, slicing); });
  RectF card = itemRect();
  addLandmark("slicing", rank, card);
  tooltip(rank == 0 ? "The likeliest way to slice this sheet" : "Another way to slice this sheet");
  const bool applied = isApplied(sheet, slicing);
  fillRect(card, ImGui::IsItemHovered() ? colour::control : colour::canvas, px(6));
  if (applied) strokeRect(card, colour::accent, px(2), px(6));
  card = inset(card, px(4));
  drawText(cutBottom(card, px(17)), cardName(slicings, rank), applied ? colour::accent : colour::dim, Align::Centre,
           Host::Font::Small);
  const BitmapRef pixels = ui.editor.document().pixelsOf(sheet.id);
  const std::vector<Rect> cells = firstCells(slicing, pixels);
  if (cells.empty()) return;
  const Rect cell = cells[(ui.editor.playback().clock() / (2 * defaultFrameTime)) % cells.size()];
  const RectF shown = Camera::fitting(toFloat(cell), card).toView(toFloat(cell));
  fillRect(shown, colour::popup);
  drawBitmap(pixels, cell, shown);
}

}  // namespace

void slicingCards(Ui& ui, const Sheet& sheet) {
  const auto found = ui.editor.session().detections.find(sheet.id);
  if (found == ui.editor.session().detections.end()) {
    ui.commandButton("sheet.detect", fmt::format("{}  Detect the cells", icon::magic), ButtonStyle::Plain, freeWidth());
    return;
  }
  const Detection& detection = found->second;
  const float width = sharedWidth(3);
  for (int rank = 0; std::cmp_less(rank, detection.slicings.size()); ++rank) {
    if (rank > 0) ImGui::SameLine();
    slicingCard(ui, sheet, detection.slicings, rank, width);
  }
  if (!detection.sure && !sheet.cutByHand)
    paragraph("Not sure how to slice this one. Pick the slicing that plays steadily.", colour::warning);
}

}  // namespace fb
