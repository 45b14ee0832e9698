#include "import/packs/strip_readings.hpp"

#include <map>
#include <set>
#include <utility>

#include "base/cancellation.hpp"
#include "import/packs/cell_comparison.hpp"
#include "slicing/name_hint.hpp"
#include "slicing/slicings.hpp"

namespace fb {
namespace {

constexpr int mostCellsInAStrip = 400;
constexpr int smallestStripCell = 8;

/// Counts the empty cells that follow the last ink of a row. Any other empty cell is a hole among the frames.
int emptyCellsAtRowEnds(const std::vector<Rect>& inked, const Grid& grid, Size sheet) {
  int empty = 0;
  for (std::size_t i = 0; i < inked.size(); ++i) {
    const bool endsItsRow = i + 1 == inked.size() || inked[i + 1].y != inked[i].y;
    if (endsItsRow) empty += grid.columns(sheet) - 1 - grid.cellAt(sheet, {inked[i].x, inked[i].y})->x;
  }
  return empty;
}

double meanOverlapOfNeighbours(const Bitmap& pixels, const std::vector<Rect>& cells) {
  const std::size_t pairs = std::min<std::size_t>(cells.size() - 1, 24);
  double sum = 0;
  for (std::size_t i = 0; i < pairs; ++i) {
    const std::size_t first = i * (cells.size() - 1) / pairs;
    sum += overlapOfCells(pixels, cells[first], cells[first + 1]).shape;
  }
  return sum / static_cast<double>(std::max<std::size_t>(pairs, 1));
}

double scoreOfCellShape(Size cell) {
  const double oblong = std::abs(std::log2(1.0 * cell.w / cell.h));
  return cell.w == cell.h ? 0.7 : -std::max(0.0, oblong - 0.8);
}

std::vector<int> sidesThatDivide(int length) {
  std::vector<int> sides{length};
  for (int count = 2; count <= mostCellsInAStrip && length / count >= smallestStripCell; ++count) {
    if (length % count == 0) sides.push_back(length / count);
  }
  return sides;
}

class StripReader {
 public:
  StripReader(const Bitmap& pixels, const Detection& detection, std::string_view fileName)
      : pixels_(pixels),
        size_(pixels.size()),
        detected_(detection.slicings.front()),
        trust_(detection.sure ? 1.5 : 1),
        hint_(hintInName(fileName, size_)) {}

  std::vector<StripReading> run() {
    const Grid whole{size_};
    const bool detectsOne = detected_.grid ? cellsIn(*detected_.grid) <= mostCellsInAStrip &&
                                                 inkedCellsOf({detected_.grid}, pixels_).size() <= 1
                                           : detected_.islands.size() <= 1;
    readings_.push_back({{whole}, 1, 0.5 + scoreOfCellShape(size_) + (detectsOne ? trust_ : 0)});
    for (const int height : sidesThatDivide(size_.h)) {
      for (const int width : sidesThatDivide(size_.w)) {
        const bool isSliver = width > 6 * height || height > 6 * width;
        if (Size{width, height} != size_ && !isSliver) add({{width, height}});
      }
    }
    const auto isDetected = [&](const StripReading& reading) { return hasDetectedPitch(*reading.slicing.grid); };
    if (detected_.grid && std::ranges::none_of(readings_, isDetected)) add(*detected_.grid);
    const bool isUnevenStrip = !detected_.grid && detected_.islands.size() >= 3 && 2 * size_.w >= 5 * size_.h;
    if (isUnevenStrip) readings_.push_back({detected_, static_cast<int>(detected_.islands.size()), 0.8});
    return std::move(readings_);
  }

 private:
  std::int64_t cellsIn(const Grid& grid) const { return std::int64_t{grid.columns(size_)} * grid.rows(size_); }

  bool hasDetectedPitch(const Grid& grid) const {
    if (!detected_.grid) return false;
    const auto pitchOf = [&](const Grid& each) {
      return Size{each.columns(size_) > 1 ? each.cell.w + each.spacing.x : 0,
                  each.rows(size_) > 1 ? each.cell.h + each.spacing.y : 0};
    };
    return pitchOf(grid) == pitchOf(*detected_.grid);
  }

