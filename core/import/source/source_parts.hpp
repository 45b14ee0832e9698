// What the readers of sources share: limits, Aseprite's tags and slices, and the layout.
#pragma once

#include "import/source/source.hpp"

namespace fb {

constexpr std::size_t maxAtlasBytes = std::size_t{64} << 20U;
constexpr std::size_t maxSourceFrames = 200'000;
constexpr std::size_t maxTaggedFrames = 1'000'000;  ///< In all tags together.
constexpr std::size_t maxSourceBoxes = 1'000'000;   ///< On all frames, and again on those of all tags.
constexpr std::size_t longestSliceName = 255;
constexpr int maxSourceRepeats = 10'000;
constexpr int maxSourceCoordinate = flipbook::limits::pixels / 2;
/// What may be decompressed and drawn to make the frames of one file.
constexpr std::int64_t maxDecodedPixels = std::int64_t{1} << 31U;

std::unexpected<Error> tooManyFrames();
std::unexpected<Error> tooManyTagged();
std::unexpected<Error> tooManyBoxes();
std::unexpected<Error> tooMuchToDecode();

/// A tag as Aseprite has it: `passes` counts each way of a ping-pong, and 0 is endless.
struct FrameRange {
  std::string name;
  int from = 0, to = 0;
  flipbook::Direction playOrder = flipbook::Direction::Forward;
  int passes = 0;
};

struct Slice {
  /// Holds from its frame until the next key.
  struct Key {
    int frame = 0;
    Rect bounds;                 ///< Hidden if it is empty.
    std::optional<Point> pivot;  ///< From the corner of `bounds`.
  };
  std::string name;
  std::vector<Key> keys;
};

// A reader calls these in this order, and draws the frames before `finishSource`.

/// Makes the frames and their cells, which have a size but no place yet.
Result<Source> startSource(std::span<const Size> sizes);
/// Adds a tag for each range. One that reaches past the frames is cut short, with a note.
Result<> addRanges(Source& source, std::span<const FrameRange> ranges);
/// Adds each slice as a box. The pivot is that of a slice named `pivot` or `origin`, else of the first that has one.
Result<> addSlices(Source& source, std::vector<Slice> slices);
/// Checks what the outline holds, places the cells, and only then makes the bitmap.
Result<> layOutSource(Source& source);
/// Hashes the frames, and makes the tags' names unique. Without any tag, all frames get one, named after `file`.
void finishSource(Source& source, const Path& file);

}  // namespace fb
