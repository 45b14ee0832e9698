// Answers to the clips, boxes and events that the editor proposes.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Plays the proposed clip at `index` in the preview.
void showProposedClip(Editor& editor, int index);
/// Adds the proposed clips of this sheet and of every other unused sheet, and starts naming the first.
void takeProposal(Editor& editor);

/// Proposed clips and new art come first, as the same key takes those.
bool showsMarkOffer(const Editor& editor);
void takeMarkOffer(Editor& editor);
/// Proposes all that the clips lack, also where that was declined or deleted.
void reopenMarkOffer(Editor& editor);

}  // namespace fb
