// Reading the pixels of a layer's part.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// Reads the parts of one sheet, and parses an Aseprite file only once for them all.
class PartReader {
 public:
  struct Drawings {
    BitmapRef pixels;        ///< Laid out like the sheet, without any colour swap.
    Shared<PartCells> seen;  ///< What to remember of the part's image now.
  };

  /// `original` is the sheet's own pixels.
  PartReader(Sheet sheet, BitmapRef original) : sheet_(std::move(sheet)), original_(std::move(original)) {}

  /// Returns the part's drawings, laid out like the sheet and in the part's colours; null if it has none there.
  /// `skin` may be null: its swaps recolour every part, and its images stand in for the sheet's own drawings. A part
  /// that does not fit the sheet is refused by name. The drawings of an image that has been rearranged apart from its
  /// sheet are put back into their cells.
  Result<BitmapRef> pixels(const LayerStack& stack, const Part& part, const Skin* skin = nullptr,
                           const Progress& progress = {});
  Result<Drawings> read(const PartArt& art);

 private:
  struct ParsedFile;

  Result<BitmapRef> readLayer(const Path& file, const std::string& name);
  Result<BitmapRef> readInSkin(const PartArt& art, const Skin* skin);

  Sheet sheet_;
  BitmapRef original_;
  std::optional<bool> sheetHasMoved_;
  std::map<Path, std::shared_ptr<ParsedFile>> files_;
};

}  // namespace fb
