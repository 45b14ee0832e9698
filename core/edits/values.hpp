// Edits of values, which are the numbers and texts that a game reads from frames.
#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

using flipbook::Value;

const Value* findValue(const Frame& frame, std::string_view name);
/// Replaces the frame's value of that name, or adds it.
void putValue(Frame& frame, Value value);
void removeValue(Frame& frame, std::string_view name);
/// Makes the changes to the values of `frame` that turned `was` into `now`, and leaves its other values alone.
void repeatValueChanges(const Frame& was, const Frame& now, Frame& frame);
/// Refuses an empty name, and one that a frame with this value already has.
Result<> renameValue(Motion& motion, const FrameIds& ids, std::string_view name, std::string_view renamed);

/// Lists each name once, in the order in which they first appear.
std::vector<std::string> valueNames(std::span<const Frame> frames);
/// Returns the first value of each name in the project, sorted by name.
std::vector<Value> valuesInUse(const Project& project);

/// Returns none unless the text is a number as people write one: `007` and `inf` are not.
std::optional<double> numberIn(std::string_view text);
/// Makes a number of what reads as one, unless `asText` is set, and a text of anything else.
Value typedValue(std::string name, std::string_view typed, bool asText = false);
/// Returns what `typedValue` reads back.
std::string valueText(const Value& value);
/// True for a text such as `12`, which would become a number if it were typed again.
bool isNumberKeptAsText(const Value& value);

}  // namespace fb
