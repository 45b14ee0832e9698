#include "ui/dialogs/revision_dialog.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/geometry/ink_cache.hpp"
#include "image/fingerprinting.hpp"
#include "ui/dialogs/dialog_parts.hpp"

namespace fb {
namespace {

std::string titleOf(const Revision& revision) {
  const auto lost = std::ranges::find(revision.moves, Change::Lost, &Move::change);
  const FreeCell* cell = lost == revision.moves.end() ? nullptr : findFreeCell(revision.before, lost->from);
  if (cell == nullptr || cell->file.empty() || findFreeCell(revision.after, lost->from) != nullptr)
    return "The clips have followed " + sheetName(revision.after);
  const std::string file = utf8(cell->file.filename());
  const std::size_t others = revision.count(Change::Lost) - 1;
  return others == 0 ? file + " is missing" : fmt::format("{} and {} more are missing", file, others);
}

std::pair<const char*, ImU32> changeBadge(const Move& move) {
  if (!move.to) return {"lost", colour::danger};
  if (move.change == Change::Guessed) return {move.by == Evidence::Place ? "guessed" : "changed", colour::warning};
  if (move.change == Change::Moved) return {"moved", colour::dim};
  return move.change == Change::None ? std::pair("same", colour::dim) : std::pair("redrawn", colour::warning);
}

/// Ranks a match by how likely it is to be wrong. The highest is listed first.
int reviewPriority(const Move& move) {
  if (move.change == Change::Moved) return 1;
  return move.change == Change::None ? 0 : 1 + std::to_underlying(move.change);
}

std::map<CellRef, std::string> firstUses(const Project& project) {
  std::map<CellRef, std::string> uses;
  for (const Shared<Clip>& clip : project.clips) {
    int number = 0;
    for (const Frame& frame : clip->motion.frames)
      uses.try_emplace(frame.cell, fmt::format("{} · {}", clip->name, ++number));
  }
  return uses;
}

bool pressedUndo(const Ui& ui) {
  return std::ranges::any_of(ui.frameInput.keys, [](const KeyChange& change) {
    return change.down && !change.repeat && Shortcut{change.key, change.modifiers} == ctrl(key('Z'));
  });
}

}  // namespace

void RevisionDialog::draw(Ui& ui, const RevisionReview& review, RectF area) {
  const RevisedArt& art = *review.art;
  listCards(art);
  const Revision& shown = art.sheets[cards_[chosen_].sheet].revision;
  const std::string name = sheetName(shown.after);
  addLandmark("dialog", "revision", area);
  drawText(cutTop(area, px(26)),
           art.sheets.size() == 1 ? titleOf(shown)
                                  : "The clips have followed " + counted(art.sheets.size(), "revised sheet"),
           colour::text, Align::Left, Host::Font::Bold);
  drawText(cutTop(area, px(22)),
           (art.sheets.size() == 1 ? "" : name + ": ") + summaryOf(shown) + ". Timing and frame data are kept.",
           colour::dim);
  cutTop(area, px(10));

  RectF buttons = cutBottom(area, controlHeight());
  cutBottom(area, px(14));
  drawCards(art, cutLeft(area, std::floor(area.w * 0.54F)));
  cutLeft(area, px(12));
  drawNewSheet(ui, art, area);

  moveTo(topLeft(cutRight(buttons, px(196))));
  if (button("Undo", ButtonStyle::Plain, px(80)) || pressedUndo(ui)) ui.post(undoRevision);
  tooltip("Leave every frame on its old cell", shortcutName(ctrl(key('Z'))));
  ImGui::SameLine();
  if (button("Accept", ButtonStyle::Primary, px(110)) || pressedEnter(ui)) closeDialog(ui);
  moveTo(topLeft(cutLeft(buttons, px(122))));
  if (button("Mark as lost", ButtonStyle::Plain, px(110))) correct(ui, std::nullopt);
  drawText(buttons, "To correct a match, choose it and click the right cell on the sheet.", colour::dim, Align::Left,
           Host::Font::Small);
}

void RevisionDialog::listCards(const RevisedArt& art) {
  std::vector<BitmapRef> pixels;
  std::ranges::transform(art.sheets, std::back_inserter(pixels), [](const auto& each) { return each.revision.pixels; });
  if (pixels == listedFor_) return;
  *this = {};
  listedFor_ = std::move(pixels);
  auto uses = firstUses(art.base);
  const auto doubt = [&](const Card& card) { return reviewPriority(art.sheets[card.sheet].revision.moves[card.move]); };
  for (std::size_t sheet = 0; sheet < art.sheets.size(); ++sheet) {
    const Revision& revision = art.sheets[sheet].revision;
    for (std::size_t move = 0; move < revision.moves.size(); ++move) {
      if (revision.moves[move].change != Change::None)
        cards_.push_back({sheet, move, uses[{revision.before.id, revision.moves[move].from}]});
    }
  }
  std::ranges::stable_sort(cards_, std::ranges::greater(), doubt);
}

void RevisionDialog::drawCards(const RevisedArt& art, RectF area) {
  beginScrolling("cards", area, {});
  const auto columns = static_cast<std::size_t>(std::max(1.0F, freeWidth() / px(150)));
  const PointF size{std::floor(freeWidth() / columns), px(104)};
  const PointF corner = point(ImGui::GetCursorScreenPos());
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const std::size_t row = i / columns;
    const RectF box{corner.x + ((i % columns) * size.x), corner.y + (row * size.y), size.x - px(6), size.y - px(6)};
    if (isEmpty(intersection(box, area)) && i + 1 < cards_.size()) continue;  // The last one sets the list's length.
    const IdScope scope(i);
    const bool hovered = hitArea("card", box);
    if (ImGui::IsItemActivated()) chosen_ = i;
    addLandmark("change", static_cast<int>(i), box);
    fillRect(box, i == chosen_ ? colour::accentWash : colour::popup, px(6));
    if (i == chosen_ || hovered) strokeRect(box, i == chosen_ ? colour::accent : colour::line, px(1), px(6));
    drawCard(art, cards_[i], inset(box, px(5)));
  }
  ImGui::EndChild();
}

