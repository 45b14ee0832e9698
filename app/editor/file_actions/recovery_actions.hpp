#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Asks about unsaved work that an earlier editor left, if there is any.
void offerRecovery(Editor& editor);

}  // namespace fb
