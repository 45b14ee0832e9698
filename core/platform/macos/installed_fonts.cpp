#include "platform/installed_fonts.hpp"

#include <CoreFoundation/CoreFoundation.h>
#include <CoreText/CoreText.h>

#include <array>
#include <climits>
#include <type_traits>
#include <vector>

namespace fb {
namespace {

struct Release {
  void operator()(CFTypeRef object) const { CFRelease(object); }
};
/// What a function with Create or Copy in its name returns. It may be null.
template <class Reference>
using Owned = std::unique_ptr<std::remove_pointer_t<Reference>, Release>;

using Font = Owned<CTFontDescriptorRef>;

template <class Reference>
Owned<Reference> attributeOf(const Font& font, CFStringRef attribute) {
  return Owned<Reference>(static_cast<Reference>(CTFontDescriptorCopyAttribute(font.get(), attribute)));
}

void appendFonts(const Owned<CFArrayRef>& array, std::vector<Font>& fonts) {
  for (CFIndex i = 0; array && i < CFArrayGetCount(array.get()); ++i)
    fonts.emplace_back(static_cast<CTFontDescriptorRef>(CFRetain(CFArrayGetValueAtIndex(array.get(), i))));
}

/// The one has a placeholder for every character. The other is a huge file of pictures, which the editor cannot draw.
bool isOfNoUse(CFStringRef name) {
  const auto contains = [&](CFStringRef part) { return CFStringFind(name, part, 0).location != kCFNotFound; };
  return contains(CFSTR("LastResort")) || contains(CFSTR("ColorEmoji"));
}

int indexInFile(CFURLRef file, CFStringRef name) {
  std::vector<Font> faces;
  appendFonts(Owned<CFArrayRef>(CTFontManagerCreateFontDescriptorsFromURL(file)), faces);
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const auto faceName = attributeOf<CFStringRef>(faces[i], kCTFontNameAttribute);
    if (faceName && CFEqual(faceName.get(), name)) return static_cast<int>(i);
  }
  return 0;
}

}  // namespace

struct InstalledFonts::List {
  std::vector<Font> fonts;
};

InstalledFonts::InstalledFonts() : list_(std::make_unique<List>()) {
  const Owned<CTFontRef> sansSerif(CTFontCreateWithName(CFSTR("Helvetica"), 0, nullptr));
  const Owned<CFArrayRef> languages(CFLocaleCopyPreferredLanguages());
  if (sansSerif) {
    appendFonts(Owned<CFArrayRef>(CTFontCopyDefaultCascadeListForLanguages(sansSerif.get(), languages.get())),
                list_->fonts);
  }
  // All the others follow, as FreeType cannot read the font that macOS 15 prefers for Chinese.
  if (const Owned<CTFontCollectionRef> all{CTFontCollectionCreateFromAvailableFonts(nullptr)})
    appendFonts(Owned<CFArrayRef>(CTFontCollectionCreateMatchingFontDescriptors(all.get())), list_->fonts);
}

InstalledFonts::~InstalledFonts() = default;

std::size_t InstalledFonts::count() const { return list_->fonts.size(); }

std::optional<InstalledFont> InstalledFonts::fontWith(char32_t character, std::size_t position) const {
  const Font& font = list_->fonts[position];
  const auto characters = attributeOf<CFCharacterSetRef>(font, kCTFontCharacterSetAttribute);
  if (!characters || !CFCharacterSetIsLongCharacterMember(characters.get(), character)) return std::nullopt;

  const auto name = attributeOf<CFStringRef>(font, kCTFontNameAttribute);
  const auto file = attributeOf<CFURLRef>(font, kCTFontURLAttribute);
  if (!name || !file || isOfNoUse(name.get())) return std::nullopt;
  std::array<UInt8, PATH_MAX> path{};
  if (!CFURLGetFileSystemRepresentation(file.get(), true, path.data(), PATH_MAX)) return std::nullopt;
  return InstalledFont{reinterpret_cast<const char*>(path.data()), indexInFile(file.get(), name.get())};
}

}  // namespace fb
