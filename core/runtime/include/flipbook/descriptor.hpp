// What an exported file holds. Load it once; any number of players can share it.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook {

/// Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.
using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// Round to the nearest flick. Not-a-number gives 0, and huge values saturate.
Flicks fromSeconds(double seconds);
Flicks fromMilliseconds(double milliseconds);
double toMilliseconds(Flicks time);

// Pixels; y points down.
struct Point {
  int x = 0, y = 0;
};
struct Size {
  int w = 0, h = 0;
};
struct Rect {
  int x = 0, y = 0, w = 0, h = 0;
};
struct PointF {
  float x = 0, y = 0;
};
struct RectF {
  float x = 0, y = 0, w = 0, h = 0;
};

struct Image {
  std::string file;  ///< UTF-8, relative to the descriptor.
  Size size;
};

struct Sprite {
  int image = 0;
  Rect rect;   ///< In the image. A blank frame has no area.
  Point trim;  ///< Where `rect` sits in the untrimmed cell.
  Size size;   ///< Of the untrimmed cell.
};

struct Box {
  std::string name;
  RectF rect;
};

struct NamedPoint {
  std::string name;
  PointF at;
};

/// The pivot, boxes and points are in the untrimmed, unmirrored cell.
struct Frame {
  int sprite = 0;
  Flicks duration{};
  PointF pivot;
  bool flipX = false, flipY = false;
  std::vector<std::string> events;
  std::vector<Box> boxes;
  std::vector<NamedPoint> points;
};

enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

struct Clip {
  std::string name;
  std::vector<Frame> frames;  ///< Never empty.
  int repeat = 0;             ///< Cycles to play; 0 loops for ever.
  Direction direction = Direction::Forward;
  int intro = 0;  ///< Leading frames that play once.
  bool flipX = false, flipY = false;

  /// Call after building or changing a clip in code; loading does it for you.
  void prepare();
};

/// An index into `Descriptor::clips`.
enum class ClipId : std::int32_t { None = -1 };

struct Descriptor {
  std::vector<Image> images;
  std::vector<Sprite> sprites;
  std::vector<Clip> clips;

  ClipId findClip(std::string_view name) const;
};

/// A descriptor, or why there is none.
struct Loaded {
  std::optional<Descriptor> descriptor;
  std::string error;  ///< One line: the file, the place (`clips[2].frames[0].ms`) and the cause.

  explicit operator bool() const { return descriptor.has_value(); }
  const Descriptor& operator*() const { return *descriptor; }
  const Descriptor* operator->() const { return &*descriptor; }
};

Loaded load(const std::filesystem::path& file);
Loaded parse(std::string_view json);

}  // namespace flipbook
