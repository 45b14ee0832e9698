#include "export/ownership/engine_settings.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

constexpr std::string_view lettersOfIds = "0123456789abcdefghijklmnopqrstuvwxyz";

std::string uidInHeader(std::string_view header) {
  constexpr std::string_view key = " uid=\"", scheme = "uid://";
  if (!header.starts_with("[gd_resource") || !header.contains(key)) return {};
  const std::string_view rest = header.substr(header.find(key) + key.size());
  const std::size_t end = rest.find_first_not_of(lettersOfIds, scheme.size());
  if (!rest.starts_with(scheme) || end == scheme.size() || end >= rest.size() || rest[end] != '"') return {};
  return std::string(rest.substr(0, end));
}

}  // namespace

std::string readEarlierFile(const Path& file) { return disk::isFile(file) ? readFile(file).value_or("") : ""; }

GodotSettings readGodotSettings(std::string_view resource) {
  constexpr std::string_view filterKey = "texture_filter = ";
  const std::vector<std::string_view> lines = split(resource, '\n');
  GodotSettings settings{uidInHeader(lines.front())};
  for (const std::string_view line : lines) {
    if (line == "[resource]" || (settings.filter && line.starts_with('['))) break;
    // Godot leaves out a filter of 0, which means that of the node.
    if (line.starts_with("[sub_resource type=\"CanvasTexture\"")) settings.filter = 0;
    if (settings.filter && line.starts_with(filterKey))
      settings.filter = parseNumber<std::uint8_t>(line.substr(filterKey.size())).value_or(0);
  }
  return settings;
}

std::optional<std::string> readMetaValue(std::string_view meta, std::string_view key) {
  const auto isPlain = [](char c) { return c == '.' || c == '-' || lettersOfIds.contains(c) || isUpperCase(c); };
  for (const std::string_view line : split(meta, '\n')) {
    const std::vector<std::string_view> parts = split(line, ':');
    if (parts.size() == 2 && parts[0] == key && !parts[1].empty() && std::ranges::all_of(parts[1], isPlain))
      return std::string(parts[1]);
  }
  return std::nullopt;
}

}  // namespace fb
