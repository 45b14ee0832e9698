// The only part of the runtime that knows JSON.
#include <flipbook/descriptor.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <unordered_set>

namespace flipbook {
namespace {

using Json = nlohmann::json;

constexpr int formatVersion = 1;

Loaded refuse(std::string why) { return {std::nullopt, std::move(why)}; }
Loaded refuseSize() { return refuse("larger than the limit of " + std::to_string(limits::fileBytes >> 20) + " MiB"); }

/// A first pass that builds nothing: finds where the syntax breaks, and stops at too deep a nesting.
class SyntaxCheck final : public Json::json_sax_t {
 public:
  static std::string errorIn(std::string_view text) {
    SyntaxCheck check;
    if (Json::sax_parse(text, &check)) return {};
    if (check.depth_ > limits::nesting) return "nested deeper than the limit of " + std::to_string(limits::nesting);
    const std::string_view before = text.substr(0, std::max<std::size_t>(check.bytesRead_, 1) - 1);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", column " +
           std::to_string(std::count_if(line.begin(), line.end(), startsCharacter) + 1) +
           (check.bytesRead_ > text.size() ? ": the JSON ends too early" : ": not valid JSON");
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return ++depth_ <= limits::nesting; }
  bool start_array(std::size_t /*size*/) override { return ++depth_ <= limits::nesting; }
  bool end_object() override { return --depth_ >= 0; }
  bool end_array() override { return --depth_ >= 0; }
  bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const Json::exception& /*error*/) override {
    bytesRead_ = bytesRead;
    return false;
  }

 private:
  int depth_ = 0;
  std::size_t bytesRead_ = 0;
};

/// A value, present or not, that knows its place. A wrong one reads as something harmless and records the first
/// error, so the code that reads a descriptor need not check each step.
class Field {
 public:
  Field(const Json& root, std::string& error) : json_(&root), error_(&error) {}

  explicit operator bool() const { return json_ != nullptr; }
  bool failed() const { return !error_->empty(); }

  void fail(const std::string& cause) const {
    if (!failed()) *error_ = parent_ != nullptr ? place() + ": " + cause : cause;
  }

  /// The result refers to this field, so it must not outlive it.
  Field operator[](const char* key) const {
    if (!expect(&Json::is_object, "an object")) return {*this, nullptr, key, 0};
    const auto found = json_->find(key);
    return {*this, found != json_->end() ? &*found : nullptr, key, 0};
  }

  /// Reads each element of a list; an absent list is empty.
  template <class Read>
  auto list(Read read, std::size_t most = SIZE_MAX) const {
    std::vector<decltype(read(*this))> items;
    if (json_ == nullptr || !expect(&Json::is_array, "a list")) return items;
    if (json_->size() > most) fail("has more entries than the limit of " + std::to_string(most));
    for (std::size_t i = 0; i < json_->size() && !failed(); ++i)
      items.push_back(read({*this, &(*json_)[i], nullptr, i}));
    return items;
  }

  /// A list of `Count` pixel values, of which those from `firstSize` on are sizes.
  template <class T, std::size_t Count>
  std::array<T, Count> pixels(std::size_t firstSize) const {
    std::array<T, Count> values{};
    if (!expect(&Json::is_array, "a list")) return values;
    if (json_->size() != Count) fail("must be a list of " + std::to_string(Count) + " numbers");
    for (std::size_t i = 0; i < Count && !failed(); ++i) {
      const Field element(*this, &(*json_)[i], nullptr, i);
      const int low = i < firstSize ? -limits::pixels : 0;
      values[i] = static_cast<T>(std::is_integral_v<T> ? element.integer(low, limits::pixels)
                                                       : element.number(low, limits::pixels));
    }
    return values;
  }

  double number() const { return expect(&Json::is_number, "a number") ? json_->get<double>() : 0; }

  double number(int low, int high) const {
    const double value = number();
    if (value >= low && value <= high) return value;
    fail("must be from " + std::to_string(low) + " to " + std::to_string(high));
    return low;
  }

  int integer(int low, int high) const {
    const double value = number(low, high);
    if (value != std::floor(value)) fail("must be a whole number");
    return static_cast<int>(value);
  }

  int indexInto(std::size_t count, const std::string& listName) const {
    const int index = integer(0, INT32_MAX);
    if (static_cast<std::size_t>(index) < count) return index;
    fail("there is no " + listName + "[" + std::to_string(index) + "]");
    return 0;
  }

