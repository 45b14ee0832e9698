#include "cli/cli_commands.hpp"

#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/play_script.hpp"
#include "cli/slicing_report.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

void noticeLeftover(const Sheet& sheet, const Console& console) {
  const Size rest = sheet.grid ? sheet.grid->leftover(sheet.size) : Size{};
  if (rest == Size{}) return;
  const std::string right = rest.w > 0 ? fmt::format("{} px at the right", rest.w) : "";
  const std::string below = rest.h > 0 ? fmt::format("{} px at the bottom", rest.h) : "";
  console.notice(sheet.image, fmt::format("{}{}{} left over", right, rest.w > 0 && rest.h > 0 ? " and " : "", below));
}

void noticeUnsureDetection(const Sheet& sheet, const Detection& detection, const Console& console) {
  if (detection.sure) return;
  std::string text = "unsure of the cells: took " +
                     (sheet.grid ? slicingFlags(sheet.grid) : counted(sheet.freeCells.size(), "free cell"));
  std::vector<std::string> others;
  for (const Slicing& slicing : std::span(detection.slicings).subspan(1)) {
    const std::string flags = slicingFlags(slicing.grid);
    if (std::ranges::count(others, flags) == 0) others.push_back(flags);
  }
  for (std::size_t i = 0; i < others.size(); ++i) text += (i == 0 ? "; it may be " : ", or ") + others[i];
  console.notice(sheet.image, text);
}

void noticeSetAside(const Sheet& sheet, const Console& console) {
  if (sheet.setAside.empty()) return;
  console.notice(sheet.image,
                 fmt::format("set aside {}, such as captions; `slice` lists them, and --islands keeps all ink",
                             counted(sheet.setAside.size(), "piece")));
}

}  // namespace

void Console::notice(const Path& file, std::string text) const { notice(fail(file, std::move(text)).error()); }

void Console::notice(const Error& error) const { err << describe(error) << '\n'; }

Result<> Console::noticeAllButLast(std::span<const Error> errors) const {
  for (const Error& error : errors.first(errors.size() - 1)) notice(error);
  return std::unexpected(errors.back());
}

void noticeSlicing(const Sheet& sheet, const Detection* detection, const Console& console) {
  if (detection != nullptr) {
    noticeUnsureDetection(sheet, *detection, console);
  } else {
    noticeLeftover(sheet, console);
  }
  noticeSetAside(sheet, console);
}

Result<> runSlice(const SliceArguments& arguments, const Console& console) {
  const auto image = sliceImage(arguments.image, arguments.slicing);
  if (!image) return std::unexpected(image.error());
  const auto& [sheet, pixels, detection] = *image;
  console.out << (arguments.json ? slicingJson(sheet, *pixels)
                                 : utf8(arguments.image) + ": " + slicingSummary(sheet, *pixels));
  noticeSlicing(sheet, detection ? &*detection : nullptr, console);
  return {};
}

Result<> runPlay(const Path& descriptor, const Console& console) {
  const auto text = readFile(descriptor, flipbook::limits::fileBytes);
  if (!text) return std::unexpected(text.error());
  const flipbook::Loaded loaded = flipbook::parse(*text);
  if (loaded) return runPlayScript(*loaded, console.in, console.out);
  if (isProjectFile(descriptor))
    return fail(descriptor, "is a project, not a descriptor: export it, and play the export");
  return fail(descriptor, loaded.error);
}

}  // namespace fb
