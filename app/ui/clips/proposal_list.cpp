#include "ui/clips/proposal_list.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/proposal_actions.hpp"
#include "ui/clips/caption_picture.hpp"
#include "ui/clips/offer_card.hpp"

namespace fb {
namespace {

void drawProposedClip(Ui& ui, const Proposal& proposal, int index) {
  const IdScope scope(index);
  RectF row{freeArea().x, freeArea().y, freeWidth(), px(40)};
  const bool hovered = hitArea("proposed", row);
  addLandmark("proposed", index, row);
  if (ImGui::IsItemClicked(0)) ui.post([index](Editor& e) { showProposedClip(e, index); });
  if (hovered || index == proposal.shown) fillRect(row, colour::popup, px(6));
  const flipbook::Clip& clip = proposal.baked.descriptor.clips[index];
  ui.painter(proposal.baked)
      .drawThumbnail(static_cast<flipbook::ClipId>(index), ui.editor.playback().clock(),
                     inset(cutLeft(row, row.h), px(2)));
  row = inset(row, px(3));
  RectF name = cutTop(row, px(18));
  if (!drawCaptionIn(ui, proposal.project.clips[index]->motion.frames, name)) {
    const bool isGuess = std::ranges::count(proposal.guessed, proposal.project.clips[index]->id) > 0;
    drawText(name, isGuess ? clip.name + "?" : clip.name);
  }
  drawText(row, counted(clip.frames.size(), "frame"), colour::dim, Align::Left, Host::Font::Small);
}

/// Chooses between the sheet's known layout, if it has one, its rows and its columns.
void drawProposalKinds(Ui& ui, const Proposal& proposal, RectF& area) {
  std::vector<const char*> names{"Rows", "Columns"};
  const int firstLines = proposal.layout.empty() ? 0 : 1;
  if (firstLines > 0) {
    names.insert(names.begin(), proposal.shortLayout.c_str());
    drawText(inset(cutTop(area, px(22)), px(3)), proposal.layout, colour::dim, Align::Left, Host::Font::Small);
  }
  moveTo(topLeft(cutTop(area, controlHeight() + px(4))));
  const auto chosen = segments(names, proposal.usesLayout ? 0 : firstLines + static_cast<int>(proposal.lines), area.w);
  if (!chosen) return;
  const auto lines = *chosen < firstLines ? std::nullopt : std::optional(static_cast<Lines>(*chosen - firstLines));
  ui.post([lines](Editor& e) { e.session().proposals.chooseLines(e.document(), lines); });
}

}  // namespace

void drawProposal(Ui& ui, const Proposal& proposal, RectF area) {
  const auto count = static_cast<int>(proposal.baked.clips.size());
  area = inset(area, px(6));
  RectF title = beginOfferCard(ui, area, "proposal.decline");
  drawText(inset(title, px(3)), "Proposed", colour::accent, Align::Left, Host::Font::Bold);
  if (ui.editor.sheet()->grid) drawProposalKinds(ui, proposal, area);
  if (count > 2 && !proposal.usesLayout && ui.editor.sheet()->grid) {
    moveTo(topLeft(cutBottom(area, controlHeight())));
    ui.commandButton("clip.directions", "They are directions…", ButtonStyle::Quiet, area.w);
    cutBottom(area, px(4));
  }
  moveTo(topLeft(cutBottom(area, controlHeight())));
  ui.commandButton("proposal.take",
                   fmt::format("Take {} (Enter)", counted(count + proposal.clipsOfOtherSheets, "clip")),
                   ButtonStyle::Primary, area.w);
  if (proposal.clipsOfOtherSheets > 0) {
    drawText(inset(cutBottom(area, px(22)), px(3)),
             fmt::format("and {} from other sheets", proposal.clipsOfOtherSheets), colour::dim, Align::Left,
             Host::Font::Small);
  }
  cutBottom(area, px(6));

  beginScrolling("proposed", area, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
  ImGuiListClipper clipper;
  clipper.Begin(count, px(40));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) drawProposedClip(ui, proposal, i);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace fb