  void add(const Grid& grid) {
    const bool isDetected = hasDetectedPitch(grid);
    const bool isNamed = grid.cell == hint_.cell || Size{grid.columns(size_), grid.rows(size_)} == hint_.count;
    if (!isDetected && cellsIn(grid) > mostCellsInAStrip) return;
    const double flow = flowOverCuts(pixels_, grid);
    const bool isSquareInALine = grid.cell.w == grid.cell.h && grid.cell.w == std::min(size_.w, size_.h);
    if (flow > 0.9 && !isDetected && !isNamed && !isSquareInALine) return;
    const std::vector<Rect> inked = inkedCellsOf({grid}, pixels_);
    if (inked.empty()) return;
    const auto frames = static_cast<double>(inked.size());
    const double emptyAtEnds = emptyCellsAtRowEnds(inked, grid, size_);
    const double holes = static_cast<double>(cellsIn(grid)) - frames - emptyAtEnds;
    const double emptiness = ((6 * holes) + emptyAtEnds) / static_cast<double>(cellsIn(grid));
    // A name accounts for a cell of an odd shape.
    const double scoreOfShape = isNamed ? scoreOfCellShape({1, 1}) : scoreOfCellShape(grid.cell);
    const double score = (3 * meanOverlapOfNeighbours(pixels_, inked)) - (3.5 * flow) - emptiness +
                         (0.3 * std::log2(frames)) + scoreOfShape + (isDetected ? trust_ : 0) + (isNamed ? 3 : 0);
    // Most files of a pack are one line of cells, which fill it.
    const bool isOneLine = grid.columns(size_) == 1 || grid.rows(size_) == 1;
    const bool fills = grid.cell.w * grid.columns(size_) == size_.w && grid.cell.h * grid.rows(size_) == size_.h;
    readings_.push_back({{grid}, static_cast<int>(frames), score - (isOneLine ? 0 : 0.7) - (fills ? 0 : 0.7), isNamed});
  }

  const Bitmap& pixels_;
  Size size_;
  const Slicing& detected_;
  double trust_;
  NameHint hint_;
  std::vector<StripReading> readings_;
};

using StripCell = std::pair<int, int>;

StripCell cellOfReading(const StripReading& reading) {
  const Size cell = reading.slicing.grid ? reading.slicing.grid->cell : Size{};
  return {cell.w, cell.h};
}

/// A still of a plank or a fence repeats itself as a strip does. It is known by having the size of a strip's cell.
void keepStillsWhole(std::span<const std::vector<StripReading>> images, std::span<StripReading> chosen) {
  std::set<StripCell> cells, cellsOfClearStrips;
  for (const StripReading& reading : chosen) {
    if (reading.frames > 1) cells.insert(cellOfReading(reading));
  }
  const auto mayBeStill = [&](std::size_t i) {
    return !chosen[i].isNamed && cells.contains(cellOfReading(images[i].front()));
  };
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (chosen[i].frames > 1 && !mayBeStill(i)) cellsOfClearStrips.insert(cellOfReading(chosen[i]));
  }
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (mayBeStill(i) && !cellsOfClearStrips.contains(cellOfReading(chosen[i]))) chosen[i] = images[i].front();
  }
}

/// Leaves one reading to each image whose cell another of `folder` shares, or its name gives.
void settleFolder(std::span<std::vector<StripReading>> images, const std::vector<std::size_t>& folder) {
  std::vector<std::vector<StripReading>> readings;
  readings.reserve(folder.size());
  for (const std::size_t i : folder) {
    const StripReading& best = bestReading(images[i]);
    readings.push_back(best.isNamed ? std::vector{best} : images[i]);
  }
  std::vector<StripReading> chosen = chooseReadingsTogether(readings);
  keepStillsWhole(readings, chosen);
  std::map<StripCell, int> sharers;
  for (const StripReading& reading : chosen) ++sharers[cellOfReading(reading)];
  for (std::size_t i = 0; i < folder.size(); ++i) {
    if (chosen[i].isNamed || sharers[cellOfReading(chosen[i])] > 1) images[folder[i]] = {chosen[i]};
  }
}

}  // namespace

