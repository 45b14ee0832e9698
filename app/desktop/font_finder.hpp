#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "platform/installed_fonts.hpp"

// NOLINTBEGIN(readability-identifier-naming): FreeType names these.
struct FT_LibraryRec_;
struct FT_FaceRec_;
// NOLINTEND(readability-identifier-naming)

namespace fb {

/// One face of a font file in memory. The bytes must outlive this object.
class Typeface {
 public:
  Typeface(std::string_view bytes, int index);
  ~Typeface();
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  std::string_view bytes() const { return bytes_; }
  int index() const { return index_; }
  /// Always false for a damaged font, or one without outlines.
  bool has(char32_t character) const;
  /// Returns the height from descender to ascender, in ems. ImGui sizes fonts by it, so it is needed to match two
  /// fonts.
  float lineHeight() const;

 private:
  std::string_view bytes_;
  int index_;
  FT_LibraryRec_* library_ = nullptr;
  FT_FaceRec_* face_ = nullptr;
};

/// Finds an installed font for a character. Nothing is read until it is first asked.
class FontFinder {
 public:
  /// Returns null if no font has the character. The face lasts as long as the finder.
  const Typeface* find(char32_t character);

 private:
  const Typeface& load(const Path& file, int index);

  std::optional<InstalledFonts> installed_;
  std::map<Path, std::string> files_;
  std::map<std::pair<Path, int>, Typeface> faces_;
};

}  // namespace fb
