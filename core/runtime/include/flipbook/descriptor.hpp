// What an exported file holds. Load it once; any number of players can share it.
#pragma once

#include <flipbook/schedule.hpp>
#include <flipbook/time.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook {

/// What `load` and `parse` accept. Within these, no sum of times or pixels overflows.
namespace limits {
inline constexpr std::size_t fileBytes = std::size_t{64} << 20;
inline constexpr int values = 12'000'000;  ///< Counted as commas and opening brackets.
inline constexpr int nesting = 64;
inline constexpr int parameters = 128;
inline constexpr int states = 1024;
inline constexpr int transitions = 4096;
inline constexpr int tests = 256;  ///< The conditions of one transition.
inline constexpr int skins = 1000;
inline constexpr int layers = 32;
inline constexpr int parts = 1000;  ///< In one layer.
inline constexpr int held = 16;     ///< Points that hold a clip.
inline constexpr int spans = 32;    ///< On one frame.
inline constexpr int frameValues = 256;
inline constexpr int speed = 1000;
inline constexpr int pixels = 1 << 24;
inline constexpr int framesInClip = 1'000'000;
inline constexpr int repeat = 1'000'000;
inline constexpr Flicks frameTime = std::chrono::hours(24);
inline constexpr Flicks clipTime = std::chrono::hours(24 * 365 * 50);
}  // namespace limits

// Geometry is in pixels, and y points down.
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

  RectF rectInCell() const {
    return {static_cast<float>(trim.x), static_cast<float>(trim.y), static_cast<float>(rect.w),
            static_cast<float>(rect.h)};
  }
};

struct Box {
  std::string name;
  RectF rect;
};

struct NamedPoint {
  std::string name;
  PointF at;
};

/// How one of a frame's points holds a clip. A point without one has no angle, and holds its clip in front.
struct Grip {
  int point = 0;    ///< An index into the frame's `points`.
  float angle = 0;  ///< In degrees, clockwise.
  bool behind = false;
};

/// A number or a text that the game reads, such as a hit's damage.
struct Value {
  std::string name;
  double number = 0;  ///< 0 for a text.
  std::string text;   ///< Empty for a number.
  bool isText = false;
};

/// Root motion, in pixels. It is kept to six decimals, so that sums do not depend on their order.
struct Move {
  double x = 0, y = 0;
};

/// The pivot, boxes, points and move are in the untrimmed, unmirrored cell.
struct Frame {
  int sprite = 0;
  Flicks duration{};
  PointF pivot;
  bool flipX = false, flipY = false;
  std::vector<std::string> events;
  std::vector<Box> boxes;
  std::vector<NamedPoint> points;
  std::vector<std::string> spans;  ///< Events with a length: each lasts while the frames that show list it.
  std::vector<Value> values;
  std::vector<Grip> grips;
  Move move;            ///< How far the object moves as the frame is entered.
  int layerOrder = -1;  ///< An index into `Descriptor::layerOrders`; -1 for the order of `Descriptor::layers`.

  const Value* findValue(std::string_view name) const;  ///< Null if there is no such value.
  bool moves() const { return move.x != 0 || move.y != 0; }
};

enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

struct Clip {
  std::string name;
  std::vector<Frame> frames;  ///< Never empty.
  int repeat = 0;             ///< Cycles to play; 0 loops for ever.
  Direction direction = Direction::Forward;
  int intro = 0;  ///< Leading frames that play once.
  int outro = 0;  ///< Trailing frames that play once: after the repeats, or when a loop is released.
  bool flipX = false, flipY = false;
  Schedule schedule;  ///< The play order, which `prepare` fills in.
  Schedule ending;    ///< The play order of a released loop: the same slots, then the tail.

  /// Call after building or changing a clip in code, then `rebind` its players; loading does it for you.
  void prepare();
};

/// Replacement images for the same clips, such as another colour scheme.
struct Skin {
  std::string name;
  std::vector<int> images;  ///< For each image, the index of the one to draw instead.
};

/// One thing that a layer can wear, such as a helmet.
struct Part {
  std::string name;
  std::vector<int> sprites;  ///< For each sprite that frames show, the part's own; -1, or no entry, where it has none.
};

// X11 defines these two as macros. So each has a second name, which the runtime's headers use too.
#pragma push_macro("None")
#pragma push_macro("Bool")
#undef None
#undef Bool

/// Indices into `Descriptor::clips` and `Descriptor::skins`.
enum class ClipId : std::int32_t { None = -1, Nothing = None };
enum class SkinId : std::int32_t { None = -1, Nothing = None };

/// Indices into `Descriptor::layers` and `Layer::parts`.
enum class LayerId : std::int32_t { None = -1, Nothing = None };
enum class PartId : std::int32_t { None = -1, Nothing = None };

/// Indices into `Graph::parameters` and `Graph::states`.
enum class ParameterId : std::int32_t { None = -1, Nothing = None };
enum class StateId : std::int32_t { None = -1, Nothing = None };

struct Parameter {
  enum class Type : std::uint8_t { Number, Bool, Trigger, Boolean = Bool };
  std::string name;
  Type type = Type::Number;
  double value = 0;  ///< Its value until the game sets it.
  Flicks keep{};     ///< How long a fired trigger waits to be used before it expires.
};

