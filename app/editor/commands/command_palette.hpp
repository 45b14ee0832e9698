// Dialogs in which the user finds an entry by typing.
#pragma once

#include "editor/dialogs.hpp"

namespace fb {

/// Opens a list of every command, clip and state.
void showPalette(Editor& editor);
void showHistory(Editor& editor);

/// Returns the choices that contain every typed word. Enabled ones come first, then those that start with the text.
std::vector<const PickRequest::Choice*> matchingChoices(const PickRequest& request, std::string_view typed);

}  // namespace fb
