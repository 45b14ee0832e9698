// From the runtime's types to those of flipbook.h, and the ways in which a C function hands them over.
#pragma once

#include <flipbook/flipbook.h>
#include <flipbook/player.hpp>

#include "string_pool.hpp"

namespace flipbook::c {

inline flipbook_rect toC(Rect rect) { return {rect.x, rect.y, rect.w, rect.h}; }
inline flipbook_rectf toC(RectF rect) { return {rect.x, rect.y, rect.w, rect.h}; }
inline flipbook_pointf toC(PointF point) { return {point.x, point.y}; }
inline flipbook_value toC(const Value& value, const StringPool& strings) {
  return {strings.toC(value.name), strings.toC(value.text), value.number, value.isText};
}

/// An id, or a value of an enum.
template <class Enum>
constexpr std::int32_t numberOf(Enum value) {
  return static_cast<std::int32_t>(value);
}

template <class T>
std::int32_t countOf(const std::vector<T>& list) {
  return static_cast<std::int32_t>(list.size());
}

/// Null if the index is out of range.
template <class T>
const T* itemAt(const std::vector<T>& list, std::int32_t index) {
  return index >= 0 && index < countOf(list) ? &list[static_cast<std::size_t>(index)] : nullptr;
}

inline const Frame* frameAt(const Descriptor& descriptor, std::int32_t clip, std::int32_t frame) {
  const Clip* found = itemAt(descriptor.clips, clip);
  return found != nullptr ? itemAt(found->frames, frame) : nullptr;
}

/// Fills an output, if the game has asked for it, and returns true.
template <class T>
bool give(T* out, const T& value) {
  if (out != nullptr) *out = value;
  return true;
}

/// Fills an output with zeros, and returns false.
template <class T>
bool giveNothing(T* out) {
  give(out, T{});
  return false;
}

}  // namespace flipbook::c
