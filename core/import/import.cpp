#include "import/import.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/clip_edits.hpp"
#include "edits/free_cells.hpp"
#include "image/image_file.hpp"
#include "import/asset_pack.hpp"
#include "import/formats/source_formats.hpp"
#include "import/import_inputs.hpp"
#include "import/input_sources.hpp"
#include "import/layered_sources.hpp"
#include "import/loose_frames.hpp"
#include "import/new_files.hpp"
#include "import/packs/known_layout.hpp"
#include "import/packs/strip_names.hpp"
#include "import/row_clips.hpp"
#include "import/sheet_loading.hpp"
#include "import/source/frame_names.hpp"
#include "import/source_sheet.hpp"
#include "model/new_ids.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

/// The share of the work that `files` are, when `others` follow them.
double fractionOf(std::size_t files, std::size_t others) {
  return files == 0 ? 0 : static_cast<double>(files) / static_cast<double>(files + others);
}

/// A single frame may have a few islands, such as a figure and its shadow. A numbered file is likely a single frame.
bool holdsSeveralFrames(const SlicedImage& image, bool numbered) {
  constexpr std::size_t fewestIslands = 4;
  const std::size_t frames = inkedCells(image.sheet, *image.pixels).size();
  return image.sheet.grid ? frames > 1 : !numbered && frames >= fewestIslands;
}

/// Slices a group of files with one name as sheets. Returns none if they are loose frames.
Result<std::map<std::size_t, SlicedImage>> sheetsOfGroup(std::span<const Path> files, const FrameGroup& group,
                                                         const ImportOptions& options) {
  const bool numbered = group.members.size() > 1;
  std::map<std::size_t, SlicedImage> sheets;
  bool sure = !numbered;
  for (const std::size_t i : group.members) {
    const auto stage = ProgressStage::step(sheets.size(), group.members.size());
    auto image = sliceImage(files[i], options);
    if (!image) return std::unexpected(image.error());
    if (!holdsSeveralFrames(*image, numbered)) return {};
    sure = sure || image->detection->sure;
    sheets[i] = std::move(*image);
  }
  if (!sure) sheets.clear();
  return sheets;
}

void addSlicedImage(Imported& imported, SlicedImage image) {
  if (const auto layout = layoutOfSheet(image.sheet, *image.pixels); layout && !layout->note.empty())
    imported.notes.push_back(fmt::format("{} is a {} sheet: {}", sheetName(image.sheet), layout->name, layout->note));
  const SheetId id = addSheet(imported.project, std::move(image.sheet));
  imported.pixels[id] = std::move(image.pixels);
  if (image.detection) imported.detections[id] = std::move(*image.detection);
}

Result<> addAsSheets(Imported& imported, std::span<const Path> files, const ImportOptions& options) {
  for (const Path& file : files) {
    const auto stage = ProgressStage::step(&file - files.data(), files.size());
    auto image = sliceImage(file, options);
    if (!image) return std::unexpected(image.error());
    addSlicedImage(imported, std::move(*image));
  }
  return {};
}

/// Adds those of `files` that are sheets, in their order, and appends the others to `frames`.
Result<> addSheetsAmong(Imported& imported, std::span<const Path> files, const ImportOptions& options,
                        std::vector<Path>& frames) {
  std::map<std::size_t, SlicedImage> sheets;
  const std::vector<FrameGroup> groups = groupFrames(files);
  for (const FrameGroup& group : groups) {
    const auto stage = ProgressStage::step(&group - groups.data(), groups.size());
    auto found = sheetsOfGroup(files, group, options);
    if (!found) return std::unexpected(found.error());
    sheets.merge(*found);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (sheets.contains(i)) {
      addSlicedImage(imported, std::move(sheets[i]));
    } else {
      frames.push_back(files[i]);
    }
  }
  return {};
}

Result<> addLooseFrames(Imported& imported, std::span<const Path> files, const std::optional<Background>& background) {
  if (files.empty()) return {};
  auto sheet = looseFrameSheet(files);
  if (!sheet) return std::unexpected(sheet.error());
  sheet->background = background;
  const auto pixels = loadSheetPixels(*sheet);
  if (!pixels) return std::unexpected(pixels.error());
  alignLooseFrames(*sheet, **pixels);
  const SheetId id = addSheet(imported.project, std::move(*sheet));
  imported.pixels[id] = *pixels;
  addRowClips(imported.project, id, **pixels);
  noteDoubtfulGroups(groupFrames(files), files, imported.notes);
  return {};
}

/// A strip gets its clip at once, as its file names it. A sheet of several animations gets none.
void addPackSheets(Imported& imported, std::vector<SlicedImage> sheets) {
  std::vector<Path> files;
  files.reserve(sheets.size());
  for (const SlicedImage& image : sheets) files.push_back(image.sheet.image);
  const std::vector<std::string> names = clipNamesOfStrips(files);
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    addSlicedImage(imported, std::move(sheets[i]));
    const SheetId id = imported.project.sheets.back()->id;
    addStripClip(imported.project, id, *imported.pixels.at(id), names[i]);
  }
}

bool isOneLineOfCells(const SlicedImage& image) {
  const Sheet& sheet = image.sheet;
  return sheet.grid && std::min(sheet.grid->columns(sheet.size), sheet.grid->rows(sheet.size)) == 1;
}

