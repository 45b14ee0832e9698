// What can be dragged from one panel to another.
#pragma once

namespace fb {

/// What is dragged from the sheet: the picked cells.
constexpr const char* cellsPayload = "cells";
/// What is dragged from the list of clips: the number of a `ClipId`.
constexpr const char* clipPayload = "clip";

}  // namespace fb
