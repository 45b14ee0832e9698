#include "import/input_sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/cancellation.hpp"
#include "import/formats/source_formats.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

bool mayBeAtlas(const Path& file) {
  return std::ranges::any_of(sourceFormats(), [&](const SourceFormat& format) {
    return format.parseAtlas != nullptr && format.extension == lowerExtension(file);
  });
}

Path comparablePath(const Path& file) {
  checkpoint(costOfFileAccess);
  return realPath(file);
}

class InputSources {
 public:
  bool holds(const Path& file) const { return !parts_.empty() && parts_.contains(comparablePath(file)); }

  void add(const Path& file, Source source) {
    std::set<Path> parts{comparablePath(file)};
    for (const Path& part : source.outline.images) parts.insert(comparablePath(part));
    // Some packers name the other pages only in the first, which may be given last.
    if (std::ranges::any_of(parts, [&](const Path& part) { return parts_.contains(part); }))
      std::erase_if(sources_, [&](const InputSource& other) { return parts.contains(comparablePath(other.file)); });
    parts_.merge(parts);
    sources_.push_back({file, std::move(source)});
  }

  /// A folder may hold any JSON or XML, so one that is no atlas is no error.
  void addAtlasesOfFolders(const InputImages& inputs, std::vector<std::string>& notes) {
    std::set<Path> stems;
    for (Path image : inputs.inFolders) stems.insert(image.replace_extension());
    for (const Path& file : inputs.skipped) {
      if (!mayBeAtlas(file) || holds(file)) continue;
      auto source = readSource(file);
      if (source) {
        add(file, std::move(*source));
      } else if (stems.contains(Path(file).replace_extension())) {
        Error error = source.error();
        error.file = utf8(pathFromUtf8(error.file).filename());
        notes.push_back(fmt::format("took no atlas from {}", describe(error)));
      }
    }
  }

  std::vector<InputSource> take() { return std::move(sources_); }

 private:
  std::vector<InputSource> sources_;
  std::set<Path> parts_;
};

}  // namespace

Result<std::vector<InputSource>> readInputSources(InputImages& inputs, std::vector<std::string>& notes) {
  InputSources sources;
  for (const Path& file : inputs.sources) {
    const auto stage = ProgressStage::step(&file - inputs.sources.data(), inputs.sources.size());
    if (sources.holds(file)) continue;
    auto source = readSource(file);
    if (!source) return std::unexpected(source.error());
    sources.add(file, std::move(*source));
  }
  {
    const ProgressStage stage(1, 1);  // How many of these are atlases is not known beforehand.
    sources.addAtlasesOfFolders(inputs, notes);
  }
  for (std::vector<Path>* files : {&inputs.named, &inputs.inFolders, &inputs.skipped})
    std::erase_if(*files, [&](const Path& file) { return sources.holds(file); });
  return sources.take();
}

}  // namespace fb
