// Actions on the values of the selected clip's frames.
#pragma once

#include "editor/editor.hpp"
#include "edits/values.hpp"

namespace fb {

/// Selects the active frames, and gives the value to those that have none of its name.
void addValue(Editor& editor, const Value& value);
/// Adds one of a name that the frames do not have yet, and asks for its name.
void addNewValue(Editor& editor);
void setValueName(Editor& editor, const FrameIds& frames, const std::string& name, const std::string& renamed);

/// Makes an edit that gives the frames what was typed. Where a number was kept as text, so is the new one.
Edit valueEdit(ClipId clip, FrameIds frames, std::string name, std::string typed);
/// Makes an edit that turns the value into text, or into a number if it reads as one.
Edit valueKindEdit(ClipId clip, FrameIds frames, std::string name, bool asText);
Edit valueRemoval(ClipId clip, FrameIds frames, std::string name);

/// Returns the frames whose value the event's field shows: the active ones that have it, with the whole of their spans.
/// With several clips selected, these are all their frames that have it.
std::map<ClipId, FrameIds> framesOfEvent(const Editor& editor, const Mark& event);

}  // namespace fb
