#include "cli/wear_option.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace fb {
namespace {

template <class Named>
std::string namesToWear(const std::vector<Named>& items) {
  std::vector<std::string_view> names(items.size());
  std::ranges::transform(items, names.begin(), &Named::name);
  return names.empty() ? "" : fmt::format("; choose from: {}", fmt::join(names, ", "));
}

/// A name may hold `=` itself, so the longest one that fits is meant.
const Layer* layerToWear(const LayerStack& stack, const std::string& option) {
  const Layer* found = nullptr;
  for (const Layer& layer : stack.layers) {
    if (option.starts_with(layer.name + '=') && (found == nullptr || layer.name.size() > found->name.size()))
      found = &layer;
  }
  return found;
}

}  // namespace

Result<std::map<LayerId, PartId>> readWearOptions(const LayerStack& stack, std::span<const std::string> options) {
  std::map<LayerId, PartId> wears;
  for (const std::string& option : options) {
    const Layer* layer = layerToWear(stack, option);
    if (layer == nullptr) {
      return fail(
          fmt::format("there is no layer \"{}\"{}", option.substr(0, option.find('=')), namesToWear(stack.layers)));
    }
    const std::string name = option.substr(layer->name.size() + 1);
    const auto part = std::ranges::find(layer->parts, name, &Part::name);
    if (part == layer->parts.end() && !name.empty())
      return fail(fmt::format(R"(layer "{}" has no part "{}"{})", layer->name, name, namesToWear(layer->parts)));
    wears[layer->id] = name.empty() ? PartId::None : part->id;
  }
  return wears;
}

}  // namespace fb
