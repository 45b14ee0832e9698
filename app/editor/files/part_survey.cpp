#include "editor/files/part_survey.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "edits/layer_edits.hpp"
#include "edits/part_names.hpp"
#include "edits/skin_edits.hpp"
#include "edits/source_layers.hpp"
#include "image/background_colour.hpp"
#include "image/image_file.hpp"
#include "image/rows.hpp"
#include "import/formats/source_formats.hpp"
#include "import/import_inputs.hpp"
#include "import/packs/strip_names.hpp"
#include "import/part_adding.hpp"
#include "import/part_loading.hpp"

namespace fb {
namespace {

double inkedPixelCount(const Bitmap& bitmap) {
  std::int64_t count = 0;
  forEachRow(bitmap, [&](std::span<const Rgba> row) {
    count += std::ranges::count_if(row, [](Rgba pixel) { return pixel.a != 0; });
  });
  return static_cast<double>(count);
}

/// How much ink a picture has, and in which of a sheet's cells.
struct InkMeasure {
  InkMeasure(const Sheet& sheet, const Bitmap& pixels)
      : cells(inkedCells(sheet, pixels)), perCell(inkedPixelCount(pixels) / std::max<std::size_t>(1, cells.size())) {}

  std::vector<CellKey> cells;
  double perCell;
};

bool keepsToCellsOf(const InkMeasure& part, const InkMeasure& body) {
  const std::set<CellKey> inked(body.cells.begin(), body.cells.end());
  const auto within = std::ranges::count_if(part.cells, [&](CellKey key) { return inked.contains(key); });
  return within > 0 && within * 2 >= std::ssize(part.cells);
}

/// Whether the parts show all of the sheet's own file.
bool isShownByParts(const LayerStack& stack, const Sheet& sheet) {
  if (!sheet.source->layers.empty()) return unshownSourceLayers(stack, sheet).empty();
  const auto shows = [&](const Part& part) {
    const auto art = artOf(stack, part, sheet.id);
    return art && art->image.empty();
  };
  return std::ranges::any_of(stack.layers, [&](const Layer& layer) { return std::ranges::any_of(layer.parts, shows); });
}

class PartSurveyor {
 public:
  PartSurveyor(const Project& project, const SheetPixels& pixels, SheetId shown)
      : project_(project), pixels_(pixels), shown_(shown) {
    for (const Shared<Sheet>& sheet : project.sheets) {
      if (isLooseFrames(*sheet)) continue;
      if (project.stack->layers.empty() || isShownByParts(*project.stack, *sheet))
        known_.insert(realPath(sheet->image));
      else
        unshown_[realPath(sheet->image)] = sheet->id;
      if (pixels.contains(sheet->id)) sheets_.push_back(&*sheet);
    }
    for (const Layer& layer : project.stack->layers) {
      for (const Part& part : layer.parts) {
        for (const auto& [sheet, art] : part.art) {
          if (!art.image.empty()) known_.insert(realPath(art.image));
        }
      }
    }
  }

  void look(const Path& file, PartSurvey& survey) {
    if (known_.contains(realPath(file))) return survey.known.push_back(file);
    if (const auto unshown = unshown_.find(realPath(file)); unshown != unshown_.end()) {
      survey.fitting.push_back({.file = file, .sheet = unshown->second, .isBody = true, .isSheet = true});
      return survey.likeness.push_back(PartLikeness::Part);
    }
    const auto sheet = sheetFor(file);
    const auto own = sheet ? read(file, **sheet) : std::unexpected(sheet.error());
    if (own) return judge(file, **sheet, *own, survey);
    survey.misfits.push_back(file);
    survey.problems.push_back(own.error());
  }

 private:
  Result<PartReader::Drawings> read(const Path& file, const Sheet& sheet) const {
    return PartReader(sheet, pixels_.at(sheet.id)).read({.image = file});
  }

