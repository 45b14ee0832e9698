// Puts text and images into an HTML page, so that none of it can be taken for markup.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace fb {

/// For the content of an element or a quoted attribute.
std::string htmlText(std::string_view text);
/// Returns the same JSON, spelt so that it can stand inside a `script` element.
std::string jsonForScript(std::string_view json);
std::string pngDataUrl(std::string_view png);

/// Replaces each `{{name}}` of `layout`. What it puts in is not searched again.
std::string fillLayout(std::string_view layout, const std::map<std::string_view, std::string_view>& contents);

}  // namespace fb
