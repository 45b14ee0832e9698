// Reads and validates a descriptor. This is the only part of the runtime that knows JSON.
#include <fstream>
#include <functional>
#include <unordered_map>

#include "json_document.hpp"
#include "json_field.hpp"
#include "json_syntax.hpp"
#include "root_motion.hpp"

namespace flipbook {
namespace {

using reading::Field;
using reading::Json;

constexpr int formatVersion = 1;

Loaded refuse(std::string why) { return {std::nullopt, std::move(why)}; }
Loaded refuseSize() { return refuse("larger than the limit of " + std::to_string(limits::fileBytes >> 20) + " MiB"); }

/// Turns the names of one kind, such as clips, into ids. It refuses a name that is repeated or unknown.
template <class Id>
class Names {
 public:
  explicit Names(std::string kind) : kind_(std::move(kind)) {}

  std::string add(const Field& field) {
    if (!ids_.emplace(field.text(), static_cast<Id>(ids_.size())).second) {
      field.fail("an earlier " + kind_ + " has the same name");
    }
    return field.text();
  }

  /// Where `""` stands for none, it cannot be a name.
  std::string addNotEmpty(const Field& field) {
    if (field.text().empty()) field.fail("must not be empty");
    return add(field);
  }

  Id operator()(const Field& field) const {
    const auto found = ids_.find(field.text());
    if (found != ids_.end()) return found->second;
    field.fail("there is no " + kind_ + " named " + Json(field.text()).dump());
    return Id::None;
  }