std::vector<StripReading> readingsOfStrip(const Bitmap& pixels, const Detection& detection, std::string_view fileName) {
  return StripReader(pixels, detection, fileName).run();
}

const StripReading& bestReading(std::span<const StripReading> readings) {
  return *std::ranges::max_element(readings, {}, &StripReading::score);
}

std::vector<StripReading> chooseReadingsTogether(std::span<const std::vector<StripReading>> images) {
  constexpr double worthOfSharing = 2.5;
  struct Sharers {
    double gain = 0;
    std::vector<std::pair<std::size_t, const StripReading*>> readings;
  };
  std::vector<StripReading> chosen;
  std::map<std::pair<int, int>, Sharers> byCell;
  for (std::size_t i = 0; i < images.size(); ++i) {
    checkpoint(64 * images[i].size());
    chosen.push_back(bestReading(images[i]));
    for (const StripReading& reading : images[i]) {
      const double gain = reading.score + worthOfSharing - chosen[i].score;
      if (gain <= 0 || !reading.slicing.grid) continue;
      Sharers& sharers = byCell[{reading.slicing.grid->cell.w, reading.slicing.grid->cell.h}];
      sharers.gain += gain;
      sharers.readings.emplace_back(i, &reading);
    }
  }
  std::vector<Sharers> sizes;
  sizes.reserve(byCell.size());
  for (auto& [cell, sharers] : byCell) sizes.push_back(std::move(sharers));
  std::ranges::stable_sort(sizes, std::greater(), &Sharers::gain);
  std::vector<bool> settled(images.size());
  for (Sharers& sharers : sizes) {
    std::erase_if(sharers.readings, [&](const auto& each) { return settled[each.first]; });
    const auto isBest = [&](const auto& each) { return each.second->score >= chosen[each.first].score; };
    if (sharers.readings.size() < 2 || std::ranges::none_of(sharers.readings, isBest)) continue;
    for (const auto& [image, reading] : sharers.readings) {
      chosen[image] = *reading;
      settled[image] = true;
    }
  }
  return chosen;
}

std::vector<StripReading> chooseReadingsOfPack(std::vector<std::vector<StripReading>> images,
                                               std::span<const Path> folders) {
  std::map<Path, std::vector<std::size_t>> byFolder;
  for (std::size_t i = 0; i < images.size(); ++i) byFolder[folders[i]].push_back(i);
  for (const auto& [path, folder] : byFolder) settleFolder(images, folder);
  std::vector<StripReading> chosen = chooseReadingsTogether(images);
  if (byFolder.size() < 2) return chosen;
  // A square that nothing in its folder speaks for is more likely one symmetric drawing than two half as wide.
  const auto isHalvedSquare = [&](std::size_t i) {
    const auto [width, height] = cellOfReading(images[i].front());
    return images[i].size() > 1 && width == height && chosen[i].frames == 2 && chosen[i].slicing.grid;
  };
  std::set<StripCell> cellsOfLongerStrips;
  for (const StripReading& reading : chosen) {
    if (reading.frames > 2) cellsOfLongerStrips.insert(cellOfReading(reading));
  }
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (isHalvedSquare(i) && !cellsOfLongerStrips.contains(cellOfReading(chosen[i]))) chosen[i] = images[i].front();
  }
  return chosen;
}

bool isOneAnimation(const Bitmap& pixels, const Grid& grid) {
  const int columns = grid.columns(pixels.size()), rows = grid.rows(pixels.size());
  if (columns == 1 || rows == 1) return true;
  const std::vector<Rect> cells = inkedCellsOf({grid}, pixels);
  const int count = static_cast<int>(cells.size());
  if (count == 0 || cells.back() != grid.rect((count - 1) % columns, (count - 1) / columns)) return false;
  if (count % columns != 0) return true;
  // A row that is an animation of its own ends more like its own start than like the next row's.
  double onward = 0, back = 0;
  for (int next = columns; next < count; next += columns) {
    onward += overlapOfCells(pixels, cells[next - 1], cells[next]).colour;
    back += overlapOfCells(pixels, cells[next - 1], cells[next - columns]).colour;
  }
  return onward >= 0.85 * back;
}

}  // namespace fb
