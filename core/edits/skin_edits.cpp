#include "edits/skin_edits.hpp"

#include <bit>
#include <unordered_map>

#include "base/unused_name.hpp"

namespace fb {

std::vector<Rgba> commonColours(const Bitmap& pixels, std::size_t most) {
  std::unordered_map<std::uint32_t, std::int64_t> uses;
  for (const Rgba pixel : pixels.pixels()) {
    if (pixel.a != 0) ++uses[std::bit_cast<std::uint32_t>(opaque(pixel))];
  }
  std::vector<std::pair<std::int64_t, std::uint32_t>> ranked;
  ranked.reserve(uses.size());
  for (const auto& [colour, count] : uses) ranked.emplace_back(-count, colour);
  std::ranges::sort(ranked);
  std::vector<Rgba> colours(std::min(most, ranked.size()));
  for (std::size_t i = 0; i < colours.size(); ++i) colours[i] = std::bit_cast<Rgba>(ranked[i].second);
  return colours;
}

bool hasSameLayout(const Bitmap& a, const Bitmap& b) {
  if (a.size() != b.size()) return false;
  std::int64_t both = 0, either = 0;
  const std::span<const Rgba> first = a.pixels(), second = b.pixels();
  for (std::size_t i = 0; i < first.size(); ++i) {
    both += first[i].a != 0 && second[i].a != 0;
    either += first[i].a != 0 || second[i].a != 0;
  }
  return either > 0 && both * 10 >= either * 9;
}

std::size_t addSkin(Project& project, Skin skin) {
  skin.name = nameUnusedAmong(project.skins, skin.name);
  project.skins.push_back(std::move(skin));
  return project.skins.size() - 1;
}

void swapColour(std::vector<Skin::Swap>& swaps, Rgba from, Rgba to) {
  const auto known = std::ranges::find(swaps, opaque(from), &Skin::Swap::from);
  if (known != swaps.end())
    known->to = opaque(to);
  else
    swaps.push_back({opaque(from), opaque(to)});
  std::erase_if(swaps, [](const Skin::Swap& swap) { return swap.from == swap.to; });
}

Rgba swappedColour(std::span<const Skin::Swap> swaps, Rgba from) {
  const auto swap = std::ranges::find(swaps, from, &Skin::Swap::from);
  return swap == swaps.end() ? from : swap->to;
}

}  // namespace fb
