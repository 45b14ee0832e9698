#include "fit/made_sheets.hpp"

#include "image/bitmap_transforms.hpp"
#include "image/resizing.hpp"

namespace fit {

using fb::Rect;
using support::below;

std::vector<Rect> randomLine(const LabelledSheet& sheet, const std::vector<Rect>& inked, bool row, int most,
                             std::mt19937& random) {
  const Rect seed = inked[random() % inked.size()];
  std::vector<Rect> line;
  std::ranges::copy_if(inked, std::back_inserter(line), [&](Rect r) { return row ? r.y == seed.y : r.x == seed.x; });
  line.resize(std::min<std::size_t>(most, line.size()));
  if (below(3, random) > 0) return line;
  // Many strips are cropped to their widest frame, so that frames touch.
  Rect used;
  for (const Rect cell : line) {
    const Rect ink = fb::inkBounds(sheet.pixels, cell);
    used = fb::united(used, Rect{ink.x - cell.x, ink.y - cell.y, ink.w, ink.h});
  }
  if (std::min(used.w, used.h) < 6) return line;
  for (Rect& cell : line) cell = {cell.x + used.x, cell.y + used.y, used.w, used.h};
  return line;
}

std::vector<Rect> middles(const LabelledSheet& sheet, std::vector<Rect> cells) {
  const Rect first = cells[0], ink = fb::inkBounds(sheet.pixels, first);
  const int side = std::min(ink.w, ink.h) * 3 / 4;
  if (side < 8) return {};
  for (Rect& cell : cells) {
    cell = {cell.x + ink.x - first.x + ((ink.w - side) / 2), cell.y + ink.y - first.y + ((ink.h - side) / 2), side,
            side};
  }
  return cells;
}

LabelledSheet mosaic(const LabelledSheet& source, const std::vector<Rect>& cells, std::mt19937& random) {
  const int columns = 2 + below(6, random), count = columns * (1 + below(3, random));
  std::vector<Rect> chosen(count);
  for (Rect& cell : chosen) cell = cells[random() % cells.size()];
  LabelledSheet sheet = support::laidOut(source, chosen, columns, {});
  for (const Rect cell : support::cellsOf(sheet.truth, sheet.pixels.size())) {
    const auto ground = std::bit_cast<fb::Rgba>(static_cast<std::uint32_t>(random()));
    for (int y = cell.y; y < cell.y + cell.h; ++y) {
      for (fb::Rgba& pixel : std::span(&sheet.pixels.at(cell.x, y), cell.w)) {
        if (pixel.a < 128) pixel = ground;
        pixel.a = 255;
      }
    }
  }
  return sheet;
}

LabelledSheet looselyLaid(const LabelledSheet& source, std::mt19937& random) {
  LabelledSheet sheet = support::relaid(source, {0, below(3, random)});
  const fb::Point offset = below(2, random) == 0 ? fb::Point{} : fb::Point{below(12, random), below(12, random)};
  const fb::Size size = sheet.pixels.size();
  sheet.pixels = sheet.pixels.cropped(
      {-offset.x, -offset.y, size.w + offset.x + below(40, random), size.h + offset.y + below(40, random)});
  sheet.truth.grid->offset = offset;
  return sheet;
}

LabelledSheet packed(const LabelledSheet& source, std::vector<Rect> cells, bool scattered, std::mt19937& random) {
  cells.resize(std::min<std::size_t>(cells.size(), scattered ? 4 + below(16, random) : 30));
  for (Rect& cell : cells) cell = fb::inkBounds(source.pixels, cell);
  const int widest = std::ranges::max(cells, {}, &Rect::w).w;
  const auto room = [&] { return scattered ? below(widest, random) : 0; };
  const int gap = scattered ? 4 + (widest / 8) : 2;
  LabelledSheet sheet{source.name};
  Rect used;
  fb::Point at;
  for (const Rect cell : cells) {
    if (at.x + cell.w > 6 * widest) at = {0, used.y + used.h + gap};
    at.x += room();
    sheet.truth.islands.push_back({at.x, at.y + (room() / 2), cell.w, cell.h});
    used = fb::united(used, sheet.truth.islands.back());
    at.x += cell.w + gap;
  }
  sheet.pixels = fb::Bitmap({used.x + used.w + room(), used.y + used.h + room()});
  for (std::size_t i = 0; i < cells.size(); ++i) {
    sheet.pixels.paste(source.pixels, cells[i], {sheet.truth.islands[i].x, sheet.truth.islands[i].y});
  }
  return sheet;
}

LabelledSheet someRows(const LabelledSheet& source, const std::vector<Rect>& inked, std::mt19937& random) {
  const fb::Grid& grid = *source.truth.grid;
  const fb::Size size = source.pixels.size();
  const Rect seed = inked[random() % inked.size()];
  const fb::Point at = *grid.cellAt(size, {seed.x, seed.y});
  const int columns = std::min(grid.columns(size), 2 + below(9, random));
  const int rows = std::min(grid.rows(size) - at.y, below(2, random) == 0 ? 1 : 2 + below(4, random));
  const int left = std::max(0, at.x + 1 - columns);
  std::vector<Rect> cells(static_cast<std::size_t>(columns) * rows);
  for (int i = 0; i < columns * rows; ++i) cells[i] = grid.rect(left + (i % columns), at.y + (i / columns));
  return support::laidOut(source, cells, columns, {});
}

LabelledSheet spacedOut(const LabelledSheet& source, std::mt19937& random) {
  const int gap = std::array{1, 2, 3, 3, 3, 4, 5, 8}[below(8, random)],
            margin = std::array{0, 1, 1, 2, 2, 4}[below(6, random)];
  LabelledSheet sheet = support::relaid(source, {0, gap});
  const fb::Point offset{margin, below(4, random) == 0 ? below(3, random) : margin};
  const int ending = below(6, random);
  const auto side = [&](int cells, int before) {
    const int used = before + cells, spare = static_cast<int>(std::bit_ceil(used + 1U)) - used;
    return used + std::array{before, before, gap, 0, below(4, random), spare}[ending];
  };
  sheet.pixels = sheet.pixels.cropped(
      {-offset.x, -offset.y, side(sheet.pixels.width(), offset.x), side(sheet.pixels.height(), offset.y)});
  sheet.truth.grid->offset = offset;
  return sheet;
}

LabelledSheet padded(const LabelledSheet& source, std::mt19937& random) {
  const fb::Size cell = source.truth.grid->cell, size = source.pixels.size();
  const int most = 1 + (std::min(cell.w, 64) / (1 + below(4, random)));
  const fb::Size larger{cell.w + below(most, random), cell.h + below(most, random)};
  const fb::Point shift{(larger.w - cell.w) / 2, below(larger.h - cell.h + 1, random)};
  LabelledSheet sheet{
      source.name, fb::Bitmap({size.w / cell.w * larger.w, size.h / cell.h * larger.h}), {fb::Grid{larger}}};
  for (const Rect from : support::cellsOf(source.truth, size)) {
    sheet.pixels.paste(source.pixels, from,
                       {(from.x / cell.w * larger.w) + shift.x, (from.y / cell.h * larger.h) + shift.y});
  }
  return sheet;
}

LabelledSheet withLargerPixels(const LabelledSheet& source, int scale) {
  const fb::Size cell = source.truth.grid->cell;
  return {source.name, fb::enlarged(source.pixels, scale), {fb::Grid{{cell.w * scale, cell.h * scale}}}};
}

LabelledSheet repeated(const LabelledSheet& source, const std::vector<Rect>& inked, std::mt19937& random) {
  const int columns = 16 + below(48, random), rows = below(2, random) == 0 ? 1 : 4 + below(28, random);
  std::vector<Rect> cells(static_cast<std::size_t>(columns) * rows);
  for (int i = 0; i < columns * rows; ++i) cells[i] = inked[i % inked.size()];
  return support::laidOut(source, cells, columns,
                          below(3, random) > 0 ? support::Layout{} : support::randomLayout(random));
}

LabelledSheet dithered(const LabelledSheet& source) {
  LabelledSheet sheet{source.name, source.pixels.clone(), source.truth};
  const fb::Size cell = source.truth.grid->cell;
  for (int y = 0; y < sheet.pixels.height(); ++y) {
    for (int x = 0; x < sheet.pixels.width(); ++x) {
      if (((x % cell.w) + (y % cell.h)) % 2 == 1) sheet.pixels.at(x, y) = {};
    }
  }
  return sheet;
}

LabelledSheet onFlatColour(const LabelledSheet& source, std::mt19937& random) {
  LabelledSheet sheet{source.name, source.pixels.clone(), source.truth};
  const auto ground = std::bit_cast<fb::Rgba>(static_cast<std::uint32_t>(random()));
  for (fb::Rgba& pixel : sheet.pixels.pixels()) pixel = fb::opaque(pixel.a < 128 ? ground : pixel);
  return sheet;
}

std::pair<LabelledSheet, TrueAxes> resized(const LabelledSheet& source, std::mt19937& random) {
  const fb::Size size = source.pixels.size(), cell = source.truth.grid->cell;
  const double scale = (cell.w < 32 ? 1.1 : 0.5) + (below(900, random) / 1000.0);
  const auto axis = [&](int length) {
    const int scaled = static_cast<int>(std::lround(length * scale));
    return fb::AxisScale{static_cast<double>(scaled) / length, 0, scaled};
  };
  const auto division = [](int length, int count) {
    return length % count == 0 ? fb::Division{length / count}
                               : fb::Division{.cell = length / count, .count = count, .length = length};
  };
  const auto resize = below(2, random) == 0 ? fb::resizedNearest : fb::resizedSmooth;
  LabelledSheet sheet{source.name, resize(source.pixels, axis(size.w), axis(size.h))};
  const TrueAxes truth{division(sheet.pixels.width(), size.w / cell.w),
                       division(sheet.pixels.height(), size.h / cell.h)};
  return {std::move(sheet), truth};
}

}  // namespace fit
