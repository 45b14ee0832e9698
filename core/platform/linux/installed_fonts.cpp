// Fontconfig is loaded when it is first needed, so the editor also starts on a system that has none.
#include "platform/installed_fonts.hpp"

#include <dlfcn.h>

namespace fb {

/// The part of Fontconfig's interface that is used here, and the fonts that it gave.
struct InstalledFonts::List {
  struct Config;
  struct Pattern;
  struct CharacterSet;
  struct FontSet {
    int count, capacity;
    Pattern** fonts;
  };

  Pattern* (*parseName)(const char*) = nullptr;
  int (*applySettings)(Config*, Pattern*, int kind) = nullptr;
  void (*applyDefaults)(Pattern*) = nullptr;
  FontSet* (*sortFonts)(Config*, Pattern*, int trim, CharacterSet**, int* result) = nullptr;
  int (*getCharacters)(Pattern*, const char* property, int, CharacterSet**) = nullptr;
  int (*getText)(Pattern*, const char* property, int, char**) = nullptr;
  int (*getInteger)(Pattern*, const char* property, int, int*) = nullptr;
  int (*hasCharacter)(CharacterSet*, char32_t) = nullptr;
  void (*destroyPattern)(Pattern*) = nullptr;
  void (*destroyFonts)(FontSet*) = nullptr;

  bool load() {
    void* library = dlopen("libfontconfig.so.1", RTLD_NOW | RTLD_LOCAL);
    const auto find = [library]<class Function>(Function& function, const char* name) {
      function = reinterpret_cast<Function>(dlsym(library, name));
      return function != nullptr;
    };
    return library != nullptr && find(parseName, "FcNameParse") && find(applySettings, "FcConfigSubstitute") &&
           find(applyDefaults, "FcDefaultSubstitute") && find(sortFonts, "FcFontSort") &&
           find(getCharacters, "FcPatternGetCharSet") && find(getText, "FcPatternGetString") &&
           find(getInteger, "FcPatternGetInteger") && find(hasCharacter, "FcCharSetHasChar") &&
           find(destroyPattern, "FcPatternDestroy") && find(destroyFonts, "FcFontSetDestroy");
  }

  FontSet* set = nullptr;
};

InstalledFonts::InstalledFonts() : list_(std::make_unique<List>()) {
  List& fontconfig = *list_;
  List::Pattern* wanted = fontconfig.load() ? fontconfig.parseName("sans-serif:scalable=true:color=false") : nullptr;
  if (wanted == nullptr) return;
  constexpr int matchPattern = 0;
  fontconfig.applySettings(nullptr, wanted, matchPattern);
  fontconfig.applyDefaults(wanted);
  int ignored = 0;
  list_->set = fontconfig.sortFonts(nullptr, wanted, 0, nullptr, &ignored);
  fontconfig.destroyPattern(wanted);
}

InstalledFonts::~InstalledFonts() {
  if (list_->set != nullptr) list_->destroyFonts(list_->set);
}

std::size_t InstalledFonts::count() const { return list_->set != nullptr ? list_->set->count : 0; }

std::optional<InstalledFont> InstalledFonts::fontWith(char32_t character, std::size_t position) const {
  const List& fontconfig = *list_;
  List::Pattern* font = list_->set->fonts[position];
  List::CharacterSet* characters = nullptr;
  char* file = nullptr;
  int index = 0;
  fontconfig.getCharacters(font, "charset", 0, &characters);
  if (characters == nullptr || fontconfig.hasCharacter(characters, character) == 0) return std::nullopt;
  fontconfig.getText(font, "file", 0, &file);
  if (file == nullptr) return std::nullopt;
  fontconfig.getInteger(font, "index", 0, &index);
  return InstalledFont{file, index};
}

}  // namespace fb
