// Finds the entries of a descriptor's lists: by id, by name, or by a name's hash.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace flipbook {

/// Returns null if `id` is out of range, or is `limit` or more.
template <class T, class Id>
const T* elementAt(const std::vector<T>& list, Id id, std::size_t limit = SIZE_MAX) {
  const auto index = static_cast<std::size_t>(id);
  return index < std::min(list.size(), limit) ? &list[index] : nullptr;
}

template <class Id, class T, class Matches>
Id findFirst(const std::vector<T>& list, Matches matches) {
  const auto found = std::find_if(list.begin(), list.end(), matches);
  return found == list.end() ? Id::None : static_cast<Id>(found - list.begin());
}

template <class Id, class T>
Id findNamed(const std::vector<T>& list, std::string_view name) {
  return findFirst<Id>(list, [&](const T& each) { return each.name == name; });
}

/// FNV-1a. Save files hold it, so it must be the same in every build.
inline std::uint32_t hashName(std::string_view name, std::uint32_t hash = 2166136261U) {
  for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

/// Finds an entry again after a reload. The old index is tried first: it is usually right, and it tells apart two names
/// with the same hash.
template <class T, class Id>
Id findByNameHash(const std::vector<T>& list, Id old, std::uint32_t hash) {
  const auto matches = [&](const T& each) { return hashName(each.name) == hash; };
  const T* same = elementAt(list, old);
  return old == Id::None || (same != nullptr && matches(*same)) ? old : findFirst<Id>(list, matches);
}

}  // namespace flipbook
