#include "fit/page/layouts.hpp"

#include <numbers>

#include "base/rects.hpp"
#include "image/resizing.hpp"

namespace fit {
namespace {

using fb::Bitmap;
using fb::Rect;
using support::below;
using support::LabelledSheet;

/// A part of a frame, and where it goes.
struct Placed {
  const Bitmap* frame;
  Rect from;
  fb::Point to;

  Rect cell() const { return {to.x, to.y, from.w, from.h}; }
};

enum class Trim { None, Each, Together };

/// Frames that follow one another, from a random one on.
std::vector<Placed> runOf(const Frames& frames, int count, Trim trim, std::mt19937& random) {
  count = std::min<int>(count, frames.size());
  std::vector<Placed> run;
  Rect used;
  for (const Bitmap& frame : std::span(frames).subspan(below(frames.size() - count + 1, random), count)) {
    const Rect ink = fb::inkBounds(frame, frame.bounds());
    run.push_back({&frame, trim == Trim::Each ? ink : frame.bounds()});
    used = fb::united(used, ink);
  }
  for (Placed& placed : run) placed.from = trim == Trim::Together ? used : placed.from;
  return run;
}

LabelledSheet painted(const std::vector<Placed>& all, std::mt19937& random) {
  LabelledSheet sheet;
  Rect used{0, 0, 1, 1};
  for (const Placed& placed : all) used = fb::united(used, sheet.truth.islands.emplace_back(placed.cell()));
  const int spare = below(2, random) * 24;
  sheet.pixels = Bitmap({used.w + below(spare + 1, random), used.h + below(spare + 1, random)});
  for (const Placed& placed : all) sheet.pixels.paste(*placed.frame, placed.from, placed.to);
  return sheet;
}

fb::Rgba meanColour(const Bitmap& image, Rect area) {
  int red = 0, green = 0, blue = 0, alpha = 0;
  for (int y = area.y; y < fb::bottomOf(area); ++y) {
    for (const fb::Rgba pixel : std::span(&image.at(area.x, y), area.w)) {
      red += pixel.r * pixel.a;
      green += pixel.g * pixel.a;
      blue += pixel.b * pixel.a;
      alpha += pixel.a;
    }
  }
  const auto mean = [](int sum, int count) { return static_cast<std::uint8_t>(sum / std::max(1, count)); };
  return {mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, area.w * area.h)};
}

/// Averages each square of `step` pixels, which gives soft edges.
Bitmap shrunk(const Bitmap& sheet, Rect cell, int step) {
  Bitmap frame({std::max(1, cell.w / step), std::max(1, cell.h / step)});
  const Bitmap large = sheet.cropped({cell.x, cell.y, frame.width() * step, frame.height() * step});
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) frame.at(x, y) = meanColour(large, {x * step, y * step, step, step});
  }
  return frame;
}

}  // namespace

Frames framesOf(const LabelledSheet& sheet) {
  std::vector<Rect> cells = support::cellsOf(sheet.truth, sheet.pixels.size());
  std::erase_if(cells, [&](Rect cell) { return !fb::hasInk(sheet.pixels, cell); });
  cells.resize(std::min<std::size_t>(cells.size(), 200));
  Frames frames;
  const int step = 1 + (std::max(cells.front().w, cells.front().h) / 160);
  for (const Rect cell : cells) {
    Bitmap frame = shrunk(sheet.pixels, fb::intersection(cell, sheet.pixels.bounds()), step);
    if (fb::hasInk(frame, frame.bounds())) frames.push_back(std::move(frame));
  }
  return frames;
}

Frames halved(const Frames& frames) {
  Frames halves;
  for (const Bitmap& frame : frames) {
    Bitmap half = shrunk(frame, frame.bounds(), 2);
    halves.push_back(std::min(half.width(), half.height()) >= 8 && fb::hasInk(half, half.bounds()) ? std::move(half)
                                                                                                   : frame.clone());
  }
  return halves;
}

Frames enlarged(const Frames& frames, std::mt19937& random) {
  Frames giants;
  const int side = 90 + below(90, random);
  for (const Bitmap& frame : std::span(frames).first(std::min<std::size_t>(frames.size(), 1 + below(5, random)))) {
    const int scale = std::max(1, side / std::max(frame.width(), frame.height()));
    giants.push_back(
        fb::resizedNearest(frame, {1.0 * scale, 0, frame.width() * scale}, {1.0 * scale, 0, frame.height() * scale}));
  }
  return giants;
}

