#include "editor/geometry/ink_cache.hpp"

#include <array>
#include <map>

namespace fb {

Rect cachedInkBounds(const BitmapRef& bitmap, Rect area) {
  constexpr std::size_t maxAreas = 100'000;
  using Areas = std::map<std::array<int, 4>, Rect>;
  static thread_local std::map<std::weak_ptr<const Bitmap>, Areas, std::owner_less<>> known;

  if (!bitmap) return {};
  auto found = known.find(bitmap);
  if (found == known.end()) {
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    found = known.emplace(bitmap, Areas{}).first;
  }
  if (found->second.size() > maxAreas) found->second.clear();
  const auto [entry, isNew] = found->second.try_emplace({area.x, area.y, area.w, area.h});
  if (isNew) entry->second = inkBounds(*bitmap, area);
  return entry->second;
}

}  // namespace fb
