#include "export/ownership/file_names.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "base/windows_path.hpp"

namespace fb {
namespace {

bool isRefusedInName(char c) {
  return static_cast<unsigned char>(c) < ' ' || std::string_view(R"(<>:"/\|?*)").contains(c);
}

/// Returns the last place up to `at` where `text` can be cut without splitting a character.
std::size_t characterStart(std::string_view text, std::size_t at) {
  if (at >= text.size()) return text.size();
  while (at > 0 && isContinuationByte(text[at])) --at;
  return at;
}

}  // namespace

std::string portableName(std::string_view text) {
  std::string name = validUtf8(text);
  std::ranges::replace_if(name, [](char c) { return isRefusedInName(c) || c == '#' || c == '%' || c == '\x7F'; }, '_');
  if (name.starts_with(' ')) name.front() = '_';
  return name;
}

std::string fileNamePart(std::string_view name) { return portableName(name.substr(0, characterStart(name, 80))); }

std::string portableStem(const Path& file) { return portableName(utf8(file.stem())); }

std::string storableName(std::string name, std::size_t longest) {
  std::ranges::replace_if(name, isRefusedInName, '_');
  // What is left to refuse is the name of a device, which is judged by the part before the first dot.
  if (windows_path::problemWithName(name)) name.insert(std::min(name.find('.'), name.size()), "_");
  if (name.size() <= longest) return name;
  // The end tells an export's files apart, with a clip or a skin, a number and the extension.
  const std::string end = '_' + name.substr(characterStart(name, name.size() - (longest / 2)));
  return name.substr(0, characterStart(name, longest - end.size())) + end;
}

bool isPortableName(const std::string& name) {
  return !name.ends_with('.') && !name.ends_with(' ') && storableName(portableName(name)) == name;
}

bool isPngName(std::string_view name) { return lowerAscii(name).ends_with(".png"); }

}  // namespace fb
