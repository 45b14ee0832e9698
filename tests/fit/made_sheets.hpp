// Ways to make other sheets from one whose cells are known.
#pragma once

#include "slicing/grids/divisions.hpp"
#include "support/labelled_sheets.hpp"

namespace fit {

using support::LabelledSheet;

/// The true cells along each axis. A resized sheet has them, though its truth is no `Grid`.
struct TrueAxes {
  fb::Division across, down;
};

/// Up to `most` inked cells in a line from a random one, along its row or else its column.
std::vector<fb::Rect> randomLine(const LabelledSheet& sheet, const std::vector<fb::Rect>& inked, bool row, int most,
                                 std::mt19937& random);
/// The middle of each cell, so that the drawings run over the edges as tiles do; none if that is too small.
std::vector<fb::Rect> middles(const LabelledSheet& sheet, std::vector<fb::Rect> cells);
/// Random cells in one or more rows, each on a colour of its own.
LabelledSheet mosaic(const LabelledSheet& source, const std::vector<fb::Rect>& cells, std::mt19937& random);
/// The grid anywhere on a canvas of any size.
LabelledSheet looselyLaid(const LabelledSheet& source, std::mt19937& random);
/// Trimmed frames on shelves: two pixels apart, or `scattered` with uneven room round each.
LabelledSheet packed(const LabelledSheet& source, std::vector<fb::Rect> cells, bool scattered, std::mt19937& random);
/// The first cells of a few neighbouring rows, which is what a smaller sheet of the same game would hold.
LabelledSheet someRows(const LabelledSheet& source, const std::vector<fb::Rect>& inked, std::mt19937& random);
/// Margins that need not be like the gaps or each other. The sheet ends with a margin, a gap, a cell or spare canvas.
LabelledSheet spacedOut(const LabelledSheet& source, std::mt19937& random);
/// Cells of any size, with more room round the drawings on each side.
LabelledSheet padded(const LabelledSheet& source, std::mt19937& random);
LabelledSheet withLargerPixels(const LabelledSheet& source, int scale);
/// The cells over and over, in a long strip or a large grid.
LabelledSheet repeated(const LabelledSheet& source, const std::vector<fb::Rect>& inked, std::mt19937& random);
/// Every other pixel is clear, which is how old games drew what is half transparent.
LabelledSheet dithered(const LabelledSheet& source);
/// The drawings on a flat colour that was not found to be a background.
LabelledSheet onFlatColour(const LabelledSheet& source, std::mt19937& random);
std::pair<LabelledSheet, TrueAxes> resized(const LabelledSheet& source, std::mt19937& random);

}  // namespace fit
