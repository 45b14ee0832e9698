// The artist's work as a value. Ids link its parts, never names or positions.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bitmap.hpp"
#include "files.hpp"
#include "fingerprint.hpp"
#include "grid.hpp"
#include "ids.hpp"
#include "machine.hpp"
#include "scene.hpp"
#include "shared.hpp"
#include "source_outline.hpp"

namespace fb {

using flipbook::Direction;

enum class SheetId : int { None = 0 };
enum class FrameId : int { None = 0 };  ///< Unique within its clip.

/// A cell of a sheet, known by column and row so that a wider sheet shifts nothing.
struct CellKey {
  static constexpr int freeRow = -1;  ///< A free cell has this row, and its id for a column.
  static constexpr int lostRow = -2;  ///< So has a drawing that a revised sheet no longer holds.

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
  std::optional<PointF> pivot;  ///< Its feet, in the cell; comes after the sheet's pivot.
  Path file;                    ///< The loose frame that fills it, in a sheet that has no image of its own.
  bool operator==(const FreeCell&) const = default;
};

inline CellKey freeKey(int id) { return {CellKey::freeRow, id}; }

/// Only speeds up `findFreeCell`, which is right without it, so it is no part of a sheet's value.
struct FreeCellIndex {
  IdIndex<int> positions;
  bool operator==(const FreeCellIndex& /*other*/) const { return true; }
};

struct Sheet {
  SheetId id = SheetId::None;
  Path image;               ///< Absolute here; relative to the project in its file. None for loose frames.
  Size size;                ///< Of the image when it was last seen, so that the project is whole without it.
  std::optional<Rgba> key;  ///< The colour that is shown and exported as transparent.
  std::optional<Grid> grid;
  std::vector<FreeCell> freeCells;  ///< Numbered after the grid's cells, in this order, which is reading order.
  std::optional<PointF> pivot;      ///< In the cell; bottom centre if there is none.
  FreeCellIndex freeIndex;
  Shared<std::map<CellKey, Fingerprint>> drawings;  ///< Of its cells, as they were last seen.
  Shared<SourceOutline> source;  ///< If `image` is the file of another tool: its frames and tags, likewise.
  bool operator==(const Sheet&) const = default;
};

constexpr Flicks defaultFrameTime = std::chrono::milliseconds(100);
constexpr Flicks shortestFrameTime = std::chrono::milliseconds(1);
constexpr Flicks longestFrameTime = std::chrono::hours(1);
constexpr int mostRepeats = 10'000;
constexpr int highestId = 2'000'000'000;
constexpr float farthestPivot = flipbook::limits::pixels;  ///< From the cell's corner, along either axis.

struct Frame {
  FrameId id = FrameId::None;
  CellRef cell;
  Flicks duration = defaultFrameTime;
  bool flipX = false, flipY = false;
  std::optional<PointF> pivot;  ///< Overrides the clip's.
  // In the unmirrored cell. Within each list, names are unique and not empty.
  std::vector<flipbook::Box> boxes;
  std::vector<flipbook::NamedPoint> points;
  std::vector<std::string> events;  ///< Fire on this frame.
  std::vector<std::string> spans;   ///< Events that last for as long as consecutive frames list them.
  bool operator==(const Frame&) const = default;
};

/// What a clip plays and how. A mirrored copy has none of its own.
struct Motion {
  std::vector<Frame> frames;  ///< May be empty; such a clip is left out of exports.
  int repeat = 0;             ///< 0 loops for ever.
  Direction direction = Direction::Forward;
  bool flipX = false, flipY = false;
  std::optional<PointF> pivot;  ///< Overrides the sheet's.
  /// The part that repeats, between an intro and an outro. `None`, or a frame that is gone, is the clip's own end.
  FrameId loopFirst = FrameId::None, loopLast = FrameId::None;
  bool operator==(const Motion&) const = default;
};

struct Clip {
  ClipId id = ClipId::None;
  std::string name;  ///< Unique and not empty; any UTF-8 text.
  /// If set, this clip is that one mirrored left to right. The source is never itself a mirrored copy.
  ClipId mirrorOf = ClipId::None;
  Motion motion;  ///< Has no frames in a mirrored copy.
  /// Clips that are one action seen from several sides form a set, named by the id of its first. Others have none.
  ClipId set = ClipId::None;
  Facing facing = Facing::Right;  ///< Within its set.
  std::string tag;                ///< The tag of its sheet's source file that it follows; may be empty.
  bool operator==(const Clip&) const = default;
};

/// Another look for every clip: other images of the same layout, other colours, or both.
struct Skin {
  struct Swap {
    Rgba from, to;  ///< Each pixel keeps its own alpha.
    bool operator==(const Swap&) const = default;
  };
  std::string name;  ///< Unique and not empty.
  std::map<SheetId, Path> images;
  std::vector<Swap> swaps;
  bool operator==(const Skin&) const = default;
};

struct PackOptions {
  int padding = 1;  ///< Transparent pixels between two drawings.
  int extrude = 0;
  int maxSize = 4096;
  bool powerOfTwo = false;
  bool operator==(const PackOptions&) const = default;
};

/// An export that Ctrl+E repeats.
struct ExportTarget {
  Path file;  ///< Absolute here; relative to the project in its file.
  std::string format = "flipbook";
  std::optional<PackOptions> pack;
  ClipId clip = ClipId::None;  ///< Of a moving picture; the first clip if there is no such one.
  int scale = 1;               ///< Likewise.
  bool operator==(const ExportTarget&) const = default;
};

/// By the place of their object, each a key and its value as JSON.
using UnknownFields = std::map<std::string, std::vector<std::pair<std::string, std::string>>>;

struct Project {
  std::vector<Shared<Sheet>> sheets;
  std::vector<Shared<Clip>> clips;
  Shared<Machine> machine;
  Scene scene;
  std::vector<Skin> skins;
  std::map<std::string, ClipId> attachments;  ///< By point: the clip that the preview shows there.
  std::vector<std::string> dismissed;         ///< The keys of findings that `check` keeps quiet about.
  std::vector<ExportTarget> exports;
  bool exportOnSave = false;
  Shared<UnknownFields> unknownFields;  ///< What the file held that this version does not know, to be saved again.
  bool operator==(const Project&) const = default;