  bool flag() const { return json_ != nullptr && expect(&Json::is_boolean, "true or false") && json_->get<bool>(); }
  std::string text() const { return expect(&Json::is_string, "a string") ? json_->get<std::string>() : ""; }

 private:
  Field(const Field& parent, const Json* json, const char* key, std::size_t index)
      : json_(json), error_(parent.error_), parent_(&parent), key_(key), index_(index) {}

  bool expect(bool (Json::*isRight)() const noexcept, const char* what) const {
    if (json_ != nullptr && (json_->*isRight)()) return true;
    fail(json_ != nullptr ? std::string("must be ") + what : "is missing");
    return false;
  }

  std::string place() const {
    std::string path;
    for (const Field* at = this; at->parent_ != nullptr; at = at->parent_) {
      path.insert(0, at->key_ != nullptr ? std::string(".") + at->key_ : "[" + std::to_string(at->index_) + "]");
    }
    return path.substr(1);
  }

  const Json* json_;
  std::string* error_;
  const Field* parent_ = nullptr;
  const char* key_ = nullptr;
  std::size_t index_ = 0;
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

Flicks readDuration(const Field& field) {
  const Flicks duration = fromMilliseconds(field.number());
  if (duration <= Flicks(0)) field.fail("must be above 0 (at least 0.000001)");
  if (duration > limits::frameTime) field.fail("is longer than the limit of 24 hours");
  return duration;
}

Frame readFrame(const Field& field, const std::vector<Sprite>& sprites) {
  Frame frame;
  frame.sprite = field["sprite"].indexInto(sprites.size(), "sprites");
  frame.duration = readDuration(field["ms"]);
  if (field.failed()) return frame;
  const Size cell = sprites[static_cast<std::size_t>(frame.sprite)].size;
  frame.pivot = field["pivot"] ? readPair<PointF, float>(field["pivot"])
                               : PointF{static_cast<float>(cell.w) / 2, static_cast<float>(cell.h)};
  frame.flipX = field["flipX"].flag();
  frame.flipY = field["flipY"].flag();
  frame.events = field["events"].list([](const Field& event) { return event.text(); });
  frame.boxes = field["boxes"].list(
      [](const Field& box) { return Box{box["name"].text(), readRect<RectF, float>(box["rect"])}; });
  frame.points = field["points"].list(
      [](const Field& point) { return NamedPoint{point["name"].text(), readPair<PointF, float>(point["at"])}; });
  return frame;
}

Direction readDirection(const Field& field) {
  const std::string name = field ? field.text() : "forward";
  if (name == "reverse") return Direction::Reverse;
  if (name == "pingpong") return Direction::PingPong;
  if (name == "pingpong_reverse") return Direction::PingPongReverse;
  if (name != "forward") field.fail("must be forward, reverse, pingpong or pingpong_reverse");
  return Direction::Forward;
}

Clip readClip(const Field& field, const std::vector<Sprite>& sprites) {
  Clip clip;
  clip.name = field["name"].text();
  clip.frames =
      field["frames"].list([&](const Field& frame) { return readFrame(frame, sprites); }, limits::framesInClip);
  if (clip.frames.empty()) field["frames"].fail("must hold at least one frame");
  if (field["repeat"]) clip.repeat = field["repeat"].integer(0, limits::repeat);
  if (field["intro"]) clip.intro = field["intro"].integer(0, static_cast<int>(clip.frames.size()) - 1);
  clip.direction = readDirection(field["direction"]);
  clip.flipX = field["flipX"].flag();
  clip.flipY = field["flipY"].flag();
  clip.prepare();
  if (clip.schedule.length >= limits::clipTime) field.fail("lasts longer than the limit of 50 years");
  return clip;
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
  std::unordered_set<std::string> names;
  descriptor.clips = root["clips"].list([&](const Field& field) {
    Clip clip = readClip(field, descriptor.sprites);
    if (!names.insert(clip.name).second) field["name"].fail("an earlier clip has the same name");
    return clip;
  });
  return descriptor;
}

Loaded parseText(std::string_view text) {
  if (text.size() > limits::fileBytes) return refuseSize();
  if (text.substr(0, 2) == "\xFF\xFE" || text.substr(0, 2) == "\xFE\xFF") return refuse("is UTF-16; save it as UTF-8");
  if (text.substr(0, 3) == "\xEF\xBB\xBF") text.remove_prefix(3);
  std::string error = SyntaxCheck::errorIn(text);
  if (!error.empty()) return refuse(error);

  const Json root = Json::parse(text, nullptr, false);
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

/// Allocation is all that can throw here.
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
