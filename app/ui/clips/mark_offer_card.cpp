#include "ui/clips/mark_offer_card.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/actions/proposal_actions.hpp"
#include "edits/directions.hpp"
#include "ui/clips/offer_card.hpp"

namespace fb {
namespace {

/// With less than this left above it, the card has two columns.
constexpr float leastRoomForClips = 170;

struct PurposeWords {
  const char *title, *shortTitle, *meaning;
};
constexpr std::array purposeWords{
    PurposeWords{"Hurt boxes", "Hurt", "Where the character can be hit"},
    PurposeWords{"Hit boxes", "Hit", "Where an attack hits, and a strike event as it begins to"},
    PurposeWords{"Footsteps", "Steps", "A step event as each foot lands"},
    PurposeWords{"Pivot at the feet", "Pivot", "The character then stands on the ground, and turns on the spot"}};

/// Returns the names of the clips that would get marks of each purpose.
std::map<MarkPurpose, std::vector<std::string>> clipsOnOffer(const Editor& editor) {
  constexpr std::size_t mostNames = 8;
  std::map<MarkPurpose, std::vector<std::string>> names;
  MarkNeed last{};
  for (const LikelyMark& mark : editor.session().markOffer.marks()) {
    std::vector<std::string>& listed = names[mark.need.second];
    if (std::exchange(last, mark.need) == mark.need || listed.size() > mostNames) continue;
    const Clip* clip = editor.project().findClip(mark.need.first);
    if (clip && std::ranges::count(listed, listedName(*clip)) == 0)
      listed.push_back(listed.size() < mostNames ? listedName(*clip) : "…");
  }
  return names;
}

}  // namespace

void drawMarkOffer(Ui& ui, RectF& area) {
  if (!showsMarkOffer(ui.editor)) return;
  const auto clips = clipsOnOffer(ui.editor);
  const auto heightWith = [](std::size_t rows) { return (static_cast<float>(2 + rows) * controlHeight()) + px(28); };
  const bool isCompact = area.h - heightWith(clips.size()) < px(leastRoomForClips);
  RectF card = inset(cutBottom(area, heightWith(isCompact ? (clips.size() + 1) / 2 : clips.size())), px(6));
  addLandmark("offer", "marks", card);
  const RectF title = beginOfferCard(ui, card, "marks.decline");
  drawText(inset(title, px(3)), "Proposed", colour::accent, Align::Left, Host::Font::Bold);
  RectF row;
  for (const auto& [purpose, names] : clips) {
    const PurposeWords& words = purposeWords[std::to_underlying(purpose)];
    if (row.w < 1) row = cutTop(card, controlHeight());
    moveTo(topLeft(cutLeft(row, isCompact ? card.w / 2 : card.w)));
    if (checkbox(isCompact ? words.shortTitle : words.title, ui.editor.session().markOffer.isTicked(purpose)))
      ui.post([toggled = purpose](Editor& e) { e.session().markOffer.toggle(toggled); });
    tooltip(fmt::format("{}, in {}", words.meaning, fmt::join(names, ", ")));
  }
  moveTo(topLeft(cutBottom(card, controlHeight())));
  ui.commandButton("marks.take", "Add them (Enter)", ButtonStyle::Primary, card.w);
}

}  // namespace fb
