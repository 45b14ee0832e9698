#pragma once

#include "edits/clip_edits.hpp"
#include "fuzz/targets.hpp"
#include "import/source_sheet.hpp"

namespace fuzz {

/// A source that was accepted must make a valid project.
inline void requireValidImport(fb::Result<fb::Source> source, const fb::Path& file) {
  if (!source) return;
  fb::Project imported;
  fb::Sheet sheet{.image = file};
  takeSource(sheet, std::move(*source));
  addTagClips(imported, addSheet(imported, sheet), sheet.source->tags);
  const auto valid = validate(imported);
  require(valid.has_value(), "an import is a valid project: " + (valid ? "" : describe(valid.error())));
}

}  // namespace fuzz
