#pragma once

#include <optional>
#include <span>

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "base/json/json_text.hpp"

namespace fb {

/// A place in a JSON tree, which may hold nothing. A read that fails records the place and the cause, if it is the
/// first to fail, and gives a harmless value; so a reader is written straight through and checked once, at its end.
class JsonReader {
 public:
  /// The arguments must outlive this reader and all that come from it. `asked` collects the fields that are looked up.
  JsonReader(const Json& root, std::optional<Error>& firstError, std::vector<const Json*>* asked = nullptr)
      : root_(&root), error_(&firstError), asked_(asked), value_(&root) {}

  JsonReader operator[](const char* key) const;
  explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
  bool isText() const { return value_ != nullptr && value_->is_string(); }
  bool isList() const { return value_ != nullptr && value_->is_array(); }

  int integer() const;
  double number() const;
  std::string text() const;
  bool flag() const;  ///< False if absent.
  int choice(std::span<const std::string_view> names) const;
  Point point() const;
  Size size() const;
  PointF pointF() const;
  RectF rectF() const;
  Rgba colour() const;

  /// Returns the result of `read` for each item. An absent list is empty.
  template <class Read>
  auto list(Read read) const {
    std::vector<std::invoke_result_t<Read, JsonReader>> items;
    if (!*this || !expect(isList(), "a list")) return items;
    for (std::size_t i = 0; i < value_->size() && !*error_; ++i) items.push_back(read(item(i)));
    return items;
  }

  /// Calls `read` with the key and the value of each field of an object, in the order of the text.
  template <class Read>
  void eachField(Read read) const {
    if (!expect(*this && value_->is_object(), "an object")) return;
    JsonReader field = *this;
    for (auto at = value_->begin(); at != value_->end() && !*error_; ++at) {
      field.value_ = &*at;
      if (asked_ != nullptr) asked_->push_back(field.value_);
      read(at.key(), field);
    }
  }

  void refuse(std::string cause) const;

 private:
  JsonReader item(std::size_t index) const;
  bool expect(bool holds, std::string_view what) const;
  bool expectPair() const;
  float narrowed(std::size_t index) const;

  const Json* root_;
  std::optional<Error>* error_;
  std::vector<const Json*>* asked_;
  const Json* value_;
  const Json* owner_ = nullptr;  ///< With `key_`, names the place of an absent field.
  const char* key_ = "";
};

}  // namespace fb
