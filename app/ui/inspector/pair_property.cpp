#include "ui/inspector/inspectors.hpp"

namespace fb {

std::optional<PointF> pairProperty(const char* name, std::string_view first, std::string_view second, PointF value,
                                   double least, int decimals) {
  property(name);
  const float width = sharedWidth(2);
  const auto field = [&](std::string_view prefix, float shown) {
    const std::string id = std::string(name) + ' ' + std::string(prefix);
    return numberField(
        {.id = id.c_str(), .prefix = prefix, .width = width, .least = least, .most = 65536, .decimals = decimals},
        shown);
  };
  const auto x = field(first, value.x);
  ImGui::SameLine();
  const auto y = field(second, value.y);
  if (!x && !y) return {};
  return PointF{static_cast<float>(x.value_or(value.x)), static_cast<float>(y.value_or(value.y))};
}

}  // namespace fb
