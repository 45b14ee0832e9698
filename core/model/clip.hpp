// A clip: frames, each showing a cell for a time, and how they play.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/sheet.hpp"

namespace fb {

using PlayOrder = flipbook::Direction;
using flipbook::Facing;

enum class ClipId : int { None = 0 };
enum class FrameId : int { None = 0 };  ///< Unique within its clip.
enum class LayerId : int { None = 0 };

/// Layers, back to front. An empty one leaves the order to a wider scope; layer.hpp has the rules.
using LayerOrder = std::vector<LayerId>;

/// These are in the order of `Facing`. A set's clips are named `walk_down` and so on.
constexpr std::array<std::string_view, 8> facingNames{"right", "down_right", "down", "down_left",
                                                      "left",  "up_left",    "up",   "up_right"};

constexpr Flicks defaultFrameTime = std::chrono::milliseconds(100);
constexpr Flicks shortestFrameTime = std::chrono::milliseconds(1);
constexpr Flicks longestFrameTime = std::chrono::hours(1);
constexpr int maxRepeats = 10'000;
constexpr float maxPivotDistance = flipbook::limits::pixels;  ///< From the cell's corner, along either axis.

struct FramePoint {
  std::string name;
  PointF at;
  float angle = 0;      ///< In degrees, clockwise, from -360 to 360.
  bool behind = false;  ///< The clip that it holds is drawn behind the character.
  bool operator==(const FramePoint&) const = default;
};

struct Frame {
  FrameId id = FrameId::None;
  CellRef cell;
  Flicks duration = defaultFrameTime;
  bool flipX = false, flipY = false;
  std::optional<PointF> pivot;  ///< Overrides the clip's.
  // In the unmirrored cell. Within each list, names are unique and not empty.
  std::vector<flipbook::Box> boxes;
  std::vector<FramePoint> points;
  std::vector<std::string> events;  ///< Fire on this frame.
  std::vector<std::string> spans;   ///< Events that last for as long as consecutive frames list them.
  std::vector<flipbook::Value> values;
  PointF move;  ///< Root motion: how far the object moves as the frame is entered.
  LayerOrder layerOrder;
  bool operator==(const Frame&) const = default;
};

/// What a clip plays and how. A mirrored copy has none of its own.
struct Motion {
  std::vector<Frame> frames;  ///< May be empty; such a clip is left out of exports.
  int repeat = 0;             ///< 0 loops for ever.
  PlayOrder playOrder = PlayOrder::Forward;
  bool flipX = false, flipY = false;
  std::optional<PointF> pivot;  ///< Overrides the sheet's.
  /// The frames that repeat, between an intro and an outro. `None`, or a deleted frame, means that end of the clip.
  FrameId loopFirst = FrameId::None, loopLast = FrameId::None;
  bool operator==(const Motion&) const = default;
};

struct Clip {
  ClipId id = ClipId::None;
  std::string name;  ///< Unique and not empty; any UTF-8 text.
  /// For a mirrored copy, the original clip, which is never itself a mirrored copy.
  ClipId mirrorOf = ClipId::None;
  Motion motion;  ///< Has no frames in a mirrored copy.
  /// Clips that show one action from several sides form a set. This is the id of its first clip, or `None`.
  ClipId set = ClipId::None;
  Facing facing = Facing::Right;  ///< The way it faces, if it is in a set.
  std::string tag;                ///< The tag of its sheet's source file that it follows; may be empty.
  LayerOrder layerOrder;          ///< A mirrored copy has its own, as a sword changes sides with the hand.
  bool operator==(const Clip&) const = default;
};

using FrameIds = std::vector<FrameId>;

/// Consecutive frames, by index, both ends included.
struct FrameRun {
  int first = 0, last = 0;
  bool operator==(const FrameRun&) const = default;
  int count() const { return last - first + 1; }
  bool contains(int index) const { return index >= first && index <= last; }
};

/// Returns the frames that repeat. The intro comes before them, and the outro after.
FrameRun loopOf(const Motion& motion);
bool isPingPong(const Motion& motion);

std::optional<int> frameIndex(const Motion& motion, FrameId id);
/// Numbers the frames of a new clip from 1. That is safe because the clip's own id is new.
void numberFrames(Motion& motion);
FrameIds allFrameIds(const Motion& motion);
/// Copies the frames in `ids`, in the clip's order.
std::vector<Frame> copyFrames(const Motion& motion, const FrameIds& ids);
Flicks totalTime(const Motion& motion);  ///< Counts each frame once, ignoring repeats.

}  // namespace fb
