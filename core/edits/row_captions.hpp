// Which of a sheet's set-aside rectangles names which row.
#pragma once

#include <map>

#include "model/clip.hpp"
#include "model/sheet.hpp"

namespace fb {

class RowCaptions {
 public:
  RowCaptions() = default;
  /// Without `pixels`, a credit or a rule is told by its shape alone.
  explicit RowCaptions(const Sheet& sheet, const Bitmap* pixels = nullptr);

  /// Returns the caption of the row that holds all these frames. Frames from several rows have none.
  std::optional<Rect> of(const std::vector<Frame>& frames) const;

 private:
  std::optional<std::size_t> rowOf(CellRef cell) const;

  SheetId sheet_ = SheetId::None;
  std::size_t gridRows_ = 0;
  std::map<CellKey, std::size_t> freeRows_;
  std::vector<std::optional<Rect>> captions_;  ///< For the grid's rows, then for those of the free cells.
};

}  // namespace fb
