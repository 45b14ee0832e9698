#pragma once

#include <imgui.h>

#include "ui/widgets/host.hpp"

namespace fb {

constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
  return IM_COL32((hex >> 16) & 255, (hex >> 8) & 255, hex & 255, alpha);
}
constexpr ImU32 faded(ImU32 colour, float opacity) {
  return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(opacity * 255) << IM_COL32_A_SHIFT);
}

/// The theme is dark, with one accent, so that the art is the brightest thing on screen.
namespace colour {
constexpr ImU32 window = rgb(0x111216);
constexpr ImU32 canvas = rgb(0x17181d);
constexpr ImU32 panel = rgb(0x1d1f25);
constexpr ImU32 popup = rgb(0x262931);
constexpr ImU32 control = rgb(0x2e313b);
constexpr ImU32 hovered = rgb(0x3a3e4a);
constexpr ImU32 line = rgb(0x363a45);
constexpr ImU32 text = rgb(0xe2e4ea);
constexpr ImU32 dim = rgb(0x9ba1b0);
constexpr ImU32 faint = rgb(0x666c7b);
constexpr ImU32 accent = rgb(0x43d6b5);
constexpr ImU32 accentWash = rgb(0x21433f);
constexpr ImU32 onAccent = rgb(0x0b1f1b);
constexpr ImU32 warning = rgb(0xf5bd5b);
constexpr ImU32 danger = rgb(0xff7b80);
}  // namespace colour

/// Styles the current ImGui context, and makes `host` the one that `host()` gives.
void applyTheme(Host& host);
Host& host();

/// Converts units of layout to pixels.
float px(float units);
ImVec2 px(float x, float y);

/// Uses a font for as long as it lives.
class FontScope {
 public:
  explicit FontScope(Host::Font font);
  ~FontScope() { ImGui::PopFont(); }
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
};

}  // namespace fb
