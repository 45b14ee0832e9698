#include "import/layered_sources.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/cancellation.hpp"
#include "edits/layer_edits.hpp"
#include "edits/source_layers.hpp"
#include "image/image_content.hpp"
#include "import/aseprite/layers.hpp"

namespace fb {
namespace {

std::vector<std::string> sourceLayerNames(const Sheet& sheet) {
  std::vector<std::string> names;
  std::ranges::transform(sheet.source->layers, std::back_inserter(names), &SourceLayer::name);
  return names;
}

}  // namespace

bool isAsepriteFile(const Path& file) {
  const std::string extension = lowerExtension(file);
  return (extension == ".aseprite" || extension == ".ase") && inspectImage(file).format == ImageFormat::Other;
}

std::size_t countSourceLayers(const Path& file) {
  if (!isAsepriteFile(file)) return 0;
  const auto parsed = ase::LayeredFile::read(file);
  return parsed ? parsed->layerCount() : 0;
}

Result<std::vector<std::string>> readSourceLayers(Sheet& sheet) {
  auto file = ase::LayeredFile::read(sheet.image);
  if (!file) return std::unexpected(file.error());
  auto notes = file->describeLayers(sheet.source.edit());
  if (!notes) return fail(sheet.image, notes.error());
  const auto& orders = sheet.source->layerOrders;
  if (!followsSource(sheet) && orders.upper_bound(0) != orders.end())
    notes->emplace_back("it is sliced as a plain sheet, so only the z-indexes of its first frame are kept");
  return notes;
}

Result<> keepLayersApart(Imported& imported) {
  Project& project = imported.project;
  std::vector<SheetId> layered;
  for (Shared<Sheet>& sheet : project.sheets) {
    if (!isAsepriteFile(sheet->image)) continue;
    const auto notes = readSourceLayers(sheet.edit());
    if (!notes) return std::unexpected(notes.error());
    for (const std::string& note : *notes) imported.notes.push_back(fmt::format("{}: {}", sheetName(*sheet), note));
    if (!sheet->source->layers.empty()) layered.push_back(sheet->id);
  }
  if (layered.empty()) {
    const Path first = sheetFiles(*project.sheets.front()).front();
    return fail(first, isAsepriteFile(first) ? "has no layers to keep apart"
                                             : "has no layers to keep apart: only an Aseprite file has");
  }
  addLayersOfSheets(project, layered);
  orderNewFramesAsSource(project, {});
  return {};
}

void keepSourceOrderInClips(Project& project, const Sheet& sheet) {
  std::vector<int> positions(sheet.source->layers.size());
  std::iota(positions.begin(), positions.end(), 0);
  const LayerOrder order = orderLikeSource(*project.stack, sheet, positions);
  if (order == completeOrder(*project.stack, {})) return;
  for (Shared<Clip>& clip : project.clips) {
    const std::vector<Frame>& frames = clip->motion.frames;
    if (!frames.empty() && frames.front().cell.sheet == sheet.id) clip.edit().layerOrder = order;
  }
}

void addLayersOfSheets(Project& project, std::span<const SheetId> sheets) {
  const auto isFlat = [](const Shared<Sheet>& sheet) { return sheet->source->layers.empty(); };
  for (const SheetId id : sheets) {
    const Sheet& sheet = *project.findSheet(id);
    if (sheet.source->layers.empty()) continue;
    if (std::ranges::any_of(project.sheets, isFlat)) startLayers(project);
    addSourceLayers(project, id, sourceLayerNames(sheet));
    keepSourceOrderInClips(project, sheet);
  }
}

void drawOverLikeAseprite(Bitmap& canvas, const Bitmap& top, Point at) {
  const Rect area = intersection(Rect{at.x, at.y, top.width(), top.height()}, canvas.bounds());
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(area.w);
    for (int x = area.x; x < area.x + area.w; ++x)
      canvas.at(x, y) = ase::blend(canvas.at(x, y), top.at(x - at.x, y - at.y), 255, ase::Blend::Normal);
  }
}

}  // namespace fb
