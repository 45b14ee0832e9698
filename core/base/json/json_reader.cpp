#include "base/json/json_reader.hpp"

#include "base/cancellation.hpp"
#include "base/colour.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

namespace fb {
namespace {

/// Such as `.clips[2].name`. It is searched for when a read fails, so that good files pay nothing for it.
// NOLINTNEXTLINE(misc-no-recursion): as deep as `maxJsonDepth`
std::optional<std::string> placeIn(const Json& tree, const Json* wanted) {
  if (&tree == wanted) return "";
  if (!tree.is_structured()) return std::nullopt;
  for (auto item = tree.begin(); item != tree.end(); ++item) {
    const auto rest = placeIn(*item, wanted);
    if (!rest) continue;
    return tree.is_object() ? fmt::format(".{}{}", item.key(), *rest)
                            : fmt::format("[{}]{}", item - tree.begin(), *rest);
  }
  return std::nullopt;
}

}  // namespace

JsonReader JsonReader::operator[](const char* key) const {
  checkpoint(32);
  JsonReader field = *this;
  field.value_ = nullptr;
  field.owner_ = value_;
  field.key_ = key;
  if (!expect(*this && value_->is_object(), "an object")) return field;
  if (const auto found = value_->find(key); found != value_->end()) field.value_ = &*found;
  if (asked_ != nullptr && field.value_ != nullptr) asked_->push_back(field.value_);
  return field;
}

JsonReader JsonReader::item(std::size_t index) const {
  JsonReader element = *this;
  element.value_ = &(*value_)[index];
  return element;
}

double JsonReader::number() const {
  return expect(*this && value_->is_number(), "a number") ? value_->get<double>() : 0;
}

int JsonReader::integer() const {
  const double value = number();
  if (!expect(value == std::floor(value), "a whole number")) return 0;
  if (std::abs(value) <= std::numeric_limits<int>::max()) return static_cast<int>(value);
  refuse("is too large");
  return 0;
}

std::string JsonReader::text() const { return expect(isText(), "text in quotes") ? value_->get<std::string>() : ""; }

bool JsonReader::flag() const { return *this && expect(value_->is_boolean(), "true or false") && value_->get<bool>(); }

int JsonReader::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text());
  if (found != names.end()) return static_cast<int>(found - names.begin());
  refuse(fmt::format("must be one of {}", fmt::join(names, ", ")));
  return 0;
}

Point JsonReader::point() const { return expectPair() ? Point{item(0).integer(), item(1).integer()} : Point{}; }

Size JsonReader::size() const {
  const Point pair = point();
  return {pair.x, pair.y};
}

float JsonReader::narrowed(std::size_t index) const {
  constexpr double largest = std::numeric_limits<float>::max();
  return static_cast<float>(std::clamp(item(index).number(), -largest, largest));
}

PointF JsonReader::pointF() const { return expectPair() ? PointF{narrowed(0), narrowed(1)} : PointF{}; }

RectF JsonReader::rectF() const {
  if (!expect(isList() && value_->size() == 4, "four numbers: x, y, width and height")) return {};
  return {narrowed(0), narrowed(1), narrowed(2), narrowed(3)};
}

Rgba JsonReader::colour() const {
  const auto colour = parseHexColour(text());
  if (!colour) refuse("must be a colour such as FF00FF");
  return colour.value_or(Rgba{});
}

void JsonReader::refuse(std::string cause) const {
  if (*error_) return;
  std::string place = placeIn(*root_, value_ != nullptr ? value_ : owner_).value_or("");
  if (value_ == nullptr) place += fmt::format(".{}", key_);
  *error_ = Error{.place = place.substr(place.starts_with('.') ? 1 : 0), .cause = std::move(cause)};
}

bool JsonReader::expect(bool holds, std::string_view what) const {
  if (!holds) refuse(value_ == nullptr ? "is missing" : fmt::format("must be {}", what));
  return holds;
}

bool JsonReader::expectPair() const { return expect(isList() && value_->size() == 2, "a list of two numbers"); }

}  // namespace fb
