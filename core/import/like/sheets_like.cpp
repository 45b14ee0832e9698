#include "import/like/sheets_like.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/free_cells.hpp"
#include "import/import_inputs.hpp"
#include "import/like/cells_like.hpp"
#include "import/sheet_loading.hpp"

namespace fb {
namespace {

/// Returns the inputs that each make one sheet, or none if the files belong together, as loose frames do.
std::vector<Path> separateInputs(std::span<const ModelSheet> models, std::span<const Path> files) {
  const auto isPlain = [](const ModelSheet& model) {
    return !isLooseFrames(model.sheet) && !followsSource(model.sheet);
  };
  const auto found = findInputImages(files);
  if (!found || models.size() < 2) return {};
  const bool onlyFolders = found->named.empty() && found->sources.empty();
  if (onlyFolders && found->inFolders.size() <= models.size() && std::ranges::all_of(models, isPlain))
    return found->inFolders;
  return files.size() <= models.size() ? std::vector(files.begin(), files.end()) : std::vector<Path>();
}

Result<Imported> importInOrder(std::span<const ModelSheet> models, std::span<const Path> files,
                               const ImportOptions& options) {
  const std::vector<Path> inputs = separateInputs(models, files);
  if (inputs.empty()) return importFiles(files, options);
  Imported all;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const auto stage = ProgressStage::step(i, inputs.size());
    auto one = importFiles({&inputs[i], 1}, options);
    if (!one) return one;
    for (const auto& [was, now] : mergeImported(all.project, one->project)) {
      all.pixels[now] = one->pixels.at(was);
      if (one->detections.contains(was)) all.detections[now] = one->detections.at(was);
    }
    std::ranges::move(one->notes, std::back_inserter(all.notes));
  }
  return all;
}

/// Returns what tells the sheets' names apart: `run` and `idle` for `orc_run.png` and `orc_idle.png`.
std::vector<std::string> distinctNameParts(std::vector<std::string> names) {
  std::size_t shared = names.front().size();
  for (const std::string& name : names)
    shared = std::min<std::size_t>(shared, std::ranges::mismatch(name, names.front()).in1 - name.begin());
  for (std::string& name : names) name = lowerAscii(name.substr(shared));
  return names;
}

/// Returns the position among `models` of each sheet's model. A folder, or a shell's `*`, lists files in the order of
/// the alphabet, so names that all match count for more than the order.
std::vector<std::size_t> modelPositions(std::span<const ModelSheet> models, std::span<const Shared<Sheet>> sheets) {
  std::vector<std::size_t> inOrder(std::min(models.size(), sheets.size()));
  std::iota(inOrder.begin(), inOrder.end(), 0);
  if (inOrder.size() < 2) return inOrder;
  std::vector<std::string> wanted, given;
  for (const ModelSheet& model : models) wanted.push_back(utf8(model.sheet.image.stem()));
  for (const Shared<Sheet>& sheet : sheets) given.push_back(utf8(sheet->image.stem()));
  wanted = distinctNameParts(wanted);
  std::vector<std::size_t> byName;
  for (const std::string& name : distinctNameParts(given)) {
    const std::size_t position = std::ranges::find(wanted, name) - wanted.begin();
    if (position == wanted.size() || parseNumber<int>(name) || std::ranges::count(byName, position) > 0) return inOrder;
    byName.push_back(position);
  }
  return byName;
}

/// Detection may miss a background colour that the model shows to be one.
Result<> takeBackground(const Sheet& model, Imported& imported, SheetId id) {
  const Sheet& sheet = *imported.project.findSheet(id);
  const Rgba corner = imported.pixels.at(id)->at(0, 0);
  if (sheet.background || !model.background || corner.a != 255 || !model.background->matches(corner)) return {};
  imported.project.editSheet(id)->background = model.background;
  const auto pixels = loadSheetPixels(*imported.project.findSheet(id));
  if (!pixels) return std::unexpected(pixels.error());
  imported.pixels[id] = *pixels;
  return {};
}

Result<> sliceLike(const ModelSheet& model, Imported& imported, SheetId id, const ImportOptions& options) {
  if (auto taken = takeBackground(model.sheet, imported, id); !taken) return taken;
  // A source of one frame is a whole sheet that was drawn in another tool.
  if (const Sheet& sheet = *imported.project.findSheet(id);
      sheet.source->frames.size() == 1 && model.inked.size() > 1 && !options.layers) {
    if (auto image = sliceImage(sheet.image, options); image && image->detection) {
      image->sheet.id = id;
      *imported.project.editSheet(id) = std::move(image->sheet);
      imported.pixels[id] = std::move(image->pixels);
      imported.detections[id] = std::move(*image->detection);
    }
  }
  const auto detection = imported.detections.find(id);
  if (detection == imported.detections.end()) return {};
  const Bitmap& pixels = *imported.pixels.at(id);
  if (!hasInk(pixels, pixels.bounds())) return fail(imported.project.findSheet(id)->image, "every cell is empty");
  detection->second = detectCellsLike(model, pixels, detection->second);
  const Slicing& best = detection->second.slicings.front();
  setCells(*imported.project.editSheet(id), best, pixels);
  return {};
}

}  // namespace

Result<SheetsLike> importSheetsLike(std::span<const ModelSheet> models, std::span<const Path> files,
                                    const ImportOptions& options) {
  ProgressStage stage(0, 0.8);
  auto imported = importInOrder(models, files, options);
  if (!imported) return std::unexpected(imported.error());
  stage.next(1);
  SheetsLike like{std::move(*imported)};
  Project& project = like.imported.project;
  project.clips.clear();
  const std::vector<std::size_t> positions = modelPositions(models, project.sheets);
  for (std::size_t i = 0; i < project.sheets.size(); ++i) {
    const SheetId id = project.sheets[i]->id;
    if (i >= positions.size()) {
      like.imported.notes.push_back(fmt::format("the model has only {}, so no clip shows {}",
                                                counted(models.size(), "sheet"), sheetName(*project.sheets[i])));
      continue;
    }
    const ModelSheet& model = models[positions[i]];
    like.counterparts[model.sheet.id] = id;
    if (auto sliced = sliceLike(model, like.imported, id, options); !sliced) return std::unexpected(sliced.error());
  }
  return like;
}

}  // namespace fb
