#include "check/rule_parts/warning.hpp"

#include <fmt/format.h>

namespace fb {

std::string Warning::key() const {
  std::string text(rule);
  const auto add = [&](std::string_view part, auto id) {
    if (id != decltype(id)::None) text += fmt::format(" {} {}", part, std::to_underlying(id));
  };
  add("sheet", place.sheet);
  add("part", place.part);
  if (place.sheet != SheetId::None) return text;  // Its frame is only an example.
  add("clip", place.clip);
  add("frame", place.frame);
  add("state", place.state);
  add("transition", place.transition);
  return text;
}

}  // namespace fb
