#include "editor/session/proposal.hpp"

#include "edits/layer_edits.hpp"
#include "import/packs/known_layout.hpp"
#include "proposals/likely_names.hpp"

namespace fb {
namespace {

std::set<SheetId> sheetsWithClips(const Project& project) {
  std::set<SheetId> sheets;
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) sheets.insert(frame.cell.sheet);
  }
  return sheets;
}

/// Returns the clips that have no names of their own yet, which those of a known layout have.
std::vector<ClipId> addProposedClips(Project& project, const Sheet& sheet, const Bitmap& pixels,
                                     const std::optional<Lines>& lines) {
  if (const auto layout = lines ? std::nullopt : layoutOfSheet(sheet, pixels)) {
    addLayoutClips(project, sheet.id, *layout);
    return {};
  }
  return addRowClips(project, sheet.id, pixels, lines ? *lines : likelyLines(sheet, pixels));
}

/// The rows of one of several sheets keep its name in theirs, and a strip or loose frames are named by their files.
std::vector<ClipId> guessNamesOfLines(Project& project, const Document& document, const std::vector<ClipId>& clips) {
  if (project.sheets.size() > 1 || isLooseFrames(*project.sheets.front()) || clips.size() < 2) return {};
  return giveLikelyNames(project, document.pixels(), clips);
}

}  // namespace

std::optional<Proposal> propose(const Document& document, SheetId sheet, std::optional<Lines> lines) {
  const Project& project = document.project();
  const BitmapRef pixels = document.pixelsOf(sheet);
  const auto usesSheet = [&](const Shared<Clip>& clip) {
    return std::ranges::any_of(clip->motion.frames, [&](const Frame& frame) { return frame.cell.sheet == sheet; });
  };
  const Sheet* found = project.findSheet(sheet);
  if (!pixels || found == nullptr || std::ranges::any_of(project.clips, usesSheet)) return {};

  Proposal proposal{sheet, lines ? *lines : likelyLines(*found, *pixels), {.sheets = project.sheets}};
  if (const auto layout = layoutOfSheet(*found, *pixels)) {
    proposal.layout = layout->name;
    proposal.shortLayout = layout->shortName;
    proposal.usesLayout = !lines;
    if (proposal.usesLayout) addLayoutClips(proposal.project, sheet, *layout);
  }
  if (!proposal.usesLayout) {
    const std::vector<ClipId> clips = addRowClips(proposal.project, sheet, *pixels, proposal.lines);
    if (clips.empty()) return {};
    if (!document.inGesture()) proposal.guessed = guessNamesOfLines(proposal.project, document, clips);
  }
  proposal.project.stack = withWornPartsOnly(*project.stack);
  proposal.baked = bake(proposal.project);
  return proposal;
}

void Proposals::update(const Document& document, SheetId sheet) {
  current_ = wasDeclined(sheet) ? std::nullopt : propose(document, sheet, lines_);
  if (current_) current_->clipsOfOtherSheets = countClipsOfOtherSheets(document, sheet);
}

int Proposals::countClipsOfOtherSheets(const Document& document, SheetId shown) {
  const std::set<SheetId> used = sheetsWithClips(document.project());
  int clips = 0;
  for (const Shared<Sheet>& sheet : document.project().sheets) {
    const BitmapRef pixels = document.pixelsOf(sheet->id);
    if (!pixels || sheet->id == shown || used.contains(sheet->id) || wasDeclined(sheet->id)) continue;
    ClipCount& count = counts_[sheet->id];
    if (count.sheet != sheet || count.pixels.lock() != pixels) {
      Project alone{.sheets = {sheet}};
      addProposedClips(alone, *sheet, *pixels, {});
      count = {sheet, pixels, static_cast<int>(alone.clips.size())};
    }
    clips += count.clips;
  }
  return clips;
}

ClipsToName Proposals::take(Project& project, const Document& document) const {
  const std::set<SheetId> used = sheetsWithClips(document.project());
  std::vector<ClipId> unnamed;
  for (const Shared<Sheet>& sheet : document.project().sheets) {
    const BitmapRef pixels = document.pixelsOf(sheet->id);
    if (!current_ || !pixels || used.contains(sheet->id) || wasDeclined(sheet->id)) continue;
    std::optional<Lines> lines;
    if (sheet->id == current_->sheet && !current_->usesLayout) lines = current_->lines;
    std::ranges::copy(addProposedClips(project, *sheet, *pixels, lines), std::back_inserter(unnamed));
  }
  return {unnamed, guessNamesOfLines(project, document, unnamed)};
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