  const Sheet* findSheet(SheetId id) const;
  const Clip* findClip(ClipId id) const;
  const Clip* findClip(std::string_view name) const;
  /// The clip's own motion, or its source's (unmirrored) if it is a mirrored copy.
  const Motion& motionOf(const Clip& clip) const;

  /// Null for an unknown id. Each unshares what it returns.
  Sheet* editSheet(SheetId id);
  Clip* editClip(ClipId id);
  Motion* editMotion(ClipId id);  ///< Of a mirrored copy, its source's.
};

inline bool isLooseFrames(const Sheet& sheet) { return sheet.image.empty(); }
/// Its cells are the frames of another tool's file.
inline bool followsSource(const Sheet& sheet) { return !sheet.source->frames.empty(); }
/// For people: its image's file name, or `Loose frames`.
std::string sheetName(const Sheet& sheet);
/// Its image, and an atlas's pages after it; for loose frames, the file of each free cell.
std::vector<Path> sourceFiles(const Sheet& sheet);
/// Sets the cells' rectangles and the sheet's size from the files' present sizes. A failure changes nothing.
Result<> layOutLooseFrames(Sheet& sheet);

const FreeCell* findFreeCell(const Sheet& sheet, CellKey key);  ///< Null for any other key.
/// Call it after reordering `freeCells`, to keep look-ups quick.
void indexFreeCells(Sheet& sheet);

/// Where the cell is in its sheet; none if the slicing no longer has it.
std::optional<Rect> cellRect(const Sheet& sheet, CellKey key);
std::optional<Rect> cellRect(const Project& project, CellRef cell);
/// Of a cell that is gone, the size that it would have.
Size cellSize(const Sheet& sheet, CellKey key);
/// A free cell wins over the grid, and a smaller one over a larger.
std::optional<CellKey> cellAt(const Sheet& sheet, Point pixel);
std::vector<CellKey> cellsTouching(const Sheet& sheet, Rect area);
/// Cells are numbered from 0 in reading order, empty ones included.
int cellCount(const Sheet& sheet);
CellKey cellByNumber(const Sheet& sheet, int number);
std::optional<int> cellNumber(const Sheet& sheet, CellKey key);

/// The frame's pivot, else the clip's, else the sheet's, else its free cell's, else the bottom centre of its cell.
PointF pivotOf(const Project& project, const Motion& motion, const Frame& frame);

/// Checks every rule that this header states. Parts shared with `known`, a valid project, are not checked again.
Result<> validate(const Project& project, const Project* known = nullptr);

}  // namespace fb
