// Paths as values. Nothing here looks at the disk; platform/files.hpp does that.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace fb {

using Path = std::filesystem::path;

Path pathFromUtf8(std::string_view text);
std::string utf8(const Path& path);            ///< With `/` between folders.
std::string lowerExtension(const Path& path);  ///< `.png` for `HERO.PNG`.

std::unexpected<Error> fail(const Path& file, std::string cause);
std::unexpected<Error> fail(const Path& file, Error error);  ///< Keeps its place and cause.

}  // namespace fb
