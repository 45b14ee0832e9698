// An atlas whose pages each have a text of their own, and name one another.
#pragma once

#include "import/atlas/atlas_text.hpp"

namespace fb {

/// Appends the pages and frames of all texts that `atlas` leads to, and turns the named animations of all into
/// `animations`. Returns those texts. One that is missing gives a note, or an error if an animation needs it.
Result<std::vector<Path>> joinRelatedTexts(AtlasText& atlas, const Path& file);

}  // namespace fb
