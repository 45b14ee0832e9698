#include "cli_commands.hpp"

#include <fmt/core.h>

#include <ostream>

#include "clip_edits.hpp"
#include "export.hpp"
#include "image_file.hpp"
#include "json_values.hpp"
#include "play_script.hpp"
#include "project_file.hpp"
#include "row_clips.hpp"
#include "text.hpp"

namespace fb {
namespace {

/// Refuses a grid that gives the image no cells, or too many.
Result<Sheet> slicedSheet(const Path& image, const Grid& grid) {
  const auto size = readImageSize(image);
  if (!size) return std::unexpected(size.error());
  if (const auto valid = validate(grid, *size); !valid) return fail(image, valid.error());
  Sheet sheet{.image = image, .size = *size, .grid = grid};
  if (cellCount(sheet) > 0) return sheet;
  return fail(image, fmt::format("is {}x{}, so no cell of {}x{} fits at {},{}", size->w, size->h, grid.cell.w,
                                 grid.cell.h, grid.offset.x, grid.offset.y));
}

void noticeLeftover(const Sheet& sheet, const Console& console) {
  const Size rest = sheet.grid->leftover(sheet.size);
  if (rest == Size{}) return;
  const std::string right = rest.w > 0 ? fmt::format("{} px at the right", rest.w) : "";
  const std::string below = rest.h > 0 ? fmt::format("{} px at the bottom", rest.h) : "";
  console.notice(sheet.image, fmt::format("{}{}{} left over", right, rest.w > 0 && rest.h > 0 ? " and " : "", below));
}

std::string slicingJson(const Sheet& sheet, const std::vector<CellKey>& cells) {
  const Grid& grid = *sheet.grid;
  const Json json{{"kind", "grid"},
                  {"cell", toJson(grid.cell)},
                  {"offset", toJson(grid.offset)},
                  {"spacing", toJson(grid.spacing)},
                  {"columns", grid.columns(sheet.size)},
                  {"rows", grid.rows(sheet.size)},
                  {"rects", jsonList(cells, [&](CellKey key) { return toJson(*cellRect(sheet, key)); })}};
  return jsonLine(json) + '\n';
}

/// Ascending numbers as a clip spec takes them: `0-3,5`.
std::string asRanges(const std::vector<int>& numbers) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    text += fmt::format("{}{}", first > 0 ? "," : "", numbers[first]);
    if (last > first) text += fmt::format("-{}", numbers[last]);
  }
  return text;
}

std::string slicingSummary(const Sheet& sheet, const std::vector<CellKey>& cells) {
  const Grid& grid = *sheet.grid;
  std::string text = fmt::format("{}: {}x{} pixels\n", utf8(sheet.image), sheet.size.w, sheet.size.h);
  text += fmt::format("{} and {} of {}x{}, offset {},{}, spacing {},{}\n", counted(grid.columns(sheet.size), "column"),
                      counted(grid.rows(sheet.size), "row"), grid.cell.w, grid.cell.h, grid.offset.x, grid.offset.y,
                      grid.spacing.x, grid.spacing.y);
  text += fmt::format("{}, {} not empty\n", counted(cellCount(sheet), "cell"), cells.size());
  std::map<int, std::vector<int>> rows;
  for (const CellKey key : cells) rows[key.row].push_back(*cellNumber(sheet, key));
  for (const auto& [row, numbers] : rows) text += fmt::format("  row {}: {}\n", row + 1, asRanges(numbers));
  return text;
}

Result<> addCallClips(Project& project, const NewCall& call) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto pixels = loadSheetPixels(*sheet);  // Even for typed clips, so that a damaged image shows now.
    if (!pixels) return std::unexpected(pixels.error());
    if (call.clips.empty() && addRowClips(project, sheet->id, **pixels).empty()) {
      return fail(sheet->image, "every cell is empty");
    }
  }
  for (const ClipSpec& spec : call.clips) {
    if (const auto added = addClipFromSpec(project, spec); !added) return fail(call.images.back(), added.error());
  }
  return {};
}

}  // namespace

void Console::notice(const Path& file, std::string text) const {
  err << describe(fail(file, std::move(text)).error()) << '\n';
}

Result<> runSlice(const SliceCall& call, const Console& console) {
  const auto sheet = slicedSheet(call.image, call.grid);
  if (!sheet) return std::unexpected(sheet.error());
  const auto pixels = loadSheetPixels(*sheet);
  if (!pixels) return std::unexpected(pixels.error());
  const std::vector<CellKey> cells = inkedCells(*sheet, **pixels);
  console.out << (call.json ? slicingJson(*sheet, cells) : slicingSummary(*sheet, cells));
  noticeLeftover(*sheet, console);
  return {};
}

Result<> runNew(const NewCall& call, const Console& console) {
  Project project;
  for (const Path& image : call.images) {
    auto sheet = slicedSheet(image, call.grid);
    if (!sheet) return std::unexpected(sheet.error());
    addSheet(project, std::move(*sheet));
  }
  if (auto added = addCallClips(project, call); !added) return added;
  if (auto saved = saveProject(project, call.project); !saved) return saved;
  for (const Shared<Sheet>& sheet : project.sheets) noticeLeftover(*sheet, console);
  console.out << fmt::format("{}: {}, {}\n", utf8(call.project), counted(project.sheets.size(), "sheet"),
                             counted(project.clips.size(), "clip"));
  return {};
}

Result<> runExport(const Project& project, std::span<const ExportTarget> targets, const Console& console) {
  for (const ExportTarget& target : targets) {
    const auto report = exportProject(project, target);
    if (!report) return std::unexpected(report.error());
    for (const std::string& note : report->notes) console.notice(target.file, note);
    for (const Path& file : report->files) console.out << utf8(file) << '\n';
  }
  return {};
}

Result<> runPlay(const Path& descriptor, const Console& console) {
  const auto text = readFile(descriptor);
  if (!text) return std::unexpected(text.error());
  const flipbook::Loaded loaded = flipbook::parse(*text);
  if (loaded) return runPlayScript(*loaded, console.in, console.out);
  if (isProjectFile(descriptor))
    return fail(descriptor, "is a project, not a descriptor: export it, and play the export");
  return fail(descriptor, loaded.error);
}

}  // namespace fb
