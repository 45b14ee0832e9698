// Actions that make clips follow art that has changed on disk.
#pragma once

#include "editor/editor.hpp"
#include "revision/part_following.hpp"
#include "revision/revision.hpp"

namespace fb {

/// The revisions that one undo step applies.
struct RevisedArt {
  struct Revised {
    Revision revision;
    BitmapRef oldPixels;  ///< Null if the art changed while the project was closed.
  };
  Project base;  ///< The project that the revisions are applied to.
  std::vector<Revised> sheets;
  std::vector<PartRevision> parts;  ///< These are applied after the sheets.
};

/// Reloads the sheets and parts whose files have changed and are no longer being written. Does nothing while a dialog
/// other than the review is open.
void followRevisedArt(Editor& editor);
/// Reads a project's art in a job, and passes it to `open`, which must make the project the document. Then it follows
/// any revised art, and offers to locate missing files.
void loadArtThen(Editor& editor, const Project& project, const std::function<void(Editor&, const SheetPixels&)>& open);
/// Makes `project` the open one's next step, reads those of its sheets anew, and follows what has changed in them.
void followArtOf(Editor& editor, std::string editName, Project project, std::vector<SheetId> sheets);

/// These act on the review that is open.
void correctMatch(Editor& editor, std::size_t sheet, std::size_t move, std::optional<CellKey> to);
void undoRevision(Editor& editor);

}  // namespace fb
