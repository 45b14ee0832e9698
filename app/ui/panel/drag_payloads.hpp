// What can be dragged from one panel to another.
#pragma once

namespace fb {

/// The picked cells, dragged from the sheet.
constexpr const char* cellsPayload = "cells";
/// A clip dragged from the list. The data is its `ClipId` as an int.
constexpr const char* clipPayload = "clip";

}  // namespace fb
