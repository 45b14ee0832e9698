#include "import/loose_frames.hpp"

#include <map>

#include "base/cancellation.hpp"
#include "edits/free_cells.hpp"
#include "image/image_file.hpp"
#include "import/source/frame_names.hpp"
#include "import/stored_reading.hpp"

namespace fb {
namespace {

constexpr int frameGap = 2;

struct FrameRow {
  std::vector<std::size_t> members;
  int width = 0, height = 0;  ///< With the gaps after the frames.
};

/// Makes a row for each clip. A long row wraps at about twice the side of a square that would hold all frames.
std::vector<FrameRow> frameRows(const Sheet& sheet, std::span<const Rect> rects) {
  double area = 0;
  for (const Rect rect : rects) area += static_cast<double>(rect.w + frameGap) * (rect.h + frameGap);
  const double widest = std::max(2 * std::sqrt(area), 512.0);
  std::vector<FrameRow> rows;
  for (const FrameGroup& group : groupFrames(sheetFiles(sheet))) {
    rows.emplace_back();
    for (const std::size_t i : group.members) {
      if (rows.back().width > 0 && rows.back().width + rects[i].w > widest) rows.emplace_back();
      FrameRow& row = rows.back();
      row.members.push_back(i);
      row.width += rects[i].w + frameGap;
      row.height = std::max(row.height, rects[i].h + frameGap);
    }
  }
  return rows;
}

/// Stacks the rows, in several stacks side by side if one would be very tall. Returns the bounds of all.
Rect placeRows(const std::vector<FrameRow>& rows, std::span<Rect> rects) {
  int width = 0;
  double height = 0;
  for (const FrameRow& row : rows) {
    width = std::max(width, row.width);
    height += row.height;
  }
  const double tallest = std::max(2 * std::sqrt(width * height), 1024.0);
  Rect bounds;
  Point corner;
  for (const FrameRow& row : rows) {
    if (corner.y > 0 && corner.y + row.height > tallest) corner = {bounds.w + (4 * frameGap), 0};
    int x = corner.x;
    for (const std::size_t i : row.members) {
      rects[i] = {x, corner.y + row.height - frameGap - rects[i].h, rects[i].w, rects[i].h};
      bounds = united(bounds, rects[i]);
      x += rects[i].w + frameGap;
    }
    corner.y += row.height;
  }
  return bounds;
}

std::pair<int, int> sizeOfCell(const FreeCell& cell) { return {cell.rect.w, cell.rect.h}; }

}  // namespace

Result<> layOutLooseFrames(Sheet& sheet) {
  if (!isLooseFrames(sheet) || sheet.freeCells.empty()) return {};
  const auto tooLarge = [&] {
    return fail(sheet.freeCells.front().file.parent_path(),
                "the frames are too large together: the limit is as many pixels as 16384x16384");
  };
  std::vector<Rect> rects;
  std::int64_t area = 0;
  const Reading reading = readingOf(sheet);
  for (const FreeCell& cell : sheet.freeCells) {
    const auto size = readImageSize(cell.file, reading);
    if (!size) return std::unexpected(size.error());
    rects.push_back({0, 0, size->w, size->h});
    area += std::int64_t{size->w} * size->h;
    if (area > maxImagePixels) return tooLarge();
  }
  const Rect bounds = placeRows(frameRows(sheet, rects), rects);
  if (std::int64_t{bounds.w} * bounds.h > maxImagePixels || std::max(bounds.w, bounds.h) > longestImageSide) {
    return tooLarge();
  }
  sheet.size = {bounds.w, bounds.h};
  for (std::size_t i = 0; i < rects.size(); ++i) {
    FreeCell& cell = sheet.freeCells[i];
    // Feet keep their place from the bottom centre of a canvas that was resized.
    const Point grown{(rects[i].w / 2) - (cell.rect.w / 2), rects[i].h - cell.rect.h};
    if (cell.pivot) cell.pivot = *cell.pivot + toFloat(grown);
    cell.rect = rects[i];
  }
  return {};
}

Result<Sheet> looseFrameSheet(std::span<const Path> files) {
  Sheet sheet;
  int id = 0;
  for (const FrameGroup& group : groupFrames(files)) {
    for (const std::size_t i : group.members) sheet.freeCells.push_back({.id = ++id, .file = files[i]});
  }
  if (const auto laid = layOutLooseFrames(sheet); !laid) return std::unexpected(laid.error());
  return sheet;
}

Result<Bitmap> composeLooseFrames(const Sheet& sheet) {
  const Reading reading = readingOf(sheet);
  Bitmap all(sheet.size);
  for (const FreeCell& cell : sheet.freeCells) {
    const auto stage = ProgressStage::step(&cell - sheet.freeCells.data(), sheet.freeCells.size());
    const auto frame = readImage(cell.file, {}, reading);
    if (!frame) return std::unexpected(frame.error());
    all.paste(*frame, {0, 0, cell.rect.w, cell.rect.h}, {cell.rect.x, cell.rect.y});
  }
  return all;
}

void alignLooseFrames(Sheet& sheet, const Bitmap& pixels) {
  std::vector<FreeCell>& cells = sheet.freeCells;
  const bool oneSize = std::ranges::adjacent_find(cells, std::ranges::not_equal_to(), sizeOfCell) == cells.end();
  for (FreeCell& cell : cells) cell.pivot = oneSize ? std::nullopt : findFeet(pixels, cell.rect);

  std::map<std::pair<int, int>, std::vector<FreeCell*>> canvases;
  for (const FrameGroup& group : groupFrames(sheetFiles(sheet))) {
    const auto size = sizeOfCell(cells[group.members.front()]);
    if (!std::ranges::all_of(group.members, [&](std::size_t i) { return sizeOfCell(cells[i]) == size; })) continue;
    for (const std::size_t i : group.members) canvases[size].push_back(&cells[i]);
  }
  for (const auto& [size, aligned] : canvases) applyMedianFeet(aligned);
}

}  // namespace fb