  Result<const Sheet*> sheetFor(const Path& file) const {
    if (sheets_.empty()) return fail(file, "the project has no sheet that it could be laid out like");
    // The size of another tool's frames, laid out as a sheet, is only known once they are read.
    std::vector<const Sheet*> fitting;
    if (!isImageFile(file) || isSourceFile(file)) {
      std::ranges::copy_if(sheets_, std::back_inserter(fitting),
                           [](const Sheet* each) { return followsSource(*each); });
      if (!fitting.empty()) return likeliest(fitting, file);
    }
    const auto size = readImageSize(file);
    if (!size) return std::unexpected(size.error());
    std::ranges::copy_if(sheets_, std::back_inserter(fitting), [&](const Sheet* each) { return each->size == *size; });
    if (!fitting.empty()) return likeliest(fitting, file);
    const Sheet& sheet = *likeliest(sheets_, file);
    return fail(file, fmt::format("is {}x{}, but as a part of {} it must be {}x{}", size->w, size->h, sheetName(sheet),
                                  sheet.size.w, sheet.size.h));
  }

  /// `hat_walk` is named after `body_walk`, as their names end alike.
  const Sheet* likeliest(const std::vector<const Sheet*>& sheets, const Path& file) const {
    const std::string name = lowerAscii(utf8(file.stem()));
    return *std::ranges::max_element(sheets, {}, [&](const Sheet* sheet) {
      constexpr std::ptrdiff_t shortestWord = 3;
      const std::string other = lowerAscii(utf8(sheet->image.stem()));
      const auto atEnd = std::mismatch(name.rbegin(), name.rend(), other.rbegin(), other.rend()).first - name.rbegin();
      const auto shared = atEnd + (std::ranges::mismatch(name, other).in1 - name.begin());
      return std::pair(shared < shortestWord ? 0 : shared, sheet->id == shown_);
    });
  }

  void judge(const Path& file, const Sheet& sheet, const PartReader::Drawings& drawings, PartSurvey& survey) {
    constexpr double sparse = 0.6;         // A hat or a sword has a fraction of the ink of the body that wears it.
    constexpr double nearlyAsFull = 0.85;  // `sword_attack` is no sword if it shows the whole figure.
    const Bitmap& own = *drawings.pixels;
    const Bitmap& original = *pixels_.at(sheet.id);
    const InkMeasure& body = bodies_.try_emplace(sheet.id, sheet, original).first->second;
    const InkMeasure ink(sheet, own);
    const bool isSparse = ink.perCell < sparse * body.perCell;
    const bool isNamed = guessPartNames(file, sheet.image, *project_.stack).namesALayer;
    const bool hasOutlines = hasSameLayout(original, own);
    const bool isBody = !isSparse && (isNamedAsBody(file) || (hasOutlines && !isNamed));
    PartLikeness likeness = hasOutlines ? PartLikeness::Skin : PartLikeness::Unsure;
    if (!hasOutlines && !isBody && keepsToCellsOf(ink, body)) {
      // An idle has far less ink than an attack with its trail, and is no part of it.
      if (isSparse && actionInName(file) == actionInName(sheet.image)) likeness = PartLikeness::Sparse;
      if (isNamed && ink.perCell < nearlyAsFull * body.perCell) likeness = PartLikeness::Part;
    }
    survey.fitting.push_back({file, sheet.id, isBody, drawings.seen});
    survey.likeness.push_back(likeness);
  }

