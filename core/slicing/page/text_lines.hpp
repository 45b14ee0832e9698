// Joins glyphs into lines, and tells which lines read as text.
#pragma once

#include "slicing/page/glyphs.hpp"
#include "slicing/page/network.hpp"

namespace fb {

struct TextLine {
  Rect box;
  std::vector<Glyph> glyphs;  ///< From the left.

  int pixels() const;
  int strokes() const;
  /// That of its largest glyph.
  Rgba colour() const;
  /// Its strokes are as thin as those of letters.
  bool isThin() const;
  /// It is large enough, and has strokes enough, to be worth judging.
  bool couldBeWritten() const;
  /// Its strokes stand close together on one baseline, and do not repeat as frames do.
  bool looksWritten() const;
  /// What its own shape says on whether it is writing.
  Evidence evidence() const;
};

/// Every part that has one colour is in one line, perhaps alone.
std::vector<TextLine> findLinesOfGlyphs(const Bitmap& sheet, std::span<const InkPart> parts);

}  // namespace fb
