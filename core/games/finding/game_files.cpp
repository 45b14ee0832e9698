#include "games/finding/game_files.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/json/json_text.hpp"
#include "base/text.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {

bool isGameFile(const Path& path) { return disk::isFile(path); }

bool isGameFolder(const Path& path) { return disk::isFolder(path); }

bool isNameTaken(const Path& path) { return disk::exists(path) || disk::isLink(path); }

bool liesIn(const Path& path, const Path& folder) { return std::ranges::mismatch(folder, path).in1 == folder.end(); }

std::string readGameText(const Path& file) {
  if (!isGameFile(file)) return {};
  std::string text = decodeText(readFile(file, maxJsonBytes).value_or("")).value_or("");
  std::erase(text, '\r');
  return text;
}

std::optional<int> readWholeSetting(std::string_view settings, std::string_view key) {
  for (const std::string_view line : split(settings, '\n')) {
    const std::vector<std::string_view> parts = split(line, '=');
    if (parts.size() == 2 && parts.front() == key) return parseNumber<int>(parts.back());
  }
  return std::nullopt;
}

std::set<std::string> readDependencies(const Path& manifest) {
  std::set<std::string> names;
  const Result<Json> json = parseJson(readGameText(manifest));
  if (!json) return names;
  for (const char* key : {"dependencies", "devDependencies"}) {
    const auto list = json->find(key);
    if (list == json->end() || !list->is_object()) continue;
    for (const auto& item : list->items()) names.insert(item.key());
  }
  return names;
}

}  // namespace fb
