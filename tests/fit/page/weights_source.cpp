#include "fit/page/weights_source.hpp"

#include <fmt/format.h>

namespace fit {
namespace {

std::string arrayOf(std::string_view name, const fb::Network& network) {
  constexpr std::size_t perLine = 11;
  std::string text = fmt::format("constexpr std::array<float, {}> {}Weights{{", network.weights.size(), name);
  for (std::size_t i = 0; i < network.weights.size(); ++i) {
    text += fmt::format("{}{:.4f}f,", i % perLine == 0 ? "\n    " : " ", network.weights[i]);
  }
  return text + "\n};\n";
}

}  // namespace

std::string weightsSource(const fb::PageNetworks& networks) {
  return fmt::format(R"(// Written by fit-pages; see docs/detection.md.
#include <array>

#include "slicing/page/network.hpp"

namespace fb {{
namespace {{

// clang-format off
// NOLINTBEGIN(modernize-use-std-numbers): any likeness to a constant is chance.
{}{}{}{}// NOLINTEND(modernize-use-std-numbers)
// clang-format on

Network networkOf(std::span<const float> weights) {{ return {{{{weights.begin(), weights.end()}}}}; }}

}}  // namespace

const PageNetworks& fittedNetworks() {{
  static const PageNetworks networks{{networkOf(textWeights), networkOf(sameDrawingWeights), networkOf(evenRowWeights),
                                     networkOf(oneGridWeights)}};
  return networks;
}}

}}  // namespace fb
)",
                     arrayOf("text", networks.text), arrayOf("sameDrawing", networks.sameDrawing),
                     arrayOf("evenRow", networks.evenRow), arrayOf("oneGrid", networks.oneGrid));
}

}  // namespace fit
