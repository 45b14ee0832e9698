// The fonts that the system has. This is a target of its own, flipbook_installed_fonts, which only the editor links.
#pragma once

#include <memory>
#include <optional>

#include "base/path.hpp"

namespace fb {

struct InstalledFont {
  Path file;
  int index = 0;  ///< Which face of the file it is.
};

/// Lists the fonts in the order in which the system prefers them for an interface in the user's language.
class InstalledFonts {
 public:
  InstalledFonts();
  ~InstalledFonts();

  std::size_t count() const;
  /// The font at that position, if the system says that it has the character.
  std::optional<InstalledFont> fontWith(char32_t character, std::size_t position) const;

 private:
  struct List;
  std::unique_ptr<List> list_;
};

}  // namespace fb
