#include "edits/values.hpp"

#include <fmt/format.h>

#include <set>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace fb {

const Value* findValue(const Frame& frame, std::string_view name) {
  const auto found = std::ranges::find(frame.values, name, &Value::name);
  return found == frame.values.end() ? nullptr : &*found;
}

void putValue(Frame& frame, Value value) {
  const auto found = std::ranges::find(frame.values, value.name, &Value::name);
  if (found == frame.values.end())
    frame.values.push_back(std::move(value));
  else
    *found = std::move(value);
}

void removeValue(Frame& frame, std::string_view name) {
  const auto found = std::ranges::find(frame.values, name, &Value::name);
  if (found != frame.values.end()) frame.values.erase(found);
}

void repeatValueChanges(const Frame& was, const Frame& now, Frame& frame) {
  for (const Value& old : was.values) {
    if (!findValue(now, old.name)) removeValue(frame, old.name);
  }
  for (const Value& value : now.values) {
    if (std::ranges::find(was.values, value) == was.values.end()) putValue(frame, value);
  }
}

Result<> renameValue(Motion& motion, const FrameIds& ids, std::string_view name, std::string_view renamed) {
  const std::string text = validUtf8(renamed);
  if (text == name) return {};
  if (text.empty()) return fail("a value needs a name");
  const std::set chosen(ids.begin(), ids.end());
  const auto changes = [&](const Frame& frame) { return chosen.contains(frame.id) && findValue(frame, name); };
  if (std::ranges::any_of(motion.frames, [&](const Frame& frame) { return changes(frame) && findValue(frame, text); }))
    return fail(fmt::format("one of these frames already has a value named \"{}\"", text));
  for (Frame& frame : motion.frames) {
    if (changes(frame)) std::ranges::find(frame.values, name, &Value::name)->name = text;
  }
  return {};
}

std::vector<std::string> valueNames(std::span<const Frame> frames) {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Frame& frame : frames) {
    for (const Value& value : frame.values) {
      if (seen.insert(value.name).second) names.push_back(value.name);
    }
  }
  return names;
}

std::vector<Value> valuesInUse(const Project& project) {
  std::vector<Value> values;
  std::set<std::string_view> seen;
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      std::ranges::copy_if(frame.values, std::back_inserter(values),
                           [&](const Value& value) { return seen.insert(value.name).second; });
    }
  }
  std::ranges::sort(values, naturalLess, &Value::name);
  return values;
}

std::optional<double> numberIn(std::string_view text) {
  text = trimmed(text);
  const bool padded = text.size() > 1 && text[0] == '0' && isDigit(text[1]);
  const auto number = parseNumber<double>(text);
  if (padded || !number || !std::isfinite(*number)) return {};
  return *number + 0.0;  // Adding zero turns -0 into 0.
}

Value typedValue(std::string name, std::string_view typed, bool asText) {
  if (const auto number = numberIn(typed); number && !asText) return {.name = std::move(name), .number = *number};
  return {.name = std::move(name), .text = validUtf8(typed), .isText = true};
}

std::string valueText(const Value& value) { return value.isText ? value.text : fmt::format("{}", value.number); }

bool isNumberKeptAsText(const Value& value) { return value.isText && numberIn(value.text); }

}  // namespace fb
