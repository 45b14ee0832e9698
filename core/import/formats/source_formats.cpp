#include "import/formats/source_formats.hpp"

#include <array>

#include "base/cancellation.hpp"
#include "image/image_file.hpp"
#include "import/formats/aseprite.hpp"
#include "import/formats/atlas_source.hpp"
#include "import/formats/gif_source.hpp"
#include "import/source/source_parts.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

template <auto Parse>
Result<Source> readAtlas(std::string_view bytes, const Path& file) {
  auto atlas = Parse(bytes);
  if (!atlas) return std::unexpected(atlas.error());
  return unpackAtlas(std::move(*atlas), file);
}

constexpr auto knownSources = std::to_array<SourceFormat>({
    {".aseprite", mostFileBytes, readAseprite},
    {".ase", mostFileBytes, readAseprite},
    {".gif", mostFileBytes, readGif},
    {".json", mostAtlasBytes, readAtlas<parseJsonAtlas>},
    {".xml", mostAtlasBytes, readAtlas<parseStarlingAtlas>},
    {".atlas", mostAtlasBytes, readAtlas<parseLibgdxAtlas>},
});

const SourceFormat* sourceFormatOf(const Path& file) {
  const auto* found = std::ranges::find(knownSources, lowerExtension(file), &SourceFormat::extension);
  return found == knownSources.end() ? nullptr : found;
}

Result<Source> readSourceFile(const Path& file) try {
  const SourceFormat* format = sourceFormatOf(file);
  if (format == nullptr) return fail(file, "is not of a kind that can be imported");
  const auto bytes = readFile(file, format->mostBytes);
  if (!bytes) return std::unexpected(bytes.error());
  if (bytes->empty()) return fail(file, "is empty");
  auto source = format->read(*bytes, absolutePath(file));
  if (!source && source.error().file.empty()) return fail(file, source.error());
  return source;
} catch (const std::bad_alloc&) {
  return fail(file, "is too large for the memory that is free");
}

}  // namespace

std::span<const SourceFormat> sourceFormats() { return knownSources; }

bool isSourceFile(const Path& file) { return sourceFormatOf(file) != nullptr; }

Result<Source> readSource(const Path& file, const Progress& progress) {
  return runCancellable(progress, [&] { return readSourceFile(file); });
}

Result<Bitmap> readPicture(const Path& file, const Progress& progress) {
  if (!isSourceFile(file)) return readImage(file, progress);
  auto source = readSource(file, progress);
  if (!source) return std::unexpected(source.error());
  return std::move(source->pixels);
}

}  // namespace fb