void RevisionDialog::drawCard(const RevisedArt& art, Card& card, RectF box) {
  const auto& [revision, oldPixels] = art.sheets[card.sheet];
  const Move& move = revision.moves[card.move];
  RectF caption = cutBottom(box, px(20));
  const auto [badge, shade] = changeBadge(move);
  drawText(cutRight(caption, textWidth(badge, Host::Font::Small) + px(4)), badge, shade, Align::Right,
           Host::Font::Small);
  drawText(caption, card.title, colour::text, Align::Left, Host::Font::Small);

  const float width = std::floor((box.w - px(14)) / 2);
  const RectF left = cutLeft(box, width), right = cutRight(box, width);
  drawText(box, icon::once, colour::faint, Align::Centre, Host::Font::Small, 0.8F);
  fillRect(left, colour::canvas, px(4));
  fillRect(right, colour::canvas, px(4));

  // The old and the new drawing are cropped to their ink and shown at one zoom, so that they can be compared.
  const Fingerprint& print = revision.oldFingerprint(move);
  const Rect newInk = cachedInkBounds(revision.pixels, move.to ? *cellRect(revision.after, *move.to) : Rect{});
  const RectF largest = toFloat(Rect{0, 0, std::max({1, print.ink.w, newInk.w}), std::max({1, print.ink.h, newInk.h})});
  const float zoom = Camera::fitting(largest, inset(left, px(3))).zoom;
  const auto placed = [&](Rect ink, RectF within) {
    return Camera::fitting(toFloat(ink), within, zoom).toView(toFloat(ink));
  };
  if (const auto cell = cellRect(revision.before, move.from); cell && oldPixels) {
    drawBitmap(oldPixels, {cell->x + print.ink.x, cell->y + print.ink.y, print.ink.w, print.ink.h},
               placed(print.ink, left));
  } else if (!print.isBlank()) {
    if (!card.thumbnail) card.thumbnail = std::make_shared<const Bitmap>(thumbnailBitmap(print));
    drawBitmap(card.thumbnail, card.thumbnail->bounds(), placed(print.ink, left));
  }
  if (!isEmpty(newInk)) drawBitmap(revision.pixels, newInk, placed(newInk, right));
  if (!move.to) drawText(right, icon::warning, colour::danger, Align::Centre);
}

void RevisionDialog::drawNewSheet(Ui& ui, const RevisedArt& art, RectF area) {
  const Revision& revision = art.sheets[cards_[chosen_].sheet].revision;
  const Rect whole = revision.pixels->bounds();
  const ClipScope within(area);
  fillRect(area, colour::canvas, px(6));
  canvas_.update(ui, area, toFloat(whole), inset(area, px(8)), false);
  const auto onScreen = [&](Rect rect) { return canvas_.camera().toView(toFloat(rect)); };
  addLandmark("revision", "sheet", onScreen(whole));
  drawChequers(intersection(onScreen(whole), area));
  drawBitmap(revision.pixels, whole, onScreen(whole));
  if (const auto to = revision.moves[cards_[chosen_].move].to)
    strokeRect(onScreen(*cellRect(revision.after, *to)), colour::accent, px(2));

  const auto pointed = canvas_.hovered() ? cellAt(revision.after, floored(canvas_.pointer())) : std::nullopt;
  if (!pointed) return;
  strokeRect(onScreen(cellRect(revision.after, *pointed).value_or(Rect{})), colour::text);
  if (canvas_.clicked()) correct(ui, pointed);
}

void RevisionDialog::correct(Ui& ui, std::optional<CellKey> to) const {
  ui.post([sheet = cards_[chosen_].sheet, move = cards_[chosen_].move, to](Editor& e) {
    correctMatch(e, sheet, move, to);
  });
}

}  // namespace fb
