#include "desktop/font_finder.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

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

const Typeface* FontFinder::find(char32_t character) {
  if (!installed_) installed_.emplace();
  for (std::size_t position = 0; position < installed_->count(); ++position) {
    const auto font = installed_->fontWith(character, position);
    if (!font) continue;
    const Typeface& face = load(font->file, font->index);
    if (face.has(character)) return &face;
  }
  return nullptr;
}

const Typeface& FontFinder::load(const Path& file, int index) {
  const auto [entry, isNew] = files_.try_emplace(file);
  if (isNew) entry->second = readFile(file).value_or("");
  return faces_.try_emplace({file, index}, entry->second, index).first->second;
}

}  // namespace fb
