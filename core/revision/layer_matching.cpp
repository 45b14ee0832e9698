#include "revision/layer_matching.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fb {

std::vector<int> matchSourceLayers(const SourceOutline& before, const SourceOutline& after) {
  const auto oldCount = static_cast<int>(before.layers.size()), newCount = static_cast<int>(after.layers.size());
  std::vector<int> places(oldCount, goneLayer);
  const auto pairWhere = [&](const auto& isSame) {
    for (int from = 0; from < oldCount; ++from) {
      for (int to = 0; to < newCount && places[from] == goneLayer; ++to) {
        if (std::ranges::count(places, to) == 0 && isSame(from, to)) places[from] = to;
      }
    }
  };
  pairWhere([&](int from, int to) { return before.layers[from].name == after.layers[to].name; });
  pairWhere([&](int from, int to) { return before.layers[from].hash == after.layers[to].hash; });
  pairWhere([&](int from, int to) {
    const bool sameBehind = from == 0 ? to == 0 : to > 0 && places[from - 1] == to - 1;
    const bool sameInFront = from + 1 == oldCount ? to + 1 == newCount : places[from + 1] == to + 1;
    return oldCount == newCount ? sameBehind || sameInFront : sameBehind && sameInFront;
  });
  return places;
}

bool areReordered(std::vector<int> places) {
  std::erase(places, goneLayer);
  return !std::ranges::is_sorted(places);
}

std::vector<std::string> describeLayerChanges(const SourceOutline& before, const SourceOutline& after) {
  const std::vector<int> places = matchSourceLayers(before, after);
  std::vector<std::string> changes;
  const auto add = [&](const SourceLayer& layer, std::string_view what) {
    changes.push_back(fmt::format(R"(layer "{}" {})", layer.name, what));
  };
  for (std::size_t i = 0; i < places.size(); ++i) {
    const SourceLayer& old = before.layers[i];
    if (places[i] == goneLayer) {
      add(old, "removed");
      continue;
    }
    const SourceLayer& now = after.layers[places[i]];
    if (now.name != old.name) add(old, fmt::format(R"(renamed "{}")", now.name));
    if (now.shown != old.shown) add(now, now.shown ? "shown" : "hidden");
  }
  for (int i = 0; i < std::ssize(after.layers); ++i) {
    if (std::ranges::count(places, i) == 0) add(after.layers[i], "added");
  }
  if (areReordered(places)) changes.emplace_back("layers reordered");
  return changes;
}

}  // namespace fb
