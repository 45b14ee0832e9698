// Finding and numbering the parts of a project: sheets, clips and frames.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/shared.hpp"

namespace fb {

constexpr int highestId = 2'000'000'000;

template <class T>
auto idOf(const T& part) {
  return part.id;
}

template <class T>
auto idOf(const Shared<T>& part) {
  return part->id;
}

template <class Parts, class Id>
auto findById(Parts& parts, Id id) {
  // Ids mostly ascend, so halving mostly finds it.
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
  return std::ranges::find(parts, id, [](const auto& part) { return idOf(part); });
}

template <class Id>
Id nextId(Id id) {
  return static_cast<Id>(std::to_underlying(id) + 1);
}

/// One above the highest in use.
template <class Part>
auto unusedId(const std::vector<Part>& parts) {
  decltype(idOf(parts[0])) highest{};
  for (const Part& part : parts) highest = std::max(highest, idOf(part));
  return nextId(highest);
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
    for (const Part& part : parts) {
      if constexpr (std::same_as<Part, Id>) {
        entries_.emplace_back(part, entries_.size());
      } else {
        entries_.emplace_back(idOf(part), entries_.size());
      }
    }
    if (!std::ranges::is_sorted(entries_)) std::ranges::stable_sort(entries_);
  }

  /// Of the first part with that id.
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
