// What an engine, or its user, has put in an exported file, and the next export must keep.
#pragma once

#include <optional>

#include "base/path.hpp"

namespace fb {

/// Returns the text of a file that is about to be replaced, or nothing if it is no ordinary file.
std::string readEarlierFile(const Path& file);

struct GodotSettings {
  std::string uid;            ///< Such as `uid://c4x8`, by which scenes refer to the file. It may be empty.
  std::optional<int> filter;  ///< The `texture_filter` of its first CanvasTexture.
};

GodotSettings readGodotSettings(std::string_view resource);

/// Returns the value of a key of a Unity `.meta`, if it is one word.
std::optional<std::string> readMetaValue(std::string_view meta, std::string_view key);

}  // namespace fb
