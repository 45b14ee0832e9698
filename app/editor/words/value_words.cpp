#include "editor/words/value_words.hpp"

#include <fmt/format.h>

#include "edits/values.hpp"

namespace fb {

std::string withValue(std::string_view name, const flipbook::Value* value) {
  if (!value) return std::string(name);
  const bool quoted = isNumberKeptAsText(*value) || (value->isText && value->text.empty());
  return quoted ? fmt::format("{}: “{}”", name, value->text) : fmt::format("{}: {}", name, valueText(*value));
}

std::string eventText(const flipbook::Event& event) {
  return event.kind == flipbook::Event::Kind::SpanEnd ? fmt::format("{} ends", event.name)
                                                      : withValue(event.name, event.value);
}

}  // namespace fb
