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

/// These act on the skin that shows.
void setSkinName(Editor& editor, const std::string& name);
void deleteShownSkin(Editor& editor);
Edit colourSwapEdit(const Editor& editor, Rgba from, Rgba to);

}  // namespace fb
