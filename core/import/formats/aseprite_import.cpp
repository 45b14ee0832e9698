// Aseprite's own files. import/aseprite/ parses them and flattens their layers.
#include "import/aseprite/document.hpp"
#include "import/formats/source_formats.hpp"

namespace fb {
namespace {

Result<Source> readAseprite(std::string_view bytes, const Path& file) {
  auto document = ase::parse(bytes);
  if (!document) return std::unexpected(document.error());
  auto source = startSource(std::vector(document->frames.size(), document->size));
  if (!source) return source;
  auto ready = ase::checkWork(*document);
  if (ready) ready = addRanges(*source, document->tags);
  if (ready) ready = addSlices(*source, std::move(document->slices));
  if (ready) ready = layOutSource(*source);
  if (ready) ready = ase::paintFrames(*document, *source);
  if (!ready) return std::unexpected(ready.error());

  for (std::size_t i = 0; i < document->frames.size(); ++i) {
    const std::chrono::milliseconds duration(document->frames[i].milliseconds);
    if (duration.count() > 0) source->outline.frames[i].duration = duration;
  }
  finishSource(*source, file);
  return source;
}

}  // namespace

extern const SourceFormat asepriteImport{.extension = ".aseprite", .read = readAseprite};
extern const SourceFormat aseImport{.extension = ".ase", .read = readAseprite};

}  // namespace fb
