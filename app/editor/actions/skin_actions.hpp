#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Returns null while the original shows.
const Skin* shownSkin(const Editor& editor);
void showNextSkin(Editor& editor);

/// These also show the new skin.
void addColourSkin(Editor& editor);
void addImageSkin(Editor& editor, SheetId sheet, const Path& image);
void askForSkinImage(Editor& editor);
/// Finds a sheet that `image` could be a skin of. This decodes the image, so call it in a job.
std::optional<SheetId> sheetWithLayoutOf(const Path& image, const Project& project, const SheetPixels& pixels,
                                         const Progress& progress);

/// These act on the skin that shows.
void setSkinName(Editor& editor, const std::string& name);
void deleteShownSkin(Editor& editor);
Edit colourSwapEdit(const Editor& editor, Rgba from, Rgba to);

}  // namespace fb
