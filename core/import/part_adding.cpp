#include "import/part_adding.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "base/unused_name.hpp"
#include "edits/cell_edits.hpp"
#include "edits/free_cells.hpp"
#include "edits/layer_edits.hpp"
#include "import/part_cells.hpp"
#include "import/part_image.hpp"
#include "import/part_loading.hpp"
#include "import/sheet_loading.hpp"
#include "model/part_art.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

const Part* partNamedBy(const Project& project, const PartSpec& spec) {
  const Layer* layer = project.stack->findLayer(spec.layer);
  if (layer == nullptr) return nullptr;
  const auto found = std::ranges::find(layer->parts, spec.name, &Part::name);
  return found == layer->parts.end() ? nullptr : &*found;
}

std::string freeBaseName(std::span<const PartSpec> parts) {
  return firstUnusedName(
      "base", [&](const std::string& name) { return std::ranges::count(parts, name, &PartSpec::layer) > 0; });
}

/// Counts the letters with which both names end, as `body_walk.png` and `hat_walk.png` do, or `walk.png` twice.
std::ptrdiff_t sharedNameEnding(const Path& a, const Path& b) {
  const std::string first = lowerAscii(utf8(a.stem())), second = lowerAscii(utf8(b.stem()));
  return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
}

/// The backmost layer shows a sheet only for as long as no part has art for it, so it is now told to.
void keepSheetShown(Project& project, SheetId sheet) {
  const Shared<LayerStack> stack = project.stack;
  for (const Part& part : stack->layers.front().parts) {
    const bool byDefault = !part.showsSheets && !part.art.contains(sheet) && artOf(*stack, part, sheet);
    if (byDefault) setPartArt(project, part.id, sheet, {});
  }
}

Result<> addPartImage(Project& project, std::span<const SheetId> sheets, const PartSpec& spec,
                      std::vector<std::string>& notes) {
  const Part* known = partNamedBy(project, spec);
  std::vector<const Sheet*> open;
  for (const SheetId id : sheets) {
    if (known == nullptr || !known->art.contains(id)) open.push_back(project.findSheet(id));
  }
  if (open.empty())
    return fail(spec.image,
                fmt::format("cannot be the part {}/{}, which the project has already", spec.layer, spec.name));
  if (open.size() > 1) {
    const auto image = readImageLikeSheet(spec.image, *open.front(), open.front()->size);
    if (!image) return std::unexpected(image.error());
    const auto misfits = [&](const Sheet* sheet) { return sheet->size != image->size(); };
    if (!std::ranges::all_of(open, misfits)) std::erase_if(open, misfits);
  }
  const Sheet& sheet = **std::ranges::max_element(
      open, {}, [&](const Sheet* each) { return sharedNameEnding(each->image, spec.image); });
  if (isLooseFrames(sheet)) return fail(spec.image, "is not added: loose frames cannot have parts, only a sheet can");
  auto art = newPartArt(spec.image, sheet);
  if (!art) return std::unexpected(art.error());
  const std::string file = utf8(spec.image.filename());
  if (open.size() > 1) notes.push_back(fmt::format("{} fits several sheets, and goes with {}", file, sheetName(sheet)));
  if (art->seen->prints.empty()) notes.push_back(fmt::format("{} has no drawing in any cell", file));
  const PartId id = known != nullptr ? known->id : addPart(project, spec.layer, {.name = spec.name});
  keepSheetShown(project, sheet.id);
  setPartArt(project, id, sheet.id, std::move(*art));
  return {};
}

}  // namespace

Result<PartSpec> parsePartSpec(std::string_view text) {
  const std::size_t equals = text.find('='), slash = text.find('/');
  if (equals == std::string_view::npos || slash > equals)
    return fail("write it as LAYER/NAME=IMAGE, such as hat/helmet=helmet.png");
  PartSpec spec{validUtf8(trimmed(text.substr(0, slash))),
                validUtf8(trimmed(text.substr(slash + 1, equals - slash - 1))), pathFromUtf8(text.substr(equals + 1))};
  if (spec.layer.empty()) return fail("a layer needs a name before the /");
  if (spec.name.empty()) return fail("a part needs a name before the =");
  if (spec.image.empty()) return fail("a part needs an image after the =");
  return spec;
}

Result<PartArt> newPartArt(const Path& image, const Sheet& sheet, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<PartArt> {
    const auto pixels = readPartImage(image, sheet, sheet.size);
    if (!pixels) return std::unexpected(pixels.error());
    return PartArt{.image = absolutePath(image), .seen = partCellsAsLaid(sheet, **pixels)};
  });
}

Result<> addPartImages(Project& project, std::span<const SheetId> sheets, std::span<const PartSpec> parts,
                       std::vector<std::string>& notes) {
  if (parts.empty()) return {};
  if (sheets.empty()) return fail(parts.front().image, "cannot be a part, as the project has no sheet");
  startLayers(project, freeBaseName(parts));
  for (const PartSpec& spec : parts) {
    if (std::ssize(project.stack->layers) >= flipbook::limits::layers && !project.stack->findLayer(spec.layer)) {
      return fail(spec.image, fmt::format("cannot be on a new layer \"{}\": a character has at most {} layers",
                                          spec.layer, flipbook::limits::layers));
    }
    if (auto added = addPartImage(project, sheets, spec, notes); !added) return added;
  }
  return {};
}

Result<BitmapRef> inkOfAllParts(const Project& project, const Sheet& sheet, const BitmapRef& original) {
  const std::vector<ArtOfPart> parts = listPartArt(*project.stack, sheet.id);
  if (parts.empty()) return original;
  PartReader reader(sheet, original);
  Bitmap combined = original->clone();
  for (const ArtOfPart& each : parts) {
    const auto drawings = reader.read(*each.art);
    if (!drawings) return std::unexpected(drawings.error());
    combined = withInkOf(std::move(combined), *drawings->pixels);
  }
  return std::make_shared<const Bitmap>(std::move(combined));
}

Result<> detectCellsWithParts(Project& project, SheetId sheet, const BitmapRef& original, Detection* detection) {
  const Sheet old = *project.findSheet(sheet);
  const bool settled = (old.grid && (detection == nullptr || detection->sure)) || !shownCells(project, sheet).empty();
  if (settled || isLooseFrames(old) || followsSource(old) || listPartArt(*project.stack, sheet).empty()) return {};
  const auto ink = inkOfAllParts(project, old, original);
  if (!ink) return std::unexpected(ink.error());
  Slicing slicing;
  if (detection != nullptr) {
    Detection together = detectCells(**ink, sheetName(old));
    const bool bodyTells = old.grid && hasInk(*original, original->bounds());
    if (bodyTells && !(together.sure && together.slicings.front().grid)) return {};
    *detection = std::move(together);
    slicing = detection->slicings.front();
  } else {
    slicing.islands = findIslands(**ink);
  }
  setCells(*project.editSheet(sheet), slicing, **ink);
  const Shared<LayerStack> stack = project.stack;
  for (const ArtOfPart& each : listPartArt(*stack, sheet)) {
    if (each.art->image.empty()) continue;
    auto art = newPartArt(each.art->image, *project.findSheet(sheet));
    if (!art) return std::unexpected(art.error());
    setPartArt(project, each.part->id, sheet, std::move(*art));
  }
  return {};
}

}  // namespace fb
