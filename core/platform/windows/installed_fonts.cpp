#include "platform/installed_fonts.hpp"

#include "platform/windows/win32.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <vector>

#include "platform/windows_font_order.hpp"

namespace fb {
namespace {

using Microsoft::WRL::ComPtr;

/// Returns tags such as `ja-JP`: the languages of the interface, then of the region, then of the keyboards.
std::vector<std::string> userLanguages() {
  std::vector<std::string> languages;
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  const auto add = [&](LCID locale) {
    if (LCIDToLocaleName(locale, name.data(), static_cast<int>(name.size()), 0) > 0)
      languages.push_back(utf8Text(name.data()));
  };
  add(GetUserDefaultUILanguage());
  add(GetUserDefaultLCID());
  std::array<HKL, 32> keyboards{};
  const int count = GetKeyboardLayoutList(static_cast<int>(keyboards.size()), keyboards.data());
  for (int i = 0; i < count; ++i) add(LOWORD(reinterpret_cast<UINT_PTR>(keyboards[i])));
  return languages;
}

/// Returns the index of each family, with the preferred ones first.
std::vector<UINT32> familiesInOrder(IDWriteFontCollection& collection) {
  std::vector<UINT32> families(collection.GetFontFamilyCount());
  std::ranges::generate(families, [next = UINT32{0}]() mutable { return next++; });
  auto unordered = families.begin();
  for (const std::string_view name : preferredWindowsFonts(userLanguages())) {
    UINT32 index = 0;
    BOOL exists = FALSE;
    if (FAILED(collection.FindFamilyName(wideText(name).c_str(), &index, &exists)) || !exists) continue;
    const auto found = std::find(unordered, families.end(), index);
    if (found != families.end()) std::rotate(unordered++, found, found + 1);
  }
  return families;
}

/// Returns none for a font that is not in a file on this computer.
std::optional<InstalledFont> fileOfFont(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  UINT32 files = 1;
  if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&files, &file))) return std::nullopt;

  const void* key = nullptr;
  UINT32 keySize = 0, length = 0;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> local;
  if (FAILED(file->GetReferenceKey(&key, &keySize)) || FAILED(file->GetLoader(&loader)) || FAILED(loader.As(&local)) ||
      FAILED(local->GetFilePathLengthFromKey(key, keySize, &length))) {
    return std::nullopt;
  }
  std::wstring path(length, L'\0');
  if (FAILED(local->GetFilePathFromKey(key, keySize, path.data(), length + 1))) return std::nullopt;
  return InstalledFont{pathFromSystem(path), static_cast<int>(face->GetIndex())};
}

}  // namespace

struct InstalledFonts::List {
  ComPtr<IDWriteFontCollection> collection;
  std::vector<UINT32> families;
};

InstalledFonts::InstalledFonts() : list_(std::make_unique<List>()) {
  ComPtr<IDWriteFactory> factory;
  if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                 reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
      FAILED(factory->GetSystemFontCollection(&list_->collection, FALSE))) {
    return;
  }
  list_->families = familiesInOrder(*list_->collection.Get());
}

InstalledFonts::~InstalledFonts() = default;

std::size_t InstalledFonts::count() const { return list_->families.size(); }

std::optional<InstalledFont> InstalledFonts::fontWith(char32_t character, std::size_t position) const {
  ComPtr<IDWriteFontFamily> family;
  ComPtr<IDWriteFont> font;
  BOOL has = FALSE;
  if (FAILED(list_->collection->GetFontFamily(list_->families[position], &family)) ||
      FAILED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
                                          DWRITE_FONT_STYLE_NORMAL, &font)) ||
      font->IsSymbolFont() || FAILED(font->HasCharacter(character, &has)) || !has) {
    return std::nullopt;
  }
  return fileOfFont(*font.Get());
}

}  // namespace fb
