// Following art that changes on disk, while the project is open or before.
#pragma once

#include "editor/editor.hpp"
#include "revision/revision.hpp"

namespace fb {

/// What one undo step has followed.
struct RevisedArt {
  struct Revised {
    Revision revision;
    BitmapRef oldPixels;  ///< Null if they changed while the project was closed.
  };
  Project base;  ///< What the revisions are applied to.
  std::vector<Revised> sheets;
};

/// Reloads the sheets whose files have changed and come to rest. It waits while the user answers a question.
void followRevisedArt(Editor& editor);
/// Reads a project's art, and has `open` make the project the document. Then it follows what changed meanwhile, and
/// offers to locate what is missing.
void loadArtThen(Editor& editor, const Project& project, const std::function<void(Editor&, const SheetPixels&)>& open);
void askToLocate(Editor& editor, SheetId sheet);

/// These act on the review that is open.
void correctMatch(Editor& editor, std::size_t sheet, std::size_t move, std::optional<CellKey> to);
void undoRevision(Editor& editor);

}  // namespace fb
