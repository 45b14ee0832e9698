// What the list of layers and the shelf of parts share.
#pragma once

#include "editor/files/part_pictures.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// A part dragged from the shelf. The data is its `PartId` as an int.
constexpr const char* partPayload = "part";

/// Draws the part's thumbnail, or a warning sign if it cannot be read. `picture` is null until it has been made.
void drawPartPicture(const PartPicture* picture, RectF box);
/// Scrolls the current window as little as it takes to show a row.
void scrollToShowRow(float top, float height);

/// Lets a name in a list be typed over.
template <class Id>
struct NameBeingTyped {
  Id id = Id::None;
  bool isNew = false;  ///< Its field has not had the keyboard yet.
};

/// Draws the field in `box`. Returns the text once typing has ended.
std::optional<std::string> typeNameIn(RectF box, const char* field, const std::string& name, bool takeFocus);

}  // namespace fb
