#include "editor/session/proposal.hpp"

#include "edits/layer_edits.hpp"

namespace fb {

std::optional<Proposal> propose(const Document& document, SheetId sheet, std::optional<Lines> lines) {
  const Project& project = document.project();
  const BitmapRef pixels = document.pixelsOf(sheet);
  const auto usesSheet = [&](const Shared<Clip>& clip) {
    return std::ranges::any_of(clip->motion.frames, [&](const Frame& frame) { return frame.cell.sheet == sheet; });
  };
  if (!pixels || !project.findSheet(sheet) || std::ranges::any_of(project.clips, usesSheet)) return {};

  Proposal proposal{
      sheet, lines ? *lines : likelyLines(*project.findSheet(sheet), *pixels), {.sheets = project.sheets}};
  if (addRowClips(proposal.project, sheet, *pixels, proposal.lines).empty()) return {};
  proposal.project.stack = withWornPartsOnly(*project.stack);
  proposal.baked = bake(proposal.project);
  return proposal;
}

void Proposals::update(const Document& document, SheetId sheet) {
  current_ = wasDeclined(sheet) ? std::nullopt : propose(document, sheet, lines_);
}

void Proposals::chooseLines(const Document& document, std::optional<Lines> lines) {
  lines_ = lines;
  if (current_) update(document, current_->sheet);
}

void Proposals::show(int index) {
  if (!current_) return;
  const auto count = static_cast<int>(current_->baked.clips.size());
  current_->shown = (index + count) % count;
}

void Proposals::decline() {
  if (current_) declined_.insert(current_->sheet);
  current_.reset();
}

}  // namespace fb
