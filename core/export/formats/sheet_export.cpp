// A regular grid, in which each clip starts a row.
#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"
#include "export/packing/hidden_colours.hpp"

namespace fb {
namespace {

/// In cells. Long clips wrap, at the narrowest of the usual texture sizes that keeps the sheet no taller than that.
Size gridOfRows(std::span<const EvenSteps> clips, Size cell) {
  int longest = 1;
  for (const EvenSteps& clip : clips) longest = std::max(longest, static_cast<int>(clip.pictures.size()));
  Size grid;
  for (const int side : {4096, 8192, 16384}) {
    grid = {std::clamp(side / cell.w, 1, longest), 0};
    for (const EvenSteps& clip : clips) grid.h += (static_cast<int>(clip.pictures.size()) + grid.w - 1) / grid.w;
    if (grid.h <= side / cell.h) break;
  }
  return grid;
}

Result<> writeGridSheet(ExportJob& job) {
  const auto clips = flattenClips(job);
  if (!clips) return std::unexpected(clips.error());
  const auto rows = evenSteps(clips->animations, job.notes);
  if (!rows) return std::unexpected(rows.error());
  const Size cell = clips->canvas.size;
  const Size grid = gridOfRows(*rows, cell);
  if (auto drawable = checkDrawable(1.0 * grid.w * cell.w, 1.0 * grid.h * cell.h, 1); !drawable) return drawable;

  ProgressStage stage(0, 0.5);
  Bitmap sheet({grid.w * cell.w, grid.h * cell.h});
  Json entries = Json::array();
  int number = 0;
  for (std::size_t i = 0; i < rows->size(); ++i) {
    reportDone(i, rows->size());
    const auto& [fps, pictures] = (*rows)[i];
    entries.push_back(clipIndexEntry(clips->animations[i], fps));
    entries.back().update({{"first", number}, {"count", pictures.size()}});
    for (const std::size_t picture : pictures) {
      sheet.paste(drawPicture(job, *clips, picture), {0, 0, cell.w, cell.h},
                  {number % grid.w * cell.w, number / grid.w * cell.h});
      ++number;
    }
    number += (grid.w - (number % grid.w)) % grid.w;
  }

  spreadEdgeColours(sheet);
  job.firstPageIsMain = job.folder.mainIsPng();
  const SkinVariants variants{std::make_shared<const Bitmap>(std::move(sheet))};
  stage.next(1);
  const std::vector<ExportPage> pages = addAtlasPages(job, {&variants, 1});
  Json index = clipIndexJson(clips->canvas);
  index.update({{"image", pages.front().file}, {"columns", grid.w}, {"clips", std::move(entries)}});
  addClipIndex(job, index);
  noteSkinsLeftOut(job);
  return {};
}

}  // namespace

extern const ExportFormat gridSheetExport{
    .name = "sheet",
    .title = "Sheet on a regular grid",
    .extension = ".png",
    .write = writeGridSheet,
    .purpose = "Cells of one size, for engines that slice by a grid.",
    .packs = false,
};

}  // namespace fb