/// Adds the strips among the images, and leaves the other files in `images`.
Result<> addAssetPacks(Imported& imported, InputImages& images, const ImportOptions& options) {
  ProgressStage stage(0, fractionOf(images.named.size(), images.inFolders.size()));
  auto named = readAssetPack(images.named, options);
  if (!named) return std::unexpected(named.error());
  if (std::ranges::any_of(named->sheets, isOneLineOfCells)) {
    // The user chose each of these files, so none is passed over.
    images.named = std::move(named->others);
    images.named.insert(images.named.end(), named->previews.begin(), named->previews.end());
    addPackSheets(imported, std::move(named->sheets));
  }
  stage.next(1);
  auto inFolders = readAssetPack(images.inFolders, options);
  if (!inFolders) return std::unexpected(inFolders.error());
  images.inFolders = std::move(inFolders->others);
  addPackSheets(imported, std::move(inFolders->sheets));
  for (const Path& file : inFolders->previews)
    imported.notes.push_back(fmt::format("passed over {}, which seems to be a preview", utf8(file.filename())));
  return {};
}

Result<> addInputImages(Imported& imported, InputImages images, const ImportOptions& options) {
  if (options.looseFrames) {
    images.inFolders.insert(images.inFolders.end(), images.named.begin(), images.named.end());
    return addLooseFrames(imported, images.inFolders, options.background);
  }
  if (options.grid || options.islands || (images.named.size() == 1 && images.inFolders.empty())) {
    ProgressStage stage(0, fractionOf(images.named.size(), images.inFolders.size()));
    if (auto added = addAsSheets(imported, images.named, options); !added) return added;
    stage.next(1);
    return addAsSheets(imported, images.inFolders, options);
  }
  // A file may be read more than once: to see whether it is a strip or a sheet, and then as a frame.
  ProgressStage stage(0, 0.2);
  if (auto added = addAssetPacks(imported, images, options); !added) return added;
  stage.next(0.2 + (0.8 * fractionOf(images.named.size(), images.named.size() + images.inFolders.size())));
  std::vector<Path> frames = images.inFolders;
  if (auto added = addSheetsAmong(imported, images.named, options, frames); !added) return added;
  stage.next(1);
  return addLooseFrames(imported, frames, options.background);
}

/// A source with one untagged frame may be a whole sheet that was drawn in Aseprite, or saved as a GIF.
std::optional<SlicedImage> asPlainSheet(const Source& source, const Path& file, const ImportOptions& options) {
  const SourceOutline& outline = source.outline;
  if (outline.frames.size() > 1 || !outline.images.empty()) return std::nullopt;
  const bool bare = outline.frames.front().boxes.empty() && outline.tags.front().name == utf8(file.stem());
  if (!bare) return std::nullopt;
  auto image = sliceImage(file, options);
  if (!image || !image->detection->sure || !holdsSeveralFrames(*image, false)) return std::nullopt;
  return std::move(*image);
}

void addSource(Imported& imported, const Path& file, Source source, const ImportOptions& options) {
  if (auto image = asPlainSheet(source, file, options)) {
    addSlicedImage(imported, std::move(*image));
    return;
  }
  for (const std::string& note : source.notes)
    imported.notes.push_back(fmt::format("{}: {}", utf8(file.filename()), note));
  Sheet sheet{.image = file, .background = options.background};
  const BitmapRef pixels = takeSource(sheet, std::move(source));
  const SheetId id = addSheet(imported.project, sheet);
  imported.pixels[id] = pixels;
  addTagClips(imported.project, id, sheet.source->tags);
}

Result<> addSources(Imported& imported, InputImages& inputs, const ImportOptions& options) {
  if (options.grid || options.islands) return addAsSheets(imported, inputs.sources, options);
  auto sources = readInputSources(inputs, imported.notes);
  if (!sources) return std::unexpected(sources.error());
  for (InputSource& input : *sources) addSource(imported, input.file, std::move(input.source), options);
  return {};
}

}  // namespace

std::vector<std::string> importExtensions() {
  std::vector<std::string> extensions(imageExtensions.begin(), imageExtensions.end());
  for (const SourceFormat& format : sourceFormats()) extensions.emplace_back(format.extension);
  return extensions;
}

Result<Imported> importFiles(std::span<const Path> files, const ImportOptions& options, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<Imported> {
    auto images = findInputImages(files);
    if (!images) return std::unexpected(images.error());
    const RepeatableIds repeatable;
    Imported imported;
    ProgressStage stage(0, fractionOf(images->sources.size(), images->named.size() + images->inFolders.size()));
    if (const auto added = addSources(imported, *images, options); !added) return std::unexpected(added.error());
    stage.next(1);
    if (const auto added = addInputImages(imported, *images, options); !added) return std::unexpected(added.error());
    if (options.layers) {
      if (const auto kept = keepLayersApart(imported); !kept) return std::unexpected(kept.error());
    }
    if (const auto valid = validate(imported.project); !valid) return fail(files.front(), valid.error());
    // What lies beside the chosen files today is not new.
    passOverFiles(imported.project, findNewFiles(imported.project));
    if (const std::size_t count = images->skipped.size(); count > 0) {
      const std::string first = utf8(images->skipped.front().filename());
      imported.notes.push_back(count == 1 ? fmt::format("passed over {}, which is not an image", first)
                                          : fmt::format("passed over {} and {} that {}", first,
                                                        counted(count - 1, "other file"),
                                                        count == 2 ? "is not an image" : "are not images"));
    }
    return imported;
  });
}

}  // namespace fb
