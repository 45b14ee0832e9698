// Finding the parts of a project by id. An id is unique within its list; new_ids.hpp makes them.
#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/shared.hpp"

namespace fb {

constexpr int highestId = 2'000'000'000;

/// In a list of plain ids, each stands for itself.
template <class T>
auto idOf(const T& part) {
  if constexpr (std::is_scalar_v<T>) {
    return part;
  } else {
    return part.id;
  }
}

template <class T>
auto idOf(const Shared<T>& part) {
  return part->id;
}

template <class Parts, class Id>
auto findById(Parts& parts, Id id) {
  // Ids that were made together ascend, so a binary search often finds it.
  std::size_t low = 0;
  for (std::size_t high = parts.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    if (idOf(parts[middle]) < id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  if (low < parts.size() && idOf(parts[low]) == id) return parts.begin() + low;

  // Otherwise the search spreads out from the last match. A loop that looks up each part in turn then stays linear,
  // whatever the order of the ids.
  thread_local std::size_t lastMatch = 0;
  const auto matches = [&](std::size_t position) {
    if (idOf(parts[position]) != id) return false;
    lastMatch = position;
    return true;
  };
  const std::size_t start = std::min(lastMatch, parts.size());
  for (std::size_t distance = 0; distance < start || start + distance < parts.size(); ++distance) {
    if (start + distance < parts.size() && matches(start + distance)) return parts.begin() + lastMatch;
    if (distance < start && matches(start - distance - 1)) return parts.begin() + lastMatch;
  }
  return parts.end();
}

/// Puts a part before another, or last for `None`.
template <class Parts, class Id>
void moveBefore(Parts& parts, Id id, Id before) {
  const auto from = findById(parts, id);
  const auto to = findById(parts, before);
  if (from == parts.end() || (to == parts.end() && before != Id::None)) return;
  if (from < to)
    std::rotate(from, from + 1, to);
  else
    std::rotate(to, from, from + 1);
}

/// Positions by id, for many look-ups in one list.
template <class Id>
class IdIndex {
 public:
  IdIndex() = default;
  template <class Part>
  explicit IdIndex(const std::vector<Part>& parts) {
    entries_.reserve(parts.size());
    for (const Part& part : parts) entries_.emplace_back(idOf(part), entries_.size());
    if (!std::ranges::is_sorted(entries_)) std::ranges::stable_sort(entries_);
  }

  /// The position of the first part with that id.
  std::optional<std::size_t> find(Id id) const {
    const auto found = std::ranges::lower_bound(entries_, id, {}, &Entry::first);
    if (found == entries_.end() || found->first != id) return std::nullopt;
    return found->second;
  }

 private:
  using Entry = std::pair<Id, std::size_t>;
  std::vector<Entry> entries_;
};

}  // namespace fb
