#include "desktop/font_finder.hpp"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <span>

#include "platform/files.hpp"

namespace fb {

Typeface::Typeface(std::string_view bytes, int index) : bytes_(bytes), index_(index) {
  if (FT_Init_FreeType(&library_) != 0) return;
  const auto* data = reinterpret_cast<const FT_Byte*>(bytes.data());
  if (FT_New_Memory_Face(library_, data, std::ssize(bytes), index, &face_) != 0) face_ = nullptr;
}

Typeface::~Typeface() { FT_Done_FreeType(library_); }

bool Typeface::has(char32_t character) const {
  return face_ && FT_IS_SCALABLE(face_) && !FT_HAS_COLOR(face_) && FT_Get_Char_Index(face_, character) != 0;
}

float Typeface::lineHeight() const {
  return static_cast<float>(face_->ascender - face_->descender) / static_cast<float>(face_->units_per_EM);
}

/// The installed fonts, in the order in which the system prefers them for an interface in the user's language.
struct FontFinder::Ranking {
  Ranking() {
    FcPattern* wish = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:scalable=true:color=false"));
    FcConfigSubstitute(nullptr, wish, FcMatchPattern);
    FcDefaultSubstitute(wish);
    FcResult ignored{};
    set.reset(FcFontSort(nullptr, wish, FcFalse, nullptr, &ignored));
    FcPatternDestroy(wish);
    if (set) fonts = std::span(set->fonts, set->nfont);
  }

  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> set{nullptr, FcFontSetDestroy};
  std::span<FcPattern*> fonts;
};

FontFinder::FontFinder() = default;
FontFinder::~FontFinder() = default;

const Typeface* FontFinder::find(char32_t character) {
  if (!ranking_) ranking_ = std::make_unique<Ranking>();
  for (const FcPattern* font : ranking_->fonts) {
    FcCharSet* characters = nullptr;
    FcChar8* file = nullptr;
    int index = 0;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    if (!characters || !FcCharSetHasChar(characters, character)) continue;
    if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) continue;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    const Typeface& face = load(reinterpret_cast<const char*>(file), index);
    if (face.has(character)) return &face;
  }
  return nullptr;
}

const Typeface& FontFinder::load(const std::string& file, int index) {
  const auto [entry, isNew] = files_.try_emplace(file);
  if (isNew) entry->second = readFile(file).value_or("");
  return faces_.try_emplace({file, index}, entry->second, index).first->second;
}

}  // namespace fb
