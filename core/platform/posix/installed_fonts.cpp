#include "platform/installed_fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace fb {

struct InstalledFonts::List {
  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> set{nullptr, FcFontSetDestroy};
};

InstalledFonts::InstalledFonts() : list_(std::make_unique<List>()) {
  FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:scalable=true:color=false"));
  if (wanted == nullptr) return;
  FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
  FcDefaultSubstitute(wanted);
  FcResult ignored{};
  list_->set.reset(FcFontSort(nullptr, wanted, FcFalse, nullptr, &ignored));
  FcPatternDestroy(wanted);
}

InstalledFonts::~InstalledFonts() = default;

std::size_t InstalledFonts::count() const { return list_->set ? list_->set->nfont : 0; }

std::optional<InstalledFont> InstalledFonts::fontWith(char32_t character, std::size_t position) const {
  const FcPattern* font = list_->set->fonts[position];
  FcCharSet* characters = nullptr;
  FcChar8* file = nullptr;
  int index = 0;
  FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
  if (!characters || !FcCharSetHasChar(characters, character)) return std::nullopt;
  if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  return InstalledFont{reinterpret_cast<const char*>(file), index};
}

}  // namespace fb
