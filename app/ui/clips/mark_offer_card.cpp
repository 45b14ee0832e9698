#include "ui/clips/mark_offer_card.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/actions/proposal_actions.hpp"
#include "edits/directions.hpp"
#include "ui/clips/offer_card.hpp"

namespace fb {
namespace {

struct PurposeWords {
  const char *title, *meaning;
};
constexpr std::array purposeWords{
    PurposeWords{"Hurt boxes", "Where the character can be hit"},
    PurposeWords{"Hit boxes", "Where an attack hits, and a strike event as it begins to"},
    PurposeWords{"Footsteps", "A step event as each foot lands"},
    PurposeWords{"Pivot at the feet", "The character then stands on the ground, and turns on the spot"}};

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
  RectF card = inset(cutBottom(area, (static_cast<float>(2 + clips.size()) * controlHeight()) + px(28)), px(6));
  addLandmark("offer", "marks", card);
  const RectF title = beginOfferCard(ui, card, "marks.decline");
  drawText(inset(title, px(3)), "Proposed", colour::accent, Align::Left, Host::Font::Bold);
  for (const auto& [purpose, names] : clips) {
    const PurposeWords& words = purposeWords[std::to_underlying(purpose)];
    moveTo(topLeft(cutTop(card, controlHeight())));
    if (checkbox(words.title, ui.editor.session().markOffer.isTicked(purpose)))
      ui.post([toggled = purpose](Editor& e) { e.session().markOffer.toggle(toggled); });
    tooltip(fmt::format("{}, in {}", words.meaning, fmt::join(names, ", ")));
  }
  moveTo(topLeft(cutBottom(card, controlHeight())));
  ui.commandButton("marks.take", "Add them (Enter)", ButtonStyle::Primary, card.w);
}

}  // namespace fb
