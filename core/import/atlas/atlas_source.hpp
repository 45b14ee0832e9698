// Makes a source of an atlas's text and its images.
#pragma once

#include "import/atlas/atlas_text.hpp"

namespace fb {

/// Cuts the frames out of the pages, which are looked for from `file`. Without ranges, the frames that are in no
/// animation group by name.
Result<Source> unpackAtlas(AtlasText atlas, const Path& file);
/// Finds a page's image, which must be at least as large as `needed`. Taking one of another name adds a note.
Result<Path> findAtlasImage(const AtlasText& atlas, std::size_t page, Size needed, std::vector<std::string>& notes);

}  // namespace fb
