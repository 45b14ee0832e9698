#include "fit/examples.hpp"

#include "slicing/candidates.hpp"
#include "slicing/guides.hpp"
#include "support/labelled_sheets.hpp"

namespace fit {
namespace {

using fb::Rect;
using support::below;
using support::LabelledSheet;

/// What `isRight` asks of two grids, along one axis, without reading the pixels again.
bool dividesAlike(const fb::InkProfile& ink, int offset, int pitch, int trueOffset, int truePitch) {
  std::set<int> shifts;
  for (int at = 0; at < std::ssize(ink.pixels); ++at) {
    if (ink.pixels[at] > 0)
      shifts.insert(((at - offset) / pitch * pitch) - ((at - trueOffset) / truePitch * truePitch));
    if (shifts.size() > 1) return false;
  }
  return true;
}

bool isRightChoice(const fb::Slicing& found, const LabelledSheet& sheet, const fb::Ink& ink) {
  if (!sheet.truth.grid) return support::isRight(found, sheet.truth, sheet.pixels);
  if (!found.grid) return false;
  const fb::Grid &a = *found.grid, &b = *sheet.truth.grid;
  return dividesAlike(ink.columns, a.offset.x, a.cell.w + a.spacing.x, b.offset.x, b.cell.w + b.spacing.x) &&
         dividesAlike(ink.rows, a.offset.y, a.cell.h + a.spacing.y, b.offset.y, b.cell.h + b.spacing.y);
}

/// Up to `most` inked cells in a line from a random one, along its row or else its column.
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

/// The middle of each cell, so that the drawings run over the edges as tiles do; none if that is too small.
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

/// Random cells in one or more rows, each on a colour of its own.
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

/// The grid anywhere on a canvas of any size.
LabelledSheet looselyLaid(const LabelledSheet& source, std::mt19937& random) {
  LabelledSheet sheet = support::relaid(source, {0, below(3, random)});
  const fb::Point offset = below(2, random) == 0 ? fb::Point{} : fb::Point{below(12, random), below(12, random)};
  const fb::Size size = sheet.pixels.size();
  sheet.pixels = sheet.pixels.cropped(
      {-offset.x, -offset.y, size.w + offset.x + below(40, random), size.h + offset.y + below(40, random)});
  sheet.truth.grid->offset = offset;
  return sheet;
}

/// Trimmed frames on shelves: two pixels apart, or `scattered` with uneven room round each.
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

}  // namespace

std::vector<Example> makeExamples(const fb::Path& corpus, const fb::Signals& weights) {
  std::vector<Example> examples;
  std::map<std::string, int> games;
  const auto add = [&](const char* kind, const LabelledSheet& sheet) {
    const fb::Ink ink = fb::measureInk(sheet.pixels);
    if (fb::findGuides(sheet.pixels, ink.bounds)) return;
    const std::string game = sheet.name.substr(0, sheet.name.find('/'));
    Example example{kind, games.try_emplace(game, static_cast<int>(games.size())).first->second};
    for (const fb::Candidate& found : fb::rankCandidates(sheet.pixels, ink, {}, weights)) {
      // Grids far down the list teach nothing.
      const bool divided = found.slicing.grid && found.signals[fb::Signal::Still] == 0;
      if (divided && example.choices.size() >= 100) continue;
      example.choices.push_back(
          {found.signals, isRightChoice(found.slicing, sheet, ink), found.slicing.grid == sheet.truth.grid});
    }
    examples.push_back(std::move(example));
  };
  std::mt19937 random(1);
  support::forEachCorpusSheet(corpus, [&](LabelledSheet sheet) {
    sheet.pixels = support::withoutBackground(sheet.pixels, sheet.background);
    add("real", sheet);
    std::vector<Rect> inked = support::cellsOf(sheet.truth, sheet.pixels.size());
    std::erase_if(inked, [&](Rect cell) { return !fb::hasInk(sheet.pixels, cell); });
    add("still", support::laidOut(sheet, {inked[random() % inked.size()]}, 1, {}));
    if (!sheet.truth.grid) return;
    for (int i = 0; i < 3; ++i) add("relaid", support::relaid(sheet, support::randomLayout(random)));
    if (inked.size() >= 4) {
      const int columns = 2 + below(std::min<int>(inked.size() - 2, 7), random);
      const std::vector<Rect> some(inked.begin(),
                                   inked.begin() + std::min<int>(inked.size(), columns + 1 + below(columns, random)));
      add("short last row",
          support::laidOut(sheet, some, columns,
                           below(2, random) == 0 ? support::Layout{} : support::randomLayout(random)));
    }
    if (const auto tiles = middles(sheet, inked); tiles.size() >= 4) add("opaque tiles", mosaic(sheet, tiles, random));
    add("loose", looselyLaid(sheet, random));
    if (const auto tiles = middles(sheet, randomLine(sheet, inked, true, 3 + below(8, random), random));
        tiles.size() > 1) {
      add("tiles", support::laidOut(sheet, tiles, static_cast<int>(tiles.size()), {}));
    }
    if (inked.size() >= 8) add("free", packed(sheet, inked, below(3, random) > 0, random));
    for (int i = 0; i < 16; ++i) {
      const std::vector<Rect> line = randomLine(sheet, inked, i % 4 != 3, 2 + below(12, random), random);
      if (line.size() < 2) continue;
      const int columns = i % 8 == 3 ? 1 : static_cast<int>(line.size());
      const bool plain = i % 8 < 5;
      add(plain ? "strip" : "relaid strip",
          support::laidOut(sheet, line, columns, plain ? support::Layout{} : support::randomLayout(random)));
    }
  });
  return examples;
}

}  // namespace fit
