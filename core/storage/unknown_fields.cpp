#include "storage/unknown_fields.hpp"

#include <algorithm>

namespace fb {
namespace {

/// An item goes by its id or name where it has one, so that its fields follow it when the list is reordered.
std::string itemLabel(const Json& item, std::ptrdiff_t position) {
  for (const char* key : {"id", "name"}) {
    if (const auto found = item.find(key); found != item.end()) return '=' + jsonLine(*found);
  }
  return std::to_string(position);
}

/// Calls `visit` with each object and its path, descending only into the fields for which `enters` is true.
// NOLINTNEXTLINE(misc-no-recursion): as deep as `maxJsonDepth`
void eachObject(auto& value, const std::string& place, const auto& enters, const auto& visit) {
  for (auto item = value.begin(); item != value.end(); ++item) {
    const bool holdsObjects = item->is_object() || (item->is_array() && !item->empty() && item->front().is_object());
    if (!holdsObjects || (value.is_object() && !enters(*item))) continue;
    eachObject(*item, place + '/' + (value.is_object() ? item.key() : itemLabel(*item, item - value.begin())), enters,
               visit);
  }
  if (value.is_object()) visit(value, place);
}

}  // namespace

UnknownFields findUnknownFields(const Json& tree, std::vector<const Json*> asked) {
  std::ranges::sort(asked);
  const auto wasAsked = [&](const Json& field) { return std::ranges::binary_search(asked, &field); };
  UnknownFields unknown;
  eachObject(tree, "", wasAsked, [&](const Json& object, const std::string& place) {
    for (auto field = object.begin(); field != object.end(); ++field) {
      if (!wasAsked(*field)) unknown[place].emplace_back(field.key(), field->dump());
    }
  });
  return unknown;
}

void restoreUnknownFields(Json& tree, const UnknownFields& unknown) {
  if (unknown.empty()) return;
  const auto always = [](const Json& /*field*/) { return true; };
  eachObject(tree, "", always, [&](Json& object, const std::string& place) {
    const auto found = unknown.find(place);
    if (found == unknown.end()) return;
    for (const auto& [key, text] : found->second) object.emplace(key, Json::parse(text));
  });
}

bool hasUnknownFieldsIn(const UnknownFields& unknown, const std::string& name) {
  const auto next = unknown.lower_bound('/' + name);
  return next != unknown.end() && next->first.starts_with('/' + name);
}

}  // namespace fb
