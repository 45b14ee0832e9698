// Reads JSON values with errors that name their place. Only load.cpp includes it.
#pragma once

#include <flipbook/descriptor.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::reading {

using Json = nlohmann::json;

/// A JSON value that may be absent, with its path in the file. Reading a wrong value records the first error and
/// returns something harmless, so the code that reads a descriptor need not check each step.
class Field {
 public:
  Field(const Json& root, std::string& error) : json_(&root), error_(&error) {}

  explicit operator bool() const { return json_ != nullptr; }
  bool failed() const { return !error_->empty(); }

  void fail(const std::string& cause) const {
    if (!failed()) *error_ = parent_ != nullptr ? path() + ": " + cause : cause;
  }

  /// The result refers to this field, so it must not outlive it.
  Field operator[](const char* key) const {
    if (!expect(&Json::is_object, "an object")) return {*this, nullptr, key, 0};
    const auto found = json_->find(key);
    return {*this, found != json_->end() ? &*found : nullptr, key, 0};
  }

  /// An element of a list that must have `count` of them, as `shape` describes.
  Field element(std::size_t index, std::size_t count, const char* shape) const {
    const bool fits = json_ != nullptr && json_->is_array() && json_->size() == count;
    if (!fits) fail(std::string("must be ") + shape);
    return {*this, fits ? &(*json_)[index] : nullptr, nullptr, index};
  }

  /// Reads each element of a list; an absent list is empty.
  template <class Read>
  auto list(Read read, std::size_t most = SIZE_MAX) const {
    std::vector<decltype(read(*this))> items;
    if (json_ == nullptr || !expect(&Json::is_array, "a list")) return items;
    if (json_->size() > most) fail("has more entries than the limit of " + std::to_string(most));
    for (std::size_t i = 0; i < json_->size() && !failed(); ++i)
      items.push_back(read(Field(*this, &(*json_)[i], nullptr, i)));
    return items;
  }

  /// Reads each field of an object as `read(name, field)`, in the order of their names; an absent object is empty.
  template <class Read>
  auto entries(Read read, std::size_t most) const {
    std::vector<decltype(read(std::string(), *this))> items;
    if (json_ == nullptr || !expect(&Json::is_object, "an object")) return items;
    if (json_->size() > most) fail("has more entries than the limit of " + std::to_string(most));
    for (auto entry = json_->begin(); entry != json_->end() && !failed(); ++entry)
      items.push_back(read(entry.key(), Field(*this, &*entry, entry.key().c_str(), 0)));
    return items;
  }

  /// Reads a list of `Count` pixel values. Those from `firstSize` on are sizes, and must not be negative.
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

  /// Reads a string that must be one of `names`, as the enum value with the same index.
  template <class Enum, std::size_t Count>
  Enum oneOf(const std::array<const char*, Count>& names) const {
    const auto found = std::find(names.begin(), names.end(), text());
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    std::string choices = names[0];
    for (std::size_t i = 1; i < Count; ++i) choices.append(i + 1 < Count ? ", " : " or ").append(names[i]);
    fail("must be " + choices);
    return {};
  }

  bool isNull() const { return json_ != nullptr && json_->is_null(); }
  bool isNumber() const { return json_ != nullptr && json_->is_number(); }
  bool isText() const { return json_ != nullptr && json_->is_string(); }
  double numberOrFlag() const {
    return json_ != nullptr && json_->is_boolean() ? static_cast<double>(flag()) : number();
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

  std::string path() const {
    std::string joined;
    for (const Field* at = this; at->parent_ != nullptr; at = at->parent_) {
      joined.insert(0, at->key_ != nullptr ? std::string(".") + at->key_ : "[" + std::to_string(at->index_) + "]");
    }
    return joined.substr(1);
  }

  const Json* json_;
  std::string* error_;
  const Field* parent_ = nullptr;
  const char* key_ = nullptr;
  std::size_t index_ = 0;
};

}  // namespace flipbook::reading