#pragma pop_macro("Bool")
#pragma pop_macro("None")

struct Layer {
  std::string name;
  std::vector<Part> parts;
  int worn = -1;  ///< The part that it starts with; -1 for none.

  PartId findPart(std::string_view part) const;  ///< `None` if there is no such part.
};

/// Clockwise, as y points down.
enum class Facing : std::uint8_t { Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight };

struct State {
  struct Side {
    Facing facing = Facing::Right;
    ClipId clip = ClipId::Nothing;
  };
  std::string name;
  ClipId clip = ClipId::Nothing;
  std::vector<Side> clips;  ///< Instead of `clip`: the one nearest to the facing plays.
  double speed = 1;
  bool mirror = false;  ///< Mirrors `clip` while facing left.
};

/// One condition of a transition: it compares a parameter with `value`.
struct Test {
  enum class Op : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };
  ParameterId parameter = ParameterId::Nothing;
  Op op = Op::Equal;
  double value = 1;

  bool holds(double actual) const {
    switch (op) {
      case Op::Equal: return actual == value;
      case Op::NotEqual: return actual != value;
      case Op::Less: return actual < value;
      case Op::LessOrEqual: return actual <= value;
      case Op::Greater: return actual > value;
      case Op::GreaterOrEqual: return actual >= value;
    }
    return false;
  }
};

struct Transition {
  std::optional<std::vector<StateId>> from;  ///< Without a list, it leaves from any state.
  StateId to = StateId::Nothing;
  std::vector<Test> when;  ///< Its conditions, which must all hold.
  Flicks after{};          ///< It waits until the machine has been in the state this long.
  bool atEnd = false;      ///< It waits until the clip has finished, or a loop ends a cycle.
  bool restart = false;    ///< It enters `to` again even if that is the current state.
  bool keepPhase = false;  ///< The new clip starts as far through its cycle as the old one was.
  int fromFrame = 0;       ///< It waits until the clip shows that frame or a later one, or has finished.
  bool release = false;    ///< Winning releases the loop, and the state is left once the clip has finished.

  bool leaves(StateId state) const { return !from || std::find(from->begin(), from->end(), state) != from->end(); }
};

/// What a `Machine` runs. It has no states if the file has no machine.
struct Graph {
  std::vector<Parameter> parameters;
  std::vector<State> states;
  std::vector<Transition> transitions;
  StateId start = StateId::Nothing;

  StateId findState(std::string_view name) const;  ///< `None` if there is no such state.
  ParameterId findParameter(std::string_view name) const;
  bool isTrigger(ParameterId parameter) const;
  bool testsTrigger(const Transition& transition) const;
};

/// A clip that is drawn at a point, such as a sword at `hand`.
struct Held {
  std::string point;
  ClipId clip = ClipId::Nothing;
};

struct Descriptor {
  std::vector<Image> images;
  std::vector<Sprite> sprites;
  std::vector<Clip> clips;
  Graph machine;
  std::vector<Skin> skins;
  /// Back to front. Where there are any, a frame's own sprite shows the starting outfit, flattened.
  std::vector<Layer> layers;
  std::vector<std::vector<int>> layerOrders;  ///< Each lists every layer's index once, back to front.
  std::vector<Held> held;

  ClipId findClip(std::string_view name) const;  ///< `None` if there is no such clip.
  SkinId findSkin(std::string_view name) const;
  LayerId findLayer(std::string_view name) const;
  PartId findPart(std::string_view layer, std::string_view part) const;
  const Clip* clip(ClipId id) const;  ///< Null if there is no such clip.

  /// The image that a skin draws in place of another.
  int skinnedImage(int image, SkinId skin) const {
    if (skin == SkinId::Nothing || static_cast<std::size_t>(skin) >= skins.size()) return image;
    const std::vector<int>& replacements = skins[static_cast<std::size_t>(skin)].images;
    const auto index = static_cast<std::size_t>(image);
    const bool isReplaced =
        index < replacements.size() && static_cast<std::size_t>(replacements[index]) < images.size();
    return isReplaced ? replacements[index] : image;
  }
};

/// How the file spells the values of each enum, in their order.
namespace spelling {
inline constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
inline constexpr std::array types{"number", "bool", "trigger"};
inline constexpr std::array ops{"==", "!=", "<", "<=", ">", ">="};
inline constexpr std::array facings{"right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"};
}  // namespace spelling

/// A descriptor, or why there is none.
struct Loaded {
  std::optional<Descriptor> descriptor;
  std::string error;  ///< One line: the file, the place (`clips[2].frames[0].ms`) and the cause.

  explicit operator bool() const { return descriptor.has_value(); }
  const Descriptor& operator*() const& { return *descriptor; }
  /// That of a temporary is a temporary too, so that no player can be made from it.
  const Descriptor&& operator*() const&& { return static_cast<const Descriptor&&>(*descriptor); }
  const Descriptor* operator->() const { return &*descriptor; }
};

Loaded load(const std::filesystem::path& file);
Loaded parse(std::string_view json);

}  // namespace flipbook
