// Drawings that a revision has added to a sheet. They are on offer until the artist takes or declines them.
#pragma once

#include "revision/revision.hpp"

namespace fb {

/// Returns the sheet's new drawings, without those that have since joined a clip or been set aside. A sheet that no
/// clip uses has none, as all of it is still to be taken.
std::vector<Rect> drawingsOnOffer(const Project& project, const Sheet& sheet);
std::size_t countNewDrawings(const Project& project);
/// The project file remembers nothing of the ink outside the cells. Where the old image is at hand, this withdraws what
/// only seemed new, such as a drawing whose cell was deleted.
void withdrawOldDrawings(Revision& revision, const Bitmap& oldPixels);
/// Gives each a cell. It joins the clip that shows most of its row, between its neighbours; a new row makes a new clip.
/// Returns the clips that got frames.
std::vector<ClipId> takeNewDrawings(Project& project, SheetId sheet, const Bitmap& pixels);
/// Those that have no cell are set aside, so that no later revision offers them.
void declineNewDrawings(Project& project, SheetId sheet);

}  // namespace fb