 private:
  std::string kind_;
  std::unordered_map<std::string, Id> ids_;
};

template <class Pair, class T>
Pair readPair(const Field& field) {
  const auto [first, second] = field.pixels<T, 2>(std::is_same_v<Pair, Size> ? 0 : 2);
  return {first, second};
}

template <class Rectangle, class T>
Rectangle readRect(const Field& field) {
  const auto [x, y, w, h] = field.pixels<T, 4>(2);
  return {x, y, w, h};
}

bool fitsIn(Rect rect, Size size) {
  return rect.x >= 0 && rect.y >= 0 && rect.x + rect.w <= size.w && rect.y + rect.h <= size.h;
}

Image readImage(const Field& field) {
  Image image{field["file"].text(), readPair<Size, int>(field["size"])};
  if (image.file.empty()) field["file"].fail("must not be empty");
  std::replace(image.file.begin(), image.file.end(), '\\', '/');
  return image;
}

Sprite readSprite(const Field& field, const std::vector<Image>& images) {
  Sprite sprite;
  sprite.rect = readRect<Rect, int>(field["rect"]);
  if (field["trim"]) sprite.trim = readPair<Point, int>(field["trim"]);
  sprite.size = field["size"] ? readPair<Size, int>(field["size"]) : Size{sprite.rect.w, sprite.rect.h};
  const bool blank = sprite.rect.w == 0 || sprite.rect.h == 0;
  if (blank && images.empty()) return sprite;

  sprite.image = field["image"].indexInto(images.size(), "images");
  if (blank || field.failed()) return sprite;
  if (!fitsIn(sprite.rect, images[static_cast<std::size_t>(sprite.image)].size)) {
    field["rect"].fail("reaches outside its image");
  }
  if (field["size"] && !fitsIn({sprite.trim.x, sprite.trim.y, sprite.rect.w, sprite.rect.h}, sprite.size)) {
    field["size"].fail("does not hold the rect at its trim");
  }
  return sprite;
}

Skin readSkin(const Field& field, const std::vector<Image>& images, Names<SkinId>& names) {
  Skin skin;
  skin.name = names.addNotEmpty(field["name"]);
  std::size_t original = 0;
  const auto readReplacement = [&](const Field& entry) {
    const int index = entry.indexInto(images.size(), "images");
    if (entry.failed()) return index;
    const Size needed = images[original++].size;
    if (!fitsIn({0, 0, needed.w, needed.h}, images[static_cast<std::size_t>(index)].size)) {
      entry.fail("is smaller than the image that it replaces");
    }
    return index;
  };
  skin.images = field["images"].list(readReplacement, images.size());
  return skin;
}

Part readPart(const Field& field, std::size_t spriteCount, Names<PartId>& names) {
  const auto readOwnSprite = [&](const Field& entry) {
    return entry.integer(-1, INT32_MAX) < 0 ? -1 : entry.indexInto(spriteCount, "sprites");
  };
  return {names.addNotEmpty(field["name"]), field["sprites"].list(readOwnSprite, spriteCount)};
}

Layer readLayer(const Field& field, std::size_t spriteCount, Names<LayerId>& names) {
  Layer layer;
  layer.name = names.addNotEmpty(field["name"]);
  Names<PartId> parts("part");
  layer.parts =
      field["parts"].list([&](const Field& part) { return readPart(part, spriteCount, parts); }, limits::parts);
  if (field["worn"]) layer.worn = static_cast<int>(parts(field["worn"]));
  return layer;
}

std::vector<int> readLayerOrder(const Field& field, std::size_t layerCount) {
  std::vector<int> order = field.list([&](const Field& entry) { return entry.indexInto(layerCount, "layers"); });
  std::vector<int> sorted = order;
  std::sort(sorted.begin(), sorted.end());
  if (sorted.size() != layerCount || std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end()) {
    field.fail("must list every layer once");
  }
  return order;
}

std::vector<Held> readHeld(const Field& list, const Names<ClipId>& clips) {
  Names<ClipId> points("held point");
  return list.list([&](const Field& field) { return Held{points.add(field["point"]), clips(field["clip"])}; },
                   limits::held);
}

void readPoints(const Field& list, Frame& frame) {
  int index = 0;
  frame.points = list.list([&](const Field& field) {
    NamedPoint point{field["name"].text(), readPair<PointF, float>(field["at"])};
    const Grip grip{index++, field["angle"] ? static_cast<float>(field["angle"].number(-360, 360)) : 0,
                    field["behind"].flag()};
    if (grip.angle != 0 || grip.behind) frame.grips.push_back(grip);
    return point;
  });
}

std::vector<Value> readValues(const Field& object) {
  const auto readValue = [&](const std::string& name, const Field& field) {
    if (field.isText()) return Value{name, 0, field.text(), true};
    // The name is quoted, as it may hold a line break.
    if (!field.isNumber()) object.fail(Json(name).dump() + " must be a number or a string");
    return Value{name, field.number(), {}, false};
  };
  return object.entries(readValue, limits::frameValues);
}

Flicks readTime(const Field& field) {
  const Flicks time = fromMilliseconds(field.number());
  if (time < Flicks(0)) field.fail("must not be negative");
  if (time > limits::frameTime) field.fail("is longer than the limit of 24 hours");
  return time;
}

Frame readFrame(const Field& field, const Descriptor& descriptor) {
  const std::vector<Sprite>& sprites = descriptor.sprites;
  Frame frame;
  frame.sprite = field["sprite"].indexInto(sprites.size(), "sprites");
  if (fromMilliseconds(field["ms"].number()) <= Flicks(0)) field["ms"].fail("must be above 0 (at least 0.000001)");
  frame.duration = readTime(field["ms"]);
  if (field.failed()) return frame;
  const Size cell = sprites[static_cast<std::size_t>(frame.sprite)].size;
  frame.pivot = field["pivot"] ? readPair<PointF, float>(field["pivot"])
                               : PointF{static_cast<float>(cell.w) / 2, static_cast<float>(cell.h)};
  frame.flipX = field["flipX"].flag();
  frame.flipY = field["flipY"].flag();
  frame.events = field["events"].list(std::mem_fn(&Field::text));
  frame.spans = field["spans"].list(std::mem_fn(&Field::text), limits::spans);
  frame.boxes = field["boxes"].list(
      [](const Field& box) { return Box{box["name"].text(), readRect<RectF, float>(box["rect"])}; });
  readPoints(field["points"], frame);
  frame.values = readValues(field["values"]);
  if (const Field move = field["move"]) frame.move = MoveSum().add(readPair<Move, double>(move)).total();
  if (const Field order = field["layerOrder"])
    frame.layerOrder = order.indexInto(descriptor.layerOrders.size(), "layerOrders");
  return frame;
}

Clip readClip(const Field& field, const Descriptor& descriptor, Names<ClipId>& names) {
  Clip clip;
  clip.name = names.add(field["name"]);
  clip.frames =
      field["frames"].list([&](const Field& frame) { return readFrame(frame, descriptor); }, limits::framesInClip);
  if (clip.frames.empty()) field["frames"].fail("must hold at least one frame");
  if (field["repeat"]) clip.repeat = field["repeat"].integer(0, limits::repeat);
  const int spare = static_cast<int>(clip.frames.size()) - 1;  // The loop needs at least one frame.
  if (field["intro"]) clip.intro = field["intro"].integer(0, spare);
  if (field["outro"]) clip.outro = field["outro"].integer(0, spare - clip.intro);
  if (field["direction"]) clip.direction = field["direction"].oneOf<Direction>(spelling::directions);
  clip.flipX = field["flipX"].flag();
  clip.flipY = field["flipY"].flag();
  clip.prepare();
  if (std::max(clip.schedule.length, clip.ending.length) >= limits::clipTime) {
    field.fail("lasts longer than the limit of 50 years");
  }
  return clip;
}

Parameter readParameter(const Field& field, Names<ParameterId>& names) {
  Parameter parameter{names.add(field["name"]), field["type"].oneOf<Parameter::Type>(spelling::types)};
  if (field["value"]) parameter.value = field["value"].numberOrFlag();
  if (field["keep"]) parameter.keep = readTime(field["keep"]);
  return parameter;
}

State readState(const Field& field, Names<StateId>& names, const Names<ClipId>& clips) {
  State state;
  state.name = names.add(field["name"]);
  if (const Field sides = field["clips"]) {
    for (std::size_t i = 0; i < spelling::facings.size(); ++i) {
      if (const Field side = sides[spelling::facings[i]]) state.clips.push_back({static_cast<Facing>(i), clips(side)});
    }
    if (state.clips.empty()) sides.fail("must name a clip for a side, such as right or down_left");
  } else if (!field["clip"].isNull()) {
    state.clip = clips(field["clip"]);
  }
  if (field["speed"]) state.speed = field["speed"].number(0, limits::speed);
  state.mirror = field["mirror"].flag();
  return state;
}

Test readCondition(const Field& field, const Names<ParameterId>& names, const std::vector<Parameter>& parameters) {
  const auto part = [&](std::size_t index) { return field.element(index, 3, "[parameter, op, value]"); };
  const Test condition{names(part(0)), part(1).oneOf<Test::Op>(spelling::ops), part(2).numberOrFlag()};
  if (!field.failed() && parameters[static_cast<std::size_t>(condition.parameter)].type == Parameter::Type::Trigger &&
      (condition.op != Test::Op::Equal || condition.value != 1)) {
    field.fail("a trigger can only be tested as == true");
  }
  return condition;
}

Graph readGraph(const Field& root, const Names<ClipId>& clips) {
  Graph graph;
  Names<ParameterId> parameters("parameter");
  Names<StateId> states("state");
  graph.parameters =
      root["parameters"].list([&](const Field& field) { return readParameter(field, parameters); }, limits::parameters);
  graph.states =
      root["states"].list([&](const Field& field) { return readState(field, states, clips); }, limits::states);
  if (!graph.states.empty()) graph.start = root["start"] ? states(root["start"]) : StateId{0};
  const auto readTransition = [&](const Field& field) {
    Transition transition;
    if (field["from"]) transition.from = field["from"].list(std::cref(states), limits::states);
    transition.to = states(field["to"]);
    transition.when = field["when"].list(
        [&](const Field& condition) { return readCondition(condition, parameters, graph.parameters); }, limits::tests);
    if (field["after"]) transition.after = readTime(field["after"]);
    transition.atEnd = field["atEnd"].flag();
    transition.restart = field["restart"].flag();
    transition.keepPhase = field["keepPhase"].flag();
    transition.release = field["release"].flag();
    if (field["fromFrame"]) transition.fromFrame = field["fromFrame"].integer(0, limits::framesInClip);
    return transition;
  };
  graph.transitions = root["transitions"].list(readTransition, limits::transitions);
  return graph;
}

Descriptor readDescriptor(const Field& root) {
  if (root["format"].text() != "flipbook") root["format"].fail("must be \"flipbook\"");
  const int version = root["version"].integer(1, INT32_MAX);
  if (version > formatVersion) {
    root["version"].fail("this file is version " + std::to_string(version) + ", and this runtime reads up to version " +
                         std::to_string(formatVersion));
  }
  Descriptor descriptor;
  descriptor.images = root["images"].list(readImage);
  descriptor.sprites = root["sprites"].list([&](const Field& field) { return readSprite(field, descriptor.images); });
  Names<SkinId> skins("skin");
  descriptor.skins =
      root["skins"].list([&](const Field& field) { return readSkin(field, descriptor.images, skins); }, limits::skins);
  Names<LayerId> layers("layer");
  descriptor.layers = root["layers"].list(
      [&](const Field& field) { return readLayer(field, descriptor.sprites.size(), layers); }, limits::layers);
  descriptor.layerOrders =
      root["layerOrders"].list([&](const Field& field) { return readLayerOrder(field, descriptor.layers.size()); });
  Names<ClipId> clips("clip");
  descriptor.clips = root["clips"].list([&](const Field& field) { return readClip(field, descriptor, clips); });
  descriptor.held = readHeld(root["held"], clips);
  if (const Field machine = root["machine"]; machine && !machine.isNull())
    descriptor.machine = readGraph(machine, clips);
  return descriptor;
}

Loaded parseText(std::string_view text) {
  if (text.size() > limits::fileBytes) return refuseSize();
  if (text.substr(0, 2) == "\xFF\xFE" || text.substr(0, 2) == "\xFE\xFF") return refuse("is UTF-16; save it as UTF-8");
  if (text.substr(0, 3) == "\xEF\xBB\xBF") text.remove_prefix(3);
  const auto opensValue = [](char c) { return c == ',' || c == '[' || c == '{'; };
  if (std::count_if(text.begin(), text.end(), opensValue) > limits::values) {
    return refuse("holds more than the limit of " + std::to_string(limits::values) + " values");
  }
  std::string error = reading::SyntaxCheck::errorIn(text);
  if (!error.empty()) return refuse(error);

  reading::Document document;
  const Json& root = document.read(text);
  if (!root.is_object()) return refuse("not a descriptor: it must be a JSON object");
  Descriptor descriptor = readDescriptor(Field(root, error));
  return error.empty() ? Loaded{std::move(descriptor), {}} : refuse(error);
}

Loaded parseFile(const std::filesystem::path& file) {
  std::error_code problem;
  const std::uintmax_t size = std::filesystem::file_size(file, problem);
  if (problem) return refuse("cannot be read: " + problem.message());
  if (size > limits::fileBytes) return refuseSize();
  std::string text(static_cast<std::size_t>(size), '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(text.data(), static_cast<std::streamsize>(size))) {
    return refuse("cannot be read: " + std::generic_category().message(errno));
  }
  return parseText(text);
}

/// Turns running out of memory into an error. Nothing else in loading can throw.
template <class Work>
Loaded withoutThrowing(Work work) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return refuse("out of memory");
  }
#else
  return work();
#endif
}

}  // namespace

Loaded parse(std::string_view json) {
  return withoutThrowing([&] { return parseText(json); });
}

Loaded load(const std::filesystem::path& file) {
  Loaded loaded = withoutThrowing([&] { return parseFile(file); });
  if (!loaded) {
    const auto name = file.u8string();
    loaded.error.insert(0, std::string(name.begin(), name.end()) + ": ");
  }
  return loaded;
}

}  // namespace flipbook
