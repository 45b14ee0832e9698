#include "import/source/source_parts.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <numeric>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/source/distinct_names.hpp"
#include "import/source/tag_playback.hpp"

namespace fb {
namespace {

std::unexpected<Error> framesTooLarge() {
  return fail("its frames are too large together: the limit is as many pixels as 16384x16384");
}

bool isWithinLimits(const Slice::Key& key) {
  const Point pivot = key.pivot.value_or(Point{});
  return std::ranges::all_of(std::array{key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h, pivot.x, pivot.y},
                             [](int n) { return n >= -maxSourceCoordinate && n <= maxSourceCoordinate; });
}

Result<> checkOutline(const SourceOutline& outline) {
  std::size_t frames = 0;
  std::size_t boxes = 0;
  for (const SourceTag& tag : outline.tags) {
    frames += tag.frames.size();
    for (const int frame : tag.frames) boxes += outline.frames[frame].boxes.size();
  }
  if (frames > maxTaggedFrames) return tooManyTagged();
  if (boxes > maxSourceBoxes) return tooManyBoxes();
  return {};
}

/// Places the cells in rows, starting a new stack to the right when one gets tall. Returns the total size.
Size placeCells(std::span<SourceCell> cells) {
  constexpr int gap = 2, maxInRow = 10, widestRow = 4096, tallestStack = 16384;
  Size all;
  Point stack, next;
  int inRow = 0;
  int rowHeight = 0;
  for (SourceCell& cell : cells) {
    Rect& rect = cell.rect;
    if (inRow == maxInRow || (inRow > 0 && next.x - stack.x + rect.w > widestRow)) {
      next = {stack.x, next.y + rowHeight + gap};
      if (next.y + rect.h > tallestStack) next = stack = {all.w + gap, 0};
      inRow = rowHeight = 0;
    }
    rect = {next.x, next.y, rect.w, rect.h};
    all = {std::max(all.w, rect.x + rect.w), std::max(all.h, rect.y + rect.h)};
    next.x += rect.w + gap;
    rowHeight = std::max(rowHeight, rect.h);
    ++inRow;
  }
  return all;
}

}  // namespace

std::unexpected<Error> tooManyFrames() {
  return fail(fmt::format("has too many frames: the limit is {}", maxSourceFrames));
}

std::unexpected<Error> tooManyTagged() {
  return fail(fmt::format("has too many frames in its tags: the limit is {} together", maxTaggedFrames));
}

std::unexpected<Error> tooManyBoxes() {
  return fail(fmt::format("has too many slices: the limit is {} boxes on all frames together", maxSourceBoxes));
}

std::unexpected<Error> tooMuchToDecode() {
  return fail(fmt::format("holds too much to decompress: the limit is {} pixels in all", maxDecodedPixels));
}

Result<Source> startSource(std::span<const Size> sizes) {
  if (sizes.empty()) return fail("has no frames");
  if (sizes.size() > maxSourceFrames) return tooManyFrames();
  Source source;
  std::int64_t area = 0;
  for (const Size size : sizes) {
    if (size.w <= 0 || size.h <= 0) return fail("is damaged: it gives its frames no pixels");
    area += std::int64_t{size.w} * size.h;
    if (area > maxImagePixels) return framesTooLarge();
    source.cells.push_back({{0, 0, size.w, size.h}});
  }
  source.outline.frames.resize(sizes.size());
  return source;
}

Result<> addRanges(Source& source, std::span<const FrameRange> ranges) {
  const int last = static_cast<int>(source.cells.size()) - 1;
  std::vector<FrameRange> within;
  for (FrameRange range : ranges) {
    if (range.from < 0 || range.to > last || range.from > range.to) {
      source.notes.push_back(fmt::format("tag \"{}\" is on frames {} to {}, but the file has only 0 to {}",
                                         validUtf8(range.name), range.from, range.to, last));
      range.from = std::max(range.from, 0);
      range.to = std::min(range.to, last);
    }
    if (range.from <= range.to) within.push_back(std::move(range));
  }
  auto tags = tagsOfRanges(within, source.notes);
  if (!tags) return std::unexpected(tags.error());
  std::ranges::move(*tags, std::back_inserter(source.outline.tags));
  return {};
}

Result<> addSlices(Source& source, std::vector<Slice> slices) {
  const int count = static_cast<int>(source.cells.size());
  if (slices.size() * count > maxSourceBoxes) return tooManyBoxes();
  DistinctNames names;
  for (Slice& slice : slices) {
    if (slice.name.size() > longestSliceName) {
      return fail(fmt::format("the name of a slice is too long: the limit is {} bytes", longestSliceName));
    }
    const std::string name = names.claim(slice.name, "slice");
    if (!std::ranges::all_of(slice.keys, isWithinLimits)) {
      return fail(fmt::format("slice \"{}\" is too far from the frame", name));
    }
    const bool namedForIt = lowerAscii(name) == "pivot" || lowerAscii(name) == "origin";
    std::ranges::stable_sort(slice.keys, {}, &Slice::Key::frame);
    for (std::size_t i = 0; i < slice.keys.size(); ++i) {
      const auto& [first, bounds, pivot] = slice.keys[i];
      const int end = i + 1 < slice.keys.size() ? std::min(slice.keys[i + 1].frame, count) : count;
      for (int frame = std::max(first, 0); frame < end && !isEmpty(bounds); ++frame) {
        checkpoint(32);
        source.outline.frames[frame].boxes.push_back({name, toFloat(bounds)});
        if (pivot && (namedForIt || !source.cells[frame].pivot)) {
          source.cells[frame].pivot = toFloat(Point{bounds.x + pivot->x, bounds.y + pivot->y});
        }
      }
    }
  }
  return {};
}

Result<> layOutSource(Source& source) {
  if (auto within = checkOutline(source.outline); !within) return within;
  const Size size = placeCells(source.cells);
  if (std::int64_t{size.w} * size.h > maxImagePixels || std::max(size.w, size.h) > longestImageSide) {
    return framesTooLarge();
  }
  source.pixels = Bitmap(size);
  return {};
}

void finishSource(Source& source, const Path& file) {
  SourceOutline& outline = source.outline;
  for (std::size_t i = 0; i < source.cells.size(); ++i) {
    const Rect rect = source.cells[i].rect;
    std::uint64_t& hash = outline.frames[i].hash;
    for (int y = rect.y; y < rect.y + rect.h; ++y) {
      checkpoint(rect.w);
      hash = XXH3_64bits_withSeed(&source.pixels.at(rect.x, y), rect.w * sizeof(Rgba), hash);
    }
  }
  if (outline.tags.empty()) {
    std::vector<int>& frames = outline.tags.emplace_back().frames;
    frames.resize(outline.frames.size());
    std::iota(frames.begin(), frames.end(), 0);
  }
  DistinctNames names;
  const std::string stem = utf8(file.stem());
  for (SourceTag& tag : outline.tags) tag.name = names.claim(tag.name, stem.empty() ? "clip" : stem);
}

}  // namespace fb
