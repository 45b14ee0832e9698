#include "revision_actions.hpp"

#include <fmt/core.h>

#include "drawings.hpp"
#include "import.hpp"

#include "relink.hpp"

namespace fb {
namespace {

using Reloads = std::vector<ReloadedSheet>;

const FollowedArt* underReview(const Editor& editor) {
  const auto* review = std::get_if<RevisionReview>(&editor.dialog);
  return review != nullptr ? review->art.get() : nullptr;
}

void stepBack(Editor& editor) { editor.document.jumpTo(editor.document.history().position() - 1); }

/// Makes `art` the last undo step, in place of the one under review. Says whether there is such a step.
bool commitFollowed(Editor& editor, const FollowedArt& art) {
  if (underReview(editor) != nullptr) stepBack(editor);
  editor.dialog = {};
  const Project before = editor.project();
  editor.edit("Follow revised art", [&](Project& project) {
    project = art.base;
    for (const auto& [revision, oldPixels] : art.sheets) {
      applyRevision(project, revision);
      editor.document.offerPixels(revision.after, revision.pixels);
    }
  });
  return editor.project() != before;
}

void showReview(Editor& editor, FollowedArt art) {
  editor.dialog = RevisionReview{std::make_shared<const FollowedArt>(std::move(art))};
}

/// An open review stays one step. A sheet that is revised again is reviewed from where its last revision left it.
FollowedArt carriedOver(const Editor& editor, const Reloads& reloads) {
  const FollowedArt* open = underReview(editor);
  if (open == nullptr) return {editor.project()};
  FollowedArt art{open->base};
  for (const FollowedArt::Revised& earlier : open->sheets) {
    const auto again = [&](const ReloadedSheet& reloaded) { return reloaded.sheet.id == earlier.revision.after.id; };
    if (std::ranges::any_of(reloads, again)) {
      applyRevision(art.base, earlier.revision);
    } else {
      art.sheets.push_back(earlier);
    }
  }
  return art;
}

/// With `seenBefore`, the document's pixels are those from before the change.
void followReloads(Editor& editor, const Reloads& reloads, bool seenBefore) {
  FollowedArt art = carriedOver(editor, reloads);
  std::string news;
  for (const ReloadedSheet& reloaded : reloads) {
    const SheetId id = reloaded.sheet.id;
    const BitmapRef oldPixels = seenBefore ? editor.document.pixelsOf(id) : nullptr;
    Project remembering = art.base;
    if (oldPixels) rememberDrawings(remembering, id, *oldPixels);
    auto revision = findRevision(*remembering.findSheet(id), reloaded);
    if (!revision) continue;
    news = fmt::format("Reloaded {}: {}", sheetName(revision->after), summaryOf(*revision));
    art.sheets.push_back({std::move(*revision), oldPixels});
    editor.detections.erase(id);
    std::erase_if(editor.selection.cells,
                  [&](CellRef cell) { return cell.sheet == id && art.sheets.back().revision.has(Change::Moved); });
  }
  const bool stepped = !news.empty() && commitFollowed(editor, art);
  editor.perform([&](Editor& e) {
    for (const auto& [sheet, pixels] : reloads) e.document.setPixels(sheet.id, pixels);
  });
  if (!stepped) return;
  editor.tell(news);
  const auto needsALook = [](const FollowedArt::Revised& each) { return each.revision.has(Change::Moved); };
  if (std::ranges::any_of(art.sheets, needsALook)) showReview(editor, std::move(art));
}

void locateSheet(Editor& editor, SheetId id, const Path& found) {
  const auto moved = relocated(*editor.project().findSheet(id), found);
  const auto reloaded = moved ? reloadSheet(*moved) : std::unexpected(moved.error());
  if (!reloaded) {
    editor.showError("Could not use that file", reloaded.error());
    return;
  }
  const BitmapRef oldPixels = editor.document.pixelsOf(id);
  editor.edit("Locate image", [&](Project& project) {
    *project.editSheet(id) = *moved;
    editor.document.offerPixels(*moved, oldPixels);
  });
  followReloads(editor, {*reloaded}, true);
}

void offerToLocate(Editor& editor, SheetId sheet, const Error& error) {
  editor.dialog = Question{.title = "The project is open, but an image is not",
                           .text = describe(error),
                           .answers = {{"Locate…", [sheet](Editor& e) { askToLocate(e, sheet); }}, {"Later", {}}},
                           .isError = true};
}

}  // namespace

void watchArt(Editor& editor, Flicks elapsed) {
  const bool asking = !std::holds_alternative<std::monostate>(editor.dialog) && underReview(editor) == nullptr;
  if (asking || editor.document.inGesture()) return;
  Reloads reloads;
  for (const auto [id, lastTry] : editor.artWatch.advance(editor.project(), elapsed)) {
    const Sheet& sheet = *editor.project().findSheet(id);
    // Some programs delete a file before they write it.
    if (!lastTry && !missingFiles(sheet).empty()) continue;
    if (auto reloaded = reloadSheet(sheet)) {
      reloads.push_back(std::move(*reloaded));
      editor.artWatch.settled(id);
    } else if (lastTry) {
      editor.warn(describe(reloaded.error()));
    }
  }
  if (!reloads.empty()) followReloads(editor, reloads, true);
}

void followArtOnOpening(Editor& editor) {
  editor.artWatch = {};
  editor.artWatch.advance(editor.project(), {});
  Reloads reloads;
  std::optional<std::pair<SheetId, Error>> unread;
  for (const Shared<Sheet>& sheet : editor.project().sheets) {
    if (auto reloaded = reloadSheet(*sheet, editor.document.pixelsOf(sheet->id))) {
      reloads.push_back(std::move(*reloaded));
    } else if (!unread) {
      unread = {sheet->id, reloaded.error()};
    }
  }
  followReloads(editor, reloads, false);
  if (unread && underReview(editor) != nullptr) {
    editor.warn(describe(unread->second));
  } else if (unread) {
    offerToLocate(editor, unread->first, unread->second);
  }
}

void askToLocate(Editor& editor, SheetId sheet) {
  const Sheet* found = editor.project().findSheet(sheet);
  if (found == nullptr) return;
  const std::vector<Path> missing = missingFiles(*found);
  const Path sought = missing.empty() ? sourceFiles(*found).front() : missing.front();
  Path folder = sought.parent_path();
  for (std::error_code ignored; folder.has_filename() && !std::filesystem::is_directory(folder, ignored);)
    folder = folder.parent_path();
  editor.dialog =
      FileRequest{fmt::format("Where is {}?", utf8(sought.filename())),
                  "Use",
                  folder,
                  importExtensions(),
                  "",
                  [sheet](Editor& e, const std::vector<Path>& files) { locateSheet(e, sheet, files.front()); },
                  isLooseFrames(*found)};
}

void correctReviewed(Editor& editor, std::size_t sheet, std::size_t move, std::optional<CellKey> to) {
  if (underReview(editor) == nullptr) return;
  FollowedArt art = *underReview(editor);
  if (sheet >= art.sheets.size() || move >= art.sheets[sheet].revision.moves.size()) return;
  correctMove(art.sheets[sheet].revision, move, to);
  if (commitFollowed(editor, art)) showReview(editor, std::move(art));
}

void undoReviewed(Editor& editor) {
  if (underReview(editor) == nullptr) return;
  editor.dialog = {};
  stepBack(editor);
  editor.tell("The frames keep their old cells. Redo makes them follow.");
}

}  // namespace fb
