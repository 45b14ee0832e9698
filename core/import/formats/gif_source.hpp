#pragma once

#include "import/source/source.hpp"

namespace fb {

/// Frames, delays and loops as a browser plays them.
Result<Source> readGif(std::string_view bytes, const Path& file);

}  // namespace fb
