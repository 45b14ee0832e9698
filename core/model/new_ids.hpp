// Ids for new parts of a project.
//
// Each thread counts up from a random start, and the count is no part of a project, so undo cannot take it back.
// Another run of the program, on this branch or another, starts elsewhere among nearly two billion numbers.
#pragma once

#include <span>
#include <vector>

#include "model/ids.hpp"

namespace fb {

/// The ids below this are left to projects and clips that are numbered from 1 as they are made.
constexpr int lowestRandomId = 100'000'000;

/// While one exists, a new id on its thread is the highest in its list plus one, so the same input gives the same ids.
/// Use it only to build a project from nothing: no part of that has been deleted, and no other branch has it.
class RepeatableIds {
 public:
  RepeatableIds();
  ~RepeatableIds();
  RepeatableIds(const RepeatableIds&) = delete;
  RepeatableIds& operator=(const RepeatableIds&) = delete;
};

/// `count` ascending numbers, none of them in `taken`.
std::vector<int> newIdNumbers(std::span<const int> taken, std::size_t count);

/// Ids for `count` parts that are about to join `parts`.
template <class Part>
auto newIds(const std::vector<Part>& parts, std::size_t count) {
  using Id = decltype(idOf(parts[0]));
  std::vector<int> taken(parts.size());
  std::ranges::transform(parts, taken.begin(), [](const Part& part) { return static_cast<int>(idOf(part)); });
  std::vector<Id> ids(count);
  std::ranges::transform(newIdNumbers(taken, count), ids.begin(), [](int number) { return static_cast<Id>(number); });
  return ids;
}

template <class Part>
auto newId(const std::vector<Part>& parts) {
  return newIds(parts, 1).front();
}

}  // namespace fb