Frames misty(const Frames& frames, std::mt19937& random) {
  const int reach = below(4, random), side = (2 * reach) + 1, strength = 60 + below(196, random);
  const bool tinted = below(2, random) == 0;
  const auto tint = std::bit_cast<fb::Rgba>(static_cast<std::uint32_t>(random()));
  Frames blurred;
  for (const Bitmap& frame : std::span(frames).first(std::min<std::size_t>(frames.size(), 50))) {
    const Bitmap roomy = frame.cropped(fb::widened(frame.bounds(), 2 * reach));
    Bitmap& mist = blurred.emplace_back(fb::Size{frame.width() + (2 * reach), frame.height() + (2 * reach)});
    for (int y = 0; y < mist.height(); ++y) {
      for (int x = 0; x < mist.width(); ++x) {
        fb::Rgba pixel = meanColour(roomy, {x, y, side, side});
        const int alpha = pixel.a * (reach > 0 ? pixel.a : 255) * strength / (255 * 255) + (pixel.a > 0 ? 1 : 0);
        if (tinted) pixel = tint;
        pixel.a = std::min(alpha, 255);
        mist.at(x, y) = pixel;
      }
    }
    if (!fb::hasInk(mist, mist.bounds())) mist = frame.clone();
  }
  return blurred;
}

Frames burstOf(const Bitmap& drawing, std::mt19937& random) {
  const auto uniform = [&] { return below(1000, random) / 1000.f; };
  const Rect ink = fb::inkBounds(drawing, drawing.bounds());
  const int side = 8 * (2 + below(14, random)), count = 4 + below(5, random);
  const int sparkSide = 1 + below(1 + below(2 + (side / 4), random), random),
            sparks = 3 + below(1 + (3 * side / sparkSide), random) / 2;
  const bool ring = below(3, random) == 0;
  Frames frames;
  for (int i = 0; i < count; ++i) frames.emplace_back(fb::Size{side, side});
  for (int spark = 0; spark < sparks; ++spark) {
    const float angle = 2 * std::numbers::pi_v<float> * (spark + uniform()) / sparks;
    const float reach = (ring ? 1 : 0.3f + (0.7f * uniform())) * ((side / 2.f) - (sparkSide / 2.f) - 1);
    const fb::Point from{ink.x + (ink.w / 4) + below(1 + (ink.w / 2), random),
                         ink.y + (ink.h / 4) + below(1 + (ink.h / 2), random)};
    const int size = std::max(1, sparkSide - below(1 + (sparkSide / 2), random));
    const int life = spark < 2 ? count : 2 + below(2 * count, random);
    for (int i = 0; i < std::min(count, life); ++i) {
      const float distance = reach * (i + 2) / (count + 1);
      const int left = (side - size) / 2 + static_cast<int>(distance * std::cos(angle));
      const int top = (side - size) / 2 + static_cast<int>(distance * std::sin(angle));
      for (int at = 0; at < size * size; ++at) {
        const int x = at % size, y = at / size;
        if (std::hypot((2 * x) + 1 - size, (2 * y) + 1 - size) > size) continue;
        frames[i].at(left + x, top + y) =
            fb::opaque(drawing.at((from.x + x) % drawing.width(), (from.y + y) % drawing.height()));
      }
    }
  }
  return frames;
}

