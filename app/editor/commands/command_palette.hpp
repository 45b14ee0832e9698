// Lists that are picked from by typing.
#pragma once

#include "editor/dialogs.hpp"

namespace fb {

/// Over every command, clip and state.
void showPalette(Editor& editor);
void showHistory(Editor& editor);

/// The choices that hold every typed word, those that can run and start with it first.
std::vector<const PickRequest::Choice*> matchingChoices(const PickRequest& request, std::string_view typed);

}  // namespace fb
