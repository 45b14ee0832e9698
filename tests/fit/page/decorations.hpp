// What surrounds the frames on a sheet from an asset site: captions, a credit, a coloured page and boxes.
#pragma once

#include "support/labelled_sheets.hpp"

namespace fit {

/// The room that `addCaptions` needs at the left of each row, or above it.
constexpr fb::Size roomForCaption{70, 18};

/// Writes a word beside or above each frame that has no other near it on that side.
void addCaptions(support::LabelledSheet& sheet, bool above, std::mt19937& random);
/// Makes the sheet higher, for a line of text that may lie on a banner.
void addCredit(support::LabelledSheet& sheet, std::mt19937& random);
/// Paints the page in one colour and, if asked, a box of another behind each frame.
void paintPage(support::LabelledSheet& sheet, bool boxes, std::mt19937& random);

}  // namespace fit
