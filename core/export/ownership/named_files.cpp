#include "export/ownership/named_files.hpp"

#include <pugixml.hpp>

#include "base/json/json_cleanup.hpp"
#include "base/text.hpp"

namespace fb {
namespace {

const Json& fieldOrNull(const Json& object, const char* key) {
  static const Json null;
  const auto found = object.find(key);
  return found == object.end() ? null : *found;
}

NamedFiles filesNamedInJson(std::string_view text) {
  auto tree = parseJson(text);
  if (!tree) return {};
  const JsonCleanup cleanup(*tree);
  NamedFiles named;
  // Takes a string or a list of them, and returns whether there was any.
  const auto take = [&](const Json& value) {
    const std::size_t before = named.paths.size();
    for (const Json& item : value) {
      if (item.is_string()) named.paths.push_back(item.get<std::string>());
    }
    return named.paths.size() > before;
  };
  const auto takeFromEach = [&](const char* list, const char* key) {
    bool any = false;
    for (const Json& item : fieldOrNull(*tree, list)) any = take(fieldOrNull(item, key)) || any;
    return any;
  };
  const Json& meta = fieldOrNull(*tree, "meta");
  if (fieldOrNull(*tree, "format") == "flipbook") {
    takeFromEach("images", "file");
    named.format = "flipbook";
  } else if (tree->contains("frames") && take(fieldOrNull(meta, "image"))) {
    take(fieldOrNull(meta, "related_multi_packs"));
    if (fieldOrNull(meta, "app") == "Flipbook") named.format = meta.contains("clips") ? "texturepacker" : "aseprite";
  } else if (takeFromEach("textures", "image")) {
    if (meta.is_null()) named.format = "phaser";
  } else if (tree->contains("pivot") && tree->contains("clips")) {
    if (take(fieldOrNull(*tree, "image"))) named.format = "sheet";
    if (takeFromEach("clips", "files")) named.format = "frames";
  } else if (tree->size() == 1 && takeFromEach("clips", "file")) {
    named.format = "unity";
  }
  return named;
}

NamedFiles filesNamedInXml(std::string_view text) {
  pugi::xml_document document;
  if (!text.contains("<TextureAtlas") || !document.load_buffer(text.data(), text.size())) return {};
  const pugi::xml_node root = document.child("TextureAtlas");
  return {root.child("Animation").empty() ? "" : "starling", {root.attribute("imagePath").value()}};
}

NamedFiles filesNamedInGodotResource(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  if (!lines.front().contains("type=\"SpriteFrames\"")) return {};
  NamedFiles named{lines.front().contains(" format=2") ? "godot3" : "godot4"};
  for (const std::string_view line : lines) {
    constexpr std::string_view key = " path=\"";
    if (!line.starts_with("[ext_resource") || !line.contains(key)) continue;
    const std::string_view rest = line.substr(line.find(key) + key.size());
    named.paths.emplace_back(rest.substr(0, rest.find('"')));
  }
  return named;
}

/// A page is the first line, or one after a blank line, and has its size below it.
NamedFiles filesNamedInLibgdxAtlas(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  NamedFiles named;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if ((i == 0 || lines[i - 1].empty()) && lines[i + 1].starts_with("size:")) named.paths.emplace_back(lines[i]);
  }
  if (!named.paths.empty() && lines.front().empty()) named.format = "libgdx";
  return named;
}

}  // namespace

NamedFiles readNamedFiles(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const std::string_view start = trimmed(text);
  if (start.starts_with('{')) return filesNamedInJson(text);
  if (start.starts_with('<')) return filesNamedInXml(text);
  if (start.starts_with("[gd_resource")) return filesNamedInGodotResource(start);
  return filesNamedInLibgdxAtlas(text);
}

}  // namespace fb
