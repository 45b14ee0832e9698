// The user's names, as they must be written in GDScript, JavaScript and C#.
#pragma once

#include <string>
#include <string_view>

namespace fb {

/// Returns a string literal that means `text` in all three languages, also inside a page's `<script>`.
std::string stringLiteral(std::string_view text);
/// Returns `CaveBat` for `cave bat`: only ASCII letters and digits. `fallback` goes in front unless a letter is there.
std::string capitalisedWords(std::string_view text, std::string_view fallback);
/// Escapes a relative path for a URL. The result is safe in any quotes.
std::string urlOfPath(std::string_view path);

}  // namespace fb
