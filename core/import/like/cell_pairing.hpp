// Which cell of a new sheet stands for each cell of its model, and how much larger it is.
#pragma once

#include "import/like/model_sheet.hpp"

namespace fb {

/// Lengths go from a cell of one size to a cell of another.
struct CellScale {
  Size from{1, 1}, to{1, 1};

  PointF operator()(PointF point) const;
  RectF operator()(RectF rect) const;
  bool scalesLike(const CellScale& other) const;
};

/// Two grids pair by column and row. Otherwise cells pair by number, except loose frames of the same names.
class CellPairing {
 public:
  /// If both sheets have grids, `sheet` also gets the free cells that the model has beside its grid.
  CellPairing(const ModelSheet& model, Sheet& sheet, const Bitmap& pixels);

  /// For a cell that the new sheet lacks, this is a key for which it has no rectangle.
  CellKey counterpart(CellKey key) const;
  CellScale scaleOf(CellKey key) const;
  /// Returns the one scale of all cells, or none if they differ, as cells that fit tightly round other drawings do.
  std::optional<CellScale> commonScale() const { return commonScale_; }

 private:
  void addFreeCells(Sheet& sheet);
  bool pairByName();
  void pairByNumber(const ModelSheet& model, const Bitmap& pixels);

  const Sheet& model_;
  const Sheet& sheet_;
  std::map<CellKey, CellKey> pairs_;
  std::optional<CellScale> commonScale_;
};

}  // namespace fb
