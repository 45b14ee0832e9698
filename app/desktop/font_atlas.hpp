#pragma once

#include <imgui.h>

#include <array>
#include <bitset>
#include <map>
#include <string_view>
#include <vector>

#include "desktop/font_finder.hpp"
#include "ui/widgets/host.hpp"

namespace fb {

/// The fonts of the current ImGui context. They hold only the characters asked for, so any script can be shown.
class FontAtlas {
 public:
  FontAtlas();

  /// The font is valid until the next `rebuild`.
  ImFont* font(Host::Font which) const;
  void need(std::string_view text);
  void need(char32_t character);
  bool isStale(float scale) const { return stale_ || scale != scale_; }
  /// Call between frames.
  void rebuild(float scale);
  /// The part of `rebuild` that needs no OpenGL.
  void load(float scale);

 private:
  /// Pairs of first and last character, closed by a zero, as ImGui wants them.
  using Ranges = std::vector<ImWchar>;
  void include(Ranges& ranges, char32_t first, char32_t last);
  ImFont* addTextFont(const Typeface& face, float height, bool withIcons);

  Typeface regular_, bold_, icons_;
  FontFinder finder_;
  std::bitset<IM_UNICODE_CODEPOINT_MAX + 1> requested_;
  Ranges ownRanges_;
  std::map<const Typeface*, Ranges> fallbackRanges_;
  std::array<ImFont*, 7> fonts_{};
  float scale_ = 0;
  bool stale_ = true;
};

}  // namespace fb