LabelledSheet packedAtlas(const Sources& sources, std::mt19937& random) {
  const int gap = std::array{0, 0, 1, 1, 2}[below(5, random)];
  const bool trimmed = gap == 0 || below(2, random) == 0;
  std::vector<Placed> all;
  for (const Frames* frames : sources) {
    const int count = 1 + below(60 / sources.size(), random) + (sources.size() == 1 ? 5 : 0);
    const Trim trim = trimmed ? Trim::Each : std::array{Trim::None, Trim::Together}[below(2, random)];
    std::ranges::copy(runOf(*frames, count, trim, random), std::back_inserter(all));
  }
  const bool byArea = below(2, random) == 0;
  std::ranges::stable_sort(all, std::greater{}, [&](const Placed& p) { return p.from.h * (byArea ? p.from.w : 1); });
  float area = 0;
  int width = 0;
  for (const Placed& placed : all) area += fb::areaOf(placed.from), width = std::max(width, placed.from.w + gap);
  std::vector<int> skyline(width + static_cast<int>(std::sqrt(area) * (0.6 + (below(10, random) / 10.0))));
  for (Placed& placed : all) {
    placed.to.y = std::numeric_limits<int>::max();
    const int span = placed.from.w + gap;
    for (int x = 0; x + span <= std::ssize(skyline); ++x) {
      if (x > 0 && skyline[x] == skyline[x - 1]) continue;
      const int y = std::ranges::max(std::span(skyline).subspan(x, span));
      if (y < placed.to.y) placed.to = {x, y};
    }
    std::fill_n(skyline.begin() + placed.to.x, span, placed.to.y + placed.from.h + gap);
  }
  return painted(all, random);
}

LabelledSheet severalGrids(const Sources& sources, fb::Size room, std::mt19937& random) {
  const int gap = below(4, random) == 0 ? 1 : 0;
  // Games on tiles make all their cells a multiple of the tile, so that one grid nearly fits the whole sheet.
  const int tile = gap == 0 ? std::array{1, 1, 8, 16}[below(4, random)] : 1;
  const auto inTiles = [&](int length) { return (length + tile - 1) / tile * tile; };
  std::vector<Placed> all;
  Rect used, last{room.w, 0, 0, 0};
  for (const Frames* frames : sources) {
    const int columns = 2 + below(7, random);
    const int count = columns * (1 + below(4, random)) - (below(3, random) == 0 ? below(columns, random) : 0);
    const bool beside = !all.empty() && room.w == 0 && below(3, random) == 0;
    const fb::Point corner = beside ? fb::Point{fb::rightOf(last) + gap, last.y}
                                    : fb::Point{room.w, fb::bottomOf(used) + room.h + (all.empty() ? 0 : gap)};
    std::vector<Placed> run = runOf(*frames, count, below(3, random) == 0 ? Trim::Together : Trim::None, random);
    fb::Size pitch;
    for (const Placed& placed : run)
      pitch = {std::max(pitch.w, placed.from.w + gap), std::max(pitch.h, placed.from.h + gap)};
    const fb::Point inset{(inTiles(pitch.w) - pitch.w) / 2, (inTiles(pitch.h) - pitch.h) / 2};
    pitch = {inTiles(pitch.w), inTiles(pitch.h)};
    last = {};
    for (int i = 0; i < std::ssize(run); ++i) {
      const Rect cell{corner.x + (i % columns * pitch.w), corner.y + (i / columns * pitch.h), pitch.w - gap,
                      pitch.h - gap};
      all.push_back({run[i].frame, run[i].from, {cell.x + inset.x, cell.y + inset.y}});
      last = fb::united(last, cell);
    }
    used = fb::united(used, last);
  }
  LabelledSheet sheet = painted(all, random);
  if (tile > 1) sheet.pixels = sheet.pixels.cropped({0, 0, fb::rightOf(used), fb::bottomOf(used)});
  return sheet;
}

LabelledSheet looseRows(const Sources& sources, fb::Size room, std::mt19937& random) {
  const int least = 1 + below(5, random), play = below(below(5, random) == 0 ? 50 : 14, random);
  const bool onGround = below(4, random) > 0, crowded = below(5, random) == 0;
  std::vector<Placed> all;
  for (int row = 0, rows = sources.size() + below(crowded ? 24 : 4, random), top = room.h; row < rows; ++row) {
    std::vector<Placed> run =
        runOf(*sources[row * sources.size() / rows], 3 + below(crowded ? 24 : 8, random), Trim::Each, random);
    const int height = std::ranges::max(run, {}, [](const Placed& placed) { return placed.from.h; }).from.h;
    int x = room.w + below(play + 1, random);
    for (Placed& placed : run) {
      placed.to = {x, top + (onGround ? height - placed.from.h : below(1 + height - placed.from.h, random))};
      x += placed.from.w + least + below(play + 1, random);
      all.push_back(placed);
    }
    top += height + room.h + least + below(play + 1, random);
  }
  return painted(all, random);
}

}  // namespace fit
