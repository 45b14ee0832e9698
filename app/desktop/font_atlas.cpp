#include "desktop/font_atlas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "desktop/imgui_font_versions.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays): third_party/fonts.cmake defines these in C.
extern "C" const unsigned char regularFont[], boldFont[], iconFont[];
// NOLINTEND(modernize-avoid-c-arrays)
extern "C" const int regularFontSize, boldFontSize, iconFontSize;

namespace fb {
namespace {

constexpr std::array<ImWchar, 3> iconRange{0xF000, 0xF2E0, 0};
constexpr float iconShareOfLine = 14.0f / 16;  // Font Awesome is drawn on a grid of 14.

std::string_view embeddedFont(const unsigned char* bytes, int size) {
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

ImFont* addTypeface(const Typeface& face, float height, const ImWchar* ranges, bool merge) {
  ImFontConfig config;
  config.FontData = const_cast<char*>(face.bytes().data());
  config.FontDataSize = static_cast<int>(face.bytes().size());
  config.FontNo = face.index();
  config.SizePixels = std::round(height);
  config.GlyphRanges = ranges;
  config.MergeMode = merge;
  return imgui::addFont(config, ranges == iconRange.data() ? nullptr : iconRange.data());
}

}  // namespace

FontAtlas::FontAtlas()
    : regular_(embeddedFont(regularFont, regularFontSize), 0),
      bold_(embeddedFont(boldFont, boldFontSize), 0),
      icons_(embeddedFont(iconFont, iconFontSize), 0) {
  include(ownRanges_, ' ', 0xFF);
  for (const char32_t sign : std::u32string_view(U"…→←↑↓–—“”‘’≥≤≠•")) include(ownRanges_, sign, sign);
  for (char32_t icon = iconRange[0]; icon <= iconRange[1]; ++icon) requested_.set(icon);
}

ImFont* FontAtlas::font(Host::Font which) const { return fonts_[std::to_underlying(which)]; }

void FontAtlas::include(Ranges& ranges, char32_t first, char32_t last) {
  if (ranges.empty()) ranges.push_back(0);
  ranges.insert(ranges.end() - 1, {static_cast<ImWchar>(first), static_cast<ImWchar>(last)});
  for (char32_t character = first; character <= last; ++character) requested_.set(character);
  stale_ = true;
}

void FontAtlas::need(std::string_view text) {
  while (!text.empty()) {
    unsigned character = static_cast<unsigned char>(text.front());
    const int length = character < 0x80 ? 1 : ImTextCharFromUtf8(&character, &text.front(), &text.back() + 1);
    if (length > 1) need(character);
    text.remove_prefix(std::clamp<std::size_t>(length, 1, text.size()));
  }
}

void FontAtlas::need(char32_t character) {
  if (character < ' ' || character >= requested_.size() || requested_[character]) return;
  requested_.set(character);
  if (regular_.has(character)) {
    // Add the whole block of 128, so that typing in one alphabet does not rebuild the atlas at every letter.
    for (char32_t other = character & ~0x7FU; other <= (character | 0x7FU); ++other) {
      if (other == character || (!requested_[other] && regular_.has(other))) include(ownRanges_, other, other);
    }
  } else if (const Typeface* face = finder_.find(character)) {
    include(fallbackRanges_[face], character, character);
  }
}

ImFont* FontAtlas::addTextFont(const Typeface& face, float height, bool withIcons) {
  ImFont* font = addTypeface(face, height, ownRanges_.data(), false);
  if (withIcons) addTypeface(icons_, height * iconShareOfLine, iconRange.data(), true);
  for (const auto& [other, ranges] : fallbackRanges_) {
    addTypeface(*other, height * other->lineHeight() / face.lineHeight(), ranges.data(), true);
  }
  return font;
}

void FontAtlas::rebuild(float scale) {
  load(scale);
  imgui::uploadFonts();
}

void FontAtlas::load(float scale) {
  imgui::clearFonts();
  // These are in the order of `Host::Font`.
  fonts_ = {addTextFont(regular_, 16 * scale, true),
            addTextFont(bold_, 16 * scale, true),
            addTextFont(regular_, 13.5f * scale, true),
            addTextFont(regular_, 11 * scale, true),
            addTextFont(regular_, 9 * scale, true),
            addTextFont(bold_, 28 * scale, false),
            addTypeface(icons_, 34 * scale, iconRange.data(), false)};
  ImGui::GetIO().FontDefault = font(Host::Font::Body);
  scale_ = scale;
  stale_ = false;
}

}  // namespace fb
