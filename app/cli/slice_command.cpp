#include <fmt/format.h>

#include <ostream>

#include "base/text.hpp"
#include "cli/cli_commands.hpp"
#include "cli/slicing_report.hpp"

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

}  // namespace fb
