// The file that the runtime loads, with its images.
#include "export/formats/formats.hpp"
#include "export/output/descriptor_text.hpp"
#include "export/output/export_images.hpp"

namespace fb {
namespace {

Result<> writeDescriptor(ExportJob& job) {
  const auto descriptor = placeImages(job);
  if (!descriptor) return std::unexpected(descriptor.error());
  std::string text = descriptorText(*descriptor);
  if (const flipbook::Loaded loaded = flipbook::parse(text); !loaded)
    return fail("would not load in a game: " + loaded.error);
  job.folder.addMain(std::move(text));
  return {};
}

}  // namespace

extern const ExportFormat descriptorExport{
    .name = "flipbook",
    .title = "Flipbook descriptor",
    .extension = ".json",
    .write = writeDescriptor,
    .purpose = "For a game with the Flipbook runtime. It plays exactly as previewed, with states, boxes and events.",
    .keepsLayers = true,
};

}  // namespace fb
