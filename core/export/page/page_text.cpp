#include "export/page/page_text.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

#include "base/cancellation.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

std::string respelt(std::string_view text, std::initializer_list<Spelling> spellings) {
  std::string result;
  while (!text.empty()) {
    checkpoint(1);
    const auto found = std::ranges::find_if(spellings, [&](Spelling each) { return text.starts_with(each.first); });
    const Spelling spelling = found != spellings.end() ? *found : Spelling{text.substr(0, 1), text.substr(0, 1)};
    result += spelling.second;
    text.remove_prefix(spelling.first.size());
  }
  return result;
}

}  // namespace

std::string htmlText(std::string_view text) {
  return respelt(validUtf8(text), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

// JSON has these characters only in strings, where an escape means the same. Some tools break lines at the last two.
std::string jsonForScript(std::string_view json) {
  return respelt(
      json,
      {{"<", "\\u003c"}, {">", "\\u003e"}, {"&", "\\u0026"}, {"\xE2\x80\xA8", "\\u2028"}, {"\xE2\x80\xA9", "\\u2029"}});
}

std::string pngDataUrl(std::string_view png) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string url = "data:image/png;base64,";
  for (std::size_t at = 0; at < png.size(); at += 3) {
    checkpoint(3);
    const std::string_view bytes = png.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
      bits |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (16 - (8 * i));
    for (std::size_t i = 0; i < 4; ++i) url += i <= bytes.size() ? digits[(bits >> (18 - (6 * i))) & 63U] : '=';
  }
  return url;
}

std::string fillLayout(std::string_view layout, const std::map<std::string_view, std::string_view>& contents) {
  std::string page;
  for (std::size_t open = layout.find("{{"); open != std::string_view::npos; open = layout.find("{{")) {
    const std::size_t close = layout.find("}}", open);
    page += layout.substr(0, open);
    page += contents.at(layout.substr(open + 2, close - open - 2));
    layout.remove_prefix(close + 2);
  }
  return page.append(layout);
}

}  // namespace fb
