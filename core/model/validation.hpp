// What the parts of `validate` share. Places are named as the project file has them.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <set>

#include "base/text.hpp"
#include "model/ids.hpp"
#include "model/project.hpp"

namespace fb {

inline std::unexpected<Error> invalidAt(std::string place, std::string cause) {
  return std::unexpected(Error{.place = std::move(place), .cause = std::move(cause)});
}

inline std::unexpected<Error> invalidItem(std::string_view list, std::size_t index, const Error& error) {
  return invalidAt(fmt::format("{}[{}].{}", list, index, error.place), error.cause);
}

template <class Id>
Result<> checkId(const IdIndex<Id>& index, Id id, std::size_t position) {
  const int number = static_cast<int>(id);
  if (number < 1 || number > highestId) return invalidAt("id", fmt::format("must be from 1 to {}", highestId));
  if (index.find(id) != position) return invalidAt("id", fmt::format("{} is used twice", number));
  return {};
}

template <class Items, class Name>
Result<> checkNamesIn(std::string_view list, const Items& items, Name nameOf) {
  std::set<std::string_view> seen;
  for (const auto& item : items) {
    const std::string& name = std::invoke(nameOf, item);
    const auto refuse = [&](std::string cause) {
      return invalidAt(fmt::format("{}[{}]", list, &item - items.data()), std::move(cause));
    };
    if (name.empty()) return refuse("needs a name");
    if (name != validUtf8(name)) return refuse("its name is not UTF-8 text");
    if (!seen.insert(name).second) return refuse(fmt::format("another is named \"{}\"", name));
  }
  return {};
}

/// Validates a frame's boxes, points, events, values and move.
Result<> validateMarks(const Frame& frame);
/// Validates skins, attachments and exports.
Result<> validateExtras(const Project& project);
/// Orders are not checked: a layer that is gone is passed over.
Result<> validateLayers(const Project& project);
/// Validates the machine, and the direction sets that its states play.
Result<> validateMachine(const Project& project, const IdIndex<ClipId>& clips, bool machineIsKnown);

}  // namespace fb
