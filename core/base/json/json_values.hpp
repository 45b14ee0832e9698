// How Flipbook's files spell the values that they share.
#pragma once

#include <array>

#include "base/geometry.hpp"
#include "base/json/json_text.hpp"

namespace fb {

/// These are in the order of `flipbook::Direction`.
constexpr std::array<std::string_view, 4> playOrderNames{"forward", "reverse", "pingpong", "pingpong_reverse"};

Json toJson(float number);  ///< Prints as the shortest text that reads back the same: 12.3.
Json toJson(Flicks time);   ///< Milliseconds to six decimals, which is finer than a flick.
Json toJson(Point point);
Json toJson(Size size);
Json toJson(Rect rect);
Json toJson(PointF point);
Json toJson(RectF rect);

Json boxJson(const flipbook::Box& box);
Json namedPointJson(const flipbook::NamedPoint& point);
/// An object with a field for each value.
Json valuesJson(const std::vector<flipbook::Value>& values);

template <class Items, class Write>
Json jsonList(const Items& items, Write write) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(write(item));
  return list;
}

/// These leave out what is the default.
void putFlips(Json& object, bool flipX, bool flipY);
void putPlayOrder(Json& object, int repeat, flipbook::Direction direction);

}  // namespace fb
