// A sheet: an image, or loose frames, and the cells that it is sliced into.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/path.hpp"
#include "base/shared.hpp"
#include "image/background_colour.hpp"
#include "image/bitmap.hpp"
#include "image/fingerprint.hpp"
#include "model/ids.hpp"
#include "model/source_outline.hpp"
#include "slicing/grid.hpp"

namespace fb {

enum class SheetId : int { None = 0 };

/// A cell of a sheet, known by column and row so that a wider sheet shifts nothing.
struct CellKey {
  static constexpr int freeRow = -1;  ///< A free cell has this row, and its id for a column.
  static constexpr int lostRow = -2;  ///< A drawing that its sheet no longer holds has this row, and an id too.

  int row = 0;
  int column = 0;
  auto operator<=>(const CellKey&) const = default;
};

struct CellRef {
  SheetId sheet = SheetId::None;
  CellKey key;
  auto operator<=>(const CellRef&) const = default;
};

/// A cell with a place and size of its own.
struct FreeCell {
  int id = 0;
  Rect rect;
  std::optional<PointF> pivot;  ///< Where the drawing stands in the cell. The sheet's pivot overrides it.
  Path file;                    ///< The loose frame that fills it, in a sheet that has no image of its own.
  bool operator==(const FreeCell&) const = default;
};

inline CellKey freeKey(int id) { return {CellKey::freeRow, id}; }

/// A cache for `findFreeCell`, which also works without it. It is ignored when sheets are compared.
struct FreeCellIndex {
  IdIndex<int> positions;
  bool operator==(const FreeCellIndex& /*other*/) const { return true; }
};

struct Sheet {
  SheetId id = SheetId::None;
  Path image;                            ///< Absolute here; relative to the project in its file. None for loose frames.
  Size size;                             ///< The image's size when last seen, so that the project opens without it.
  std::optional<Background> background;  ///< What is shown and exported as transparent.
  std::optional<Grid> grid;
  std::vector<FreeCell> freeCells;  ///< Numbered after the grid's cells, in this order, which is reading order.
  std::optional<PointF> pivot;      ///< In the cell; bottom centre if there is none.
  PointF pivotFrom;                 ///< Where in each cell `pivot` is measured from, in shares of the cell's size.
  FreeCellIndex freeIndex;
  Shared<std::map<CellKey, Fingerprint>> drawings;  ///< Its cells' fingerprints, as last seen.
  Shared<SourceOutline> source;                     ///< If `image` is a source, its frames and tags as last seen.
  bool recheck = false;                             ///< A merge has placed some of `drawings` without seeing the image.
  std::vector<Rect> setAside;     ///< Ink that is no frame, such as captions. The artist can bring it back.
  bool cutByHand = false;         ///< The artist has changed the cells, so nothing replaces them unasked.
  std::vector<Rect> newDrawings;  ///< What a revision has added, until the artist takes or declines it.
  std::vector<Path> passedOver;   ///< Images beside its files that are not offered as new.
  bool operator==(const Sheet&) const = default;
};

inline bool isLooseFrames(const Sheet& sheet) { return sheet.image.empty(); }
/// Whether its cells are the frames of another tool's file.
inline bool followsSource(const Sheet& sheet) { return !sheet.source->frames.empty(); }
/// Returns the name to show: the image's file name, or `Loose frames`.
std::string sheetName(const Sheet& sheet);
/// Returns the sheet's image, followed by an atlas's pages. For loose frames, it returns the file of each cell.
std::vector<Path> sheetFiles(const Sheet& sheet);

const FreeCell* findFreeCell(const Sheet& sheet, CellKey key);  ///< Null for any other key.
/// Call it after reordering `freeCells`, to keep look-ups quick.
void indexFreeCells(Sheet& sheet);

/// Returns the cell's rectangle in its sheet, or none if the slicing no longer has it.
std::optional<Rect> cellRect(const Sheet& sheet, CellKey key);
/// For a cell that is gone, this is the size that it would have.
Size cellSize(const Sheet& sheet, CellKey key);
/// Returns where the sheet's pivot lies in that cell. The sheet must have one.
PointF sheetPivotIn(const Sheet& sheet, CellKey key);
/// A free cell wins over the grid, and a smaller one over a larger.
std::optional<CellKey> cellAt(const Sheet& sheet, Point pixel);
std::vector<CellKey> cellsTouching(const Sheet& sheet, Rect area);
/// Cells are numbered from 0 in reading order, empty ones included.
int cellCount(const Sheet& sheet);
CellKey cellByNumber(const Sheet& sheet, int number);
std::optional<int> cellNumber(const Sheet& sheet, CellKey key);

}  // namespace fb