  const Project& project_;
  const SheetPixels& pixels_;
  SheetId shown_;
  std::vector<const Sheet*> sheets_;
  std::set<Path> known_;
  std::map<Path, SheetId> unshown_;  ///< The sheets whose own part has been deleted.
  std::map<SheetId, InkMeasure> bodies_;
};

/// Returns the images that have the most common size.
std::vector<Path> imagesOfOneSize(const std::vector<Path>& images) {
  std::map<std::pair<int, int>, std::vector<Path>> bySize;
  for (const Path& image : images) {
    checkpoint(costOfFileAccess);
    if (const auto size = readImageSize(image)) bySize[{size->w, size->h}].push_back(image);
  }
  if (bySize.empty()) return {};
  return std::ranges::max_element(bySize, {}, [](const auto& entry) { return entry.second.size(); })->second;
}

Path bodyAmong(const std::vector<Path>& images) {
  std::vector<Path> named;
  std::ranges::copy_if(images, std::back_inserter(named), isNamedAsBody);
  const std::vector<Path>& candidates = named.empty() ? images : named;
  std::vector<double> inks;
  for (const Path& image : candidates) {
    const auto stage = ProgressStage::step(inks.size(), candidates.size());
    Bitmap pixels = readImage(image).value_or(Bitmap());
    if (const auto background = pixels.pixels().empty() ? std::nullopt : findBackgroundColour(pixels))
      clearBackgroundColour(pixels, *background);
    inks.push_back(inkedPixelCount(pixels));
  }
  return candidates[std::ranges::max_element(inks) - inks.begin()];
}

/// Loose frames are numbered, and there may be thousands, which are not worth reading twice.
bool areNumberedFrames(const InputImages& inputs, const std::vector<Path>& images) {
  const auto isNumbered = [](const Path& image) {
    return utf8(image.stem()).find_first_of("0123456789") != std::string::npos;
  };
  const bool areMany = !inputs.inFolders.empty() || std::ssize(images) > flipbook::limits::layers;
  return areMany && std::ranges::all_of(images, isNumbered);
}

void dressBody(Imported& imported, const PartSurvey& parts) {
  Project& project = imported.project;
  addPartFiles(project, parts.fitting);
  // The body is worn even where another one is among the parts.
  const Layer& bodies = *project.stack->findLayer(bodyLayerName);
  wearPart(project, bodies.id, bodies.parts.front().id);
  const SheetId sheet = project.sheets.front()->id;
  if (!imported.detections.contains(sheet)) return;
  if (const auto sliced =
          detectCellsWithParts(project, sheet, imported.pixels.at(sheet), &imported.detections.at(sheet));
      !sliced)
    imported.notes.push_back(describe(sliced.error()));
}

}  // namespace

Result<PartSurvey> surveyParts(const std::vector<Path>& inputs, const Project& project, const SheetPixels& pixels,
                               SheetId shown) {
  const auto found = findInputImages(inputs);
  if (!found) return std::unexpected(found.error());
  std::vector<Path> files = found->named;
  for (const auto* more : {&found->inFolders, &found->sources}) files.insert(files.end(), more->begin(), more->end());

  PartSurvey survey;
  PartSurveyor surveyor(project, pixels, shown);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const auto stage = ProgressStage::step(i, files.size());
    checkpoint(costOfFileAccess);
    surveyor.look(files[i], survey);
  }
  for (const Path& file : found->skipped) {
    if (std::ranges::none_of(inputs, [&](const Path& input) { return absolutePath(input) == file; })) continue;
    survey.misfits.push_back(file);
    survey.problems.push_back(fail(file, "is not an image").error());
  }
  return survey;
}

std::optional<LayeredCharacter> findLayeredCharacter(const std::vector<Path>& inputs) {
  const auto found = findInputImages(inputs);
  if (!found) return {};
  std::vector<Path> images = found->named;
  images.insert(images.end(), found->inFolders.begin(), found->inFolders.end());
  if (images.size() < 2 || areNumberedFrames(*found, images)) return {};
  images = imagesOfOneSize(images);
  if (images.size() < 2) return {};

  ProgressStage stage(0, 0.5);
  auto body = importFiles(std::vector{bodyAmong(images)});
  if (!body) return {};
  const Sheet& sheet = *body->project.sheets.front();
  const std::size_t fewestCells = sheet.grid ? 2 : 4;  // One frame may have a few islands.
  if (inkedCells(sheet, *body->pixels.at(sheet.id)).size() < fewestCells) return {};
  stage.next(1);
  auto parts = surveyParts(inputs, body->project, body->pixels, sheet.id);
  if (!parts || parts->countLikelyParts() == 0) return {};
  dressBody(*body, *parts);
  return LayeredCharacter{std::move(*body), std::move(*parts)};
}

}  // namespace fb
