// One page that plays the character. Its layout, style and script are in runtimes/web/page.
#include <embedded/pageFiles.hpp>

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "export/formats/formats.hpp"
#include "export/output/descriptor_text.hpp"
#include "export/output/export_images.hpp"
#include "export/page/page_settings.hpp"
#include "export/page/page_text.hpp"

namespace fb {
namespace {

std::string_view pageFile(std::string_view path) {
  return std::ranges::find(flipbook::embedded::pageFiles(), path, &flipbook::embedded::File::path)->bytes;
}

/// A page named `index` says nothing of what it shows, so that one is called after the first sheet.
std::string pageTitle(const ExportJob& job) {
  const std::string stem = utf8(job.target.file.stem());
  const Path sheet = job.project.sheets.front()->image.stem();
  return lowerAscii(stem) == "index" && !sheet.empty() ? utf8(sheet) : stem;
}

/// One element for each of the descriptor's images, in their order.
std::string imageElements(const flipbook::Descriptor& descriptor, const std::vector<ExportFile>& files) {
  std::string elements;
  for (const flipbook::Image& image : descriptor.images) {
    const std::string& png = std::ranges::find(files, image.file, &ExportFile::name)->bytes;
    elements += fmt::format("<img alt=\"\" src=\"{}\">\n", pngDataUrl(png));
  }
  return elements;
}

void notePageSize(std::size_t bytes, std::vector<std::string>& notes) {
  constexpr std::size_t megabyte = 1'000'000;
  if (bytes > 20 * megabyte)
    notes.push_back(
        fmt::format("the page has {} MB, which may be too much to send: try a smaller scale", bytes / megabyte));
}

Result<> writePage(ExportJob& job) {
  ExportFolder folder = std::exchange(job.folder, job.folder.forEmbeddedFiles());
  const auto descriptor = placeImages(job);
  ExportFolder images = std::exchange(job.folder, std::move(folder));
  if (!descriptor) return std::unexpected(descriptor.error());
  const std::string text = descriptorText(*descriptor);
  if (const flipbook::Loaded loaded = flipbook::parse(text); !loaded)
    return fail("would not load in a browser: " + loaded.error);

  std::string page = fillLayout(pageFile("page.html"), {{"title", htmlText(pageTitle(job))},
                                                        {"style", pageFile("page.css")},
                                                        {"descriptor", jsonForScript(text)},
                                                        {"settings", jsonForScript(pageSettingsText(job))},
                                                        {"images", imageElements(*descriptor, images.files())},
                                                        {"script", pageFile("page.js")}});
  notePageSize(page.size(), job.notes);
  job.folder.addMain(std::move(page));
  return {};
}

}  // namespace

extern const ExportFormat htmlExport{
    .name = "html",
    .title = "Web page to send",
    .extension = ".html",
    .write = writePage,
    .purpose =
        "One file that works offline, also on a phone: every clip, boxes, outfits, and the states on their keys.",
    .keepsLayers = true,
    .holdsImages = true,
    .signature = R"(<meta name="generator" content="Flipbook")",
};

}  // namespace fb
