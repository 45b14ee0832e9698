// A libGDX atlas in the older syntax, which every version reads. It has no rates, so those go in a file beside it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

/// A name is one line without a colon, and readers trim it.
std::string libgdxName(std::string name) {
  std::ranges::replace_if(name, [](unsigned char c) { return c < ' ' || c == ':'; }, '_');
  if (name.front() == ' ') name.front() = '_';
  if (name.back() == ' ') name.back() = '_';
  return name;
}

std::string libgdxRegion(const FlatAtlas& atlas, std::size_t region, std::string_view name, std::size_t index) {
  const auto [page, rect, trim] = atlas.regions[region];
  const Size size = atlas.canvas.size;
  return fmt::format(
      "{}\n  rotate: false\n  xy: {}, {}\n  size: {}, {}\n  orig: {}, {}\n  offset: {}, {}\n  index: {}\n", name,
      rect.x, rect.y, rect.w, rect.h, size.w, size.h, trim.x, size.h - trim.y - rect.h, index);
}

Result<> writeLibgdx(ExportJob& job) {
  const auto atlas = flatAtlas(job);
  if (!atlas) return std::unexpected(atlas.error());
  std::vector<std::string> pages;
  for (const ExportPage& page : atlas->pages) {
    pages.push_back(fmt::format("\n{}\nsize: {}, {}\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n",
                                page.file, page.size.w, page.size.h));
  }
  std::set<std::string> taken;
  for (const Animation& animation : atlas->animations) taken.insert(animation.name);

  Json index = clipIndexJson(atlas->canvas);
  for (const Animation& animation : atlas->animations) {
    const auto even = evenSteps(animation, job.notes);
    if (!even) return std::unexpected(even.error());
    std::string name = libgdxName(animation.name);
    if (name != animation.name) {
      while (!taken.insert(name).second) name += '_';
      job.notes.push_back(
          fmt::format(R"(libGDX cannot read the name "{}": its regions are "{}")", animation.name, name));
    }
    for (std::size_t i = 0; i < even->pictures.size(); ++i) {
      checkpoint(256);
      pages[atlas->regions[even->pictures[i]].page] += libgdxRegion(*atlas, even->pictures[i], name, i);
    }
    Json entry = clipIndexEntry(animation, even->fps);
    entry["regions"] = name;
    index["clips"].push_back(std::move(entry));
  }
  job.folder.addMain(fmt::format("{}", fmt::join(pages, "")));
  job.folder.addFile({ownStem(job), ".json"}, jsonDocument(index));
  return {};
}

}  // namespace

extern const ExportFormat libgdxExport{
    .name = "libgdx",
    .title = "libGDX atlas",
    .extension = ".atlas",
    .write = writeLibgdx,
    .purpose = "For a TextureAtlas in libGDX.",
};

}  // namespace fb
