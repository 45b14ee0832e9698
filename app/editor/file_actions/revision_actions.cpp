#include "editor/file_actions/revision_actions.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "editor/actions/undo_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "edits/drawings.hpp"
#include "revision/new_drawings.hpp"
#include "revision/relink.hpp"

namespace fb {
namespace {

using Reloads = std::vector<ReloadedSheet>;
using ChangedParts = std::map<Path, bool>;  ///< As `ProjectWatch::pollParts` gives them.

/// The first half of a job reads the sheets, and the second half matches the old drawings to them.
Progress readingProgress(const Progress& progress) { return progressPart(progress, 0, 0.5); }
Progress matchingProgress(const Progress& progress) { return progressPart(progress, 0.5, 1); }

const RevisedArt* artInReview(const Editor& editor) {
  const auto* review = std::get_if<RevisionReview>(&editor.dialog);
  return review != nullptr ? review->art.get() : nullptr;
}

/// Applies `art` as an undo step, replacing the step in review. Returns whether the project changed.
bool commitRevisions(Editor& editor, const RevisedArt& art) {
  SheetPixels pixels = editor.document().pixels();
  for (const auto& [revision, oldPixels] : art.sheets) pixels[revision.after.id] = revision.pixels;
  // This undo needs no pixels, because the edit below supplies them.
  if (artInReview(editor) != nullptr) editor.session().jumpTo(editor.document().history().position() - 1);
  editor.dialog = {};
  const Project before = editor.project();
  const auto follow = [&](Project& project) {
    project = art.base;
    for (const auto& [revision, oldPixels] : art.sheets) applyRevision(project, revision);
    applyPartRevisions(project, art.parts);
  };
  editor.edit("Follow revised art", follow, pixels);
  return editor.project() != before;
}

void showReview(Editor& editor, RevisedArt art) {
  editor.dialog = RevisionReview{std::make_shared<const RevisedArt>(std::move(art))};
}

/// A copy of the editor's state, so that revisions can be matched on another thread.
struct ArtSnapshot {
  Project project;
  SheetPixels pixels;  ///< The pixels before the change. Empty if the project was closed.
  std::optional<RevisedArt> review;
};

ArtSnapshot takeArtSnapshot(const Editor& editor) {
  const RevisedArt* open = artInReview(editor);
  return {editor.project(), editor.document().pixels(), open != nullptr ? std::optional(*open) : std::nullopt};
}

/// Keeps the revisions of an open review, so that it stays one undo step. If a sheet has changed again, its earlier
/// revision moves into the base.
RevisedArt continueReview(const ArtSnapshot& snapshot, const Reloads& reloads) {
  const std::optional<RevisedArt>& open = snapshot.review;
  if (!open) return {snapshot.project};
  RevisedArt art{open->base};
  for (const RevisedArt::Revised& earlier : open->sheets) {
    const auto again = [&](const ReloadedSheet& reloaded) { return reloaded.sheet.id == earlier.revision.after.id; };
    if (std::ranges::any_of(reloads, again)) {
      applyRevision(art.base, earlier.revision);
    } else {
      art.sheets.push_back(earlier);
    }
  }
  return art;
}

void applyReloads(Editor& editor, const RevisedArt& art, const Reloads& reloads, const std::string& summary) {
  Session& session = editor.session();
  const bool stepped = !summary.empty() && commitRevisions(editor, art);
  SheetPixels reloaded;
  for (const auto& [sheet, pixels] : reloads) {
    reloaded[sheet.id] = pixels;
    session.watch.accept(sheet.id);
  }
  session.setPixels(reloaded);
  Selection selection = session.selection();
  for (const auto& [revision, oldPixels] : art.sheets) {
    const SheetId id = revision.after.id;
    session.detections.erase(id);
    if (revision.has(Change::Moved)) std::erase_if(selection.cells, [&](CellRef cell) { return cell.sheet == id; });
  }
  session.select(std::move(selection));
  if (!stepped) return;
  editor.showNotice(summary);
  for (const auto& [revision, oldPixels] : art.sheets) {
    if (const std::string outgrown = describeOutgrownCells(revision); !outgrown.empty())
      editor.showProblem(fmt::format("Reloaded {}: {}", sheetName(revision.after), outgrown));
  }
  const auto needsReview = [](const RevisedArt::Revised& each) { return each.revision.has(Change::Moved); };
  if (std::ranges::any_of(art.sheets, needsReview)) showReview(editor, art);
}

/// Reads the parts whose images have changed, and all those of the sheets that were read.
PartRevisions matchParts(const ArtSnapshot& snapshot, const RevisedArt& art, const Reloads& reloads,
                         const ChangedParts& changed) {
  if (partFiles(art.base).empty()) return {};
  Project followed = art.base;
  SheetPixels fresh;
  for (const auto& [sheet, pixels] : reloads) fresh[sheet.id] = pixels;
  for (const auto& [revision, oldPixels] : art.sheets) {
    applyRevision(followed, revision);
    fresh[revision.after.id] = revision.pixels;
  }
  SheetPixels pixels = fresh;
  pixels.insert(snapshot.pixels.begin(), snapshot.pixels.end());
  return findPartRevisions(followed, pixels, [&](const ArtOfPart& each) {
    return fresh.contains(each.sheet) || changed.contains(each.art->image);
  });
}

/// A part that cannot be read may be half written, so its old pixels stay until the last try.
void showChangedParts(Editor& editor, const PartRevisions& parts, ChangedParts changed) {
  for (const auto& [image, error] : parts.unread) {
    if (const auto file = changed.find(image); file != changed.end() && !file->second) {
      changed.erase(file);
    } else {
      showFileProblem(editor, error);
    }
  }
  if (changed.empty()) return;
  for (const auto& [image, lastTry] : changed) editor.session().watch.acceptPart(image);
  editor.session().skinImagesChanged();
  editor.session().setPixels({});  // This has the project checked again.
}

/// Does the slow matching, and returns the action that applies the result.
Action matchReloads(const ArtSnapshot& snapshot, const Reloads& reloads, const Progress& progress,
                    const ChangedParts& changedParts = {}) {
  RevisedArt art = continueReview(snapshot, reloads);
  std::string summary;
  for (std::size_t i = 0; i < reloads.size(); ++i) {
    const ReloadedSheet& reloaded = reloads[i];
    const SheetId id = reloaded.sheet.id;
    const BitmapRef oldPixels = snapshot.pixels.contains(id) ? snapshot.pixels.at(id) : nullptr;
    Project remembering = art.base;
    std::optional<Revision> revision;
    const bool finished = tryToFinish(progressOfItem(progress, i, reloads.size()), [&] {
      if (oldPixels) rememberDrawings(remembering, id, *oldPixels);
      revision = findRevision(remembering, reloaded);
      if (revision && oldPixels) withdrawOldDrawings(*revision, *oldPixels);
    });
    if (!finished) return {};
    if (!revision) continue;
    summary = fmt::format("Reloaded {}: {}", sheetName(revision->after), summaryOf(*revision));
    art.sheets.push_back({std::move(*revision), oldPixels});
  }
  PartRevisions parts;
  if (!tryToFinish(progressPart(progress, 1, 1), [&] { parts = matchParts(snapshot, art, reloads, changedParts); }))
    return {};
  art.parts = parts.revised;
  for (const PartRevision& part : parts.revised) {
    if (summary.empty() && !part.summary.empty()) summary = "Reloaded " + part.summary;
  }
  return [art = std::move(art), reloads, summary, parts, changedParts](Editor& editor) {
    if (!reloads.empty() || !summary.empty()) applyReloads(editor, art, reloads, summary);
    showChangedParts(editor, parts, changedParts);
  };
}

/// A part can only be followed once its image has been seen.
void takeFingerprintsOfParts(Editor& editor) {
  editor.runJob("Reading the parts", [snapshot = takeArtSnapshot(editor)](const Progress& progress) -> Action {
    Project project = snapshot.project;
    const auto isUnseen = [&](const ArtOfPart& each) { return lacksFingerprints(snapshot.project, each); };
    const bool finished = tryToFinish(progress, [&] {
      applyPartRevisions(project, findPartRevisions(snapshot.project, snapshot.pixels, isUnseen).revised);
    });
    if (!finished) return {};
    return [project](Editor& e) { e.session().takeFingerprints(project); };
  });
}

}  // namespace

void followRevisedArt(Editor& editor) {
  if (editor.session().job.isRunning() || (editor.isModalOpen() && artInReview(editor) == nullptr)) return;
  const std::vector<ProjectWatch::ChangedSheet> changed = editor.session().watch.pollSheets(editor.project());
  const ChangedParts parts = editor.session().watch.pollParts(editor.project());
  if (changed.empty() && parts.empty()) {
    if (editor.session().watch.pollUnseenParts(editor.project())) takeFingerprintsOfParts(editor);
    return;
  }
  editor.runJob(
      "Reading the revised art",
      [snapshot = takeArtSnapshot(editor), changed, parts](const Progress& progress) -> Action {
        Reloads reloads;
        std::optional<Error> problem;
        for (std::size_t i = 0; i < changed.size(); ++i) {
          const auto [id, lastTry] = changed[i];
          const Sheet& sheet = *snapshot.project.findSheet(id);
          // Some programs delete a file before they write it.
          if (!lastTry && !missingFiles(sheet).empty()) continue;
          if (auto reloaded = reloadSheet(sheet, progressOfItem(readingProgress(progress), i, changed.size()))) {
            reloads.push_back(std::move(*reloaded));
          } else if (lastTry) {
            problem = reloaded.error();
          }
        }
        return [problem, follow = matchReloads(snapshot, reloads, matchingProgress(progress), parts)](Editor& e) {
          follow(e);
          if (problem) showFileProblem(e, *problem);
        };
      });
}

void loadArtThen(Editor& editor, const Project& project, const std::function<void(Editor&, const SheetPixels&)>& open) {
  editor.runJob("Reading the art", [project, open](const Progress& progress) -> Action {
    const ProjectWatch watch(project);
    Reloads reloads;
    SheetPixels pixels;
    std::optional<std::pair<SheetId, Error>> unread;
    for (const Shared<Sheet>& sheet : project.sheets) {
      const auto reloaded =
          reloadSheet(*sheet, progressOfItem(readingProgress(progress), pixels.size(), project.sheets.size()));
      if (!reloaded && isCancelled(reloaded.error())) return {};
      pixels[sheet->id] = reloaded ? reloaded->pixels : nullptr;
      if (reloaded) reloads.push_back(*reloaded);
      if (!reloaded && !unread) unread = {sheet->id, reloaded.error()};
    }
    return [=, follow = matchReloads({project}, reloads, matchingProgress(progress))](Editor& e) {
      open(e, pixels);
      e.session().watch = watch;
      follow(e);
      if (unread && artInReview(e) != nullptr) {
        showFileProblem(e, unread->second);
      } else if (unread) {
        offerToLocateSheet(e, unread->first, unread->second);
      }
    };
  });
}

void followArtOf(Editor& editor, std::string editName, Project project, std::vector<SheetId> sheets) {
  editor.runJob("Reading the art",
                [snapshot = takeArtSnapshot(editor), editName = std::move(editName), project = std::move(project),
                 sheets = std::move(sheets)](const Progress& progress) mutable -> Action {
                  Reloads reloads;
                  SheetPixels held;
                  for (const SheetId id : sheets) {
                    auto reloaded = reloadSheet(*project.findSheet(id),
                                                progressOfItem(readingProgress(progress), held.size(), sheets.size()));
                    if (!reloaded) return errorAction("Could not use that file", reloaded.error());
                    reloads.push_back(std::move(*reloaded));
                    held[id] = snapshot.pixels.contains(id) ? snapshot.pixels.at(id) : nullptr;
                  }
                  snapshot.project = project;
                  return [=, follow = matchReloads(snapshot, reloads, matchingProgress(progress))](Editor& e) {
                    if (!e.edit(editName, [&](Project& edited) { edited = project; }, held)) return;
                    if (follow) follow(e);
                  };
                });
}

void correctMatch(Editor& editor, std::size_t sheet, std::size_t move, std::optional<CellKey> to) {
  if (artInReview(editor) == nullptr) return;
  RevisedArt art = *artInReview(editor);
  if (sheet >= art.sheets.size() || move >= art.sheets[sheet].revision.moves.size()) return;
  art.parts.clear();  // They went by the old match. Reading a part finds its drawings without them.
  correctMove(art.sheets[sheet].revision, move, to);
  if (commitRevisions(editor, art)) showReview(editor, std::move(art));
}

void undoRevision(Editor& editor) {
  if (artInReview(editor) == nullptr) return;
  editor.dialog = {};
  goToStep(editor, editor.document().history().position() - 1,
           "The frames keep their old cells. Redo makes them follow.");
}

}  // namespace fb
