// A layered character, and what a game draws from an exported descriptor.
#pragma once

#include "edits/layer_edits.hpp"
#include "image/compositing.hpp"
#include "support/test_exports.hpp"

namespace support {

/// Laid out like `lopsidedSheet`, with a patch in each cell whose bit is set.
inline fb::Bitmap patchSheet(fb::Rect patch, fb::Rgba colour, unsigned cells = 0xFF) {
  fb::Bitmap sheet({64, 32});
  for (int cell = 0; cell < 8; ++cell) {
    const fb::Rect area{(cell % 4 * 16) + patch.x + (cell % 2), (cell / 4 * 16) + patch.y, patch.w, patch.h};
    if ((cells >> cell & 1U) != 0) sheet.fill(area, colour);
  }
  return sheet;
}

inline fb::PartId addPartFile(fb::Project& project, const std::string& layer, const std::string& name,
                              const fb::Path& file, const fb::Bitmap& pixels) {
  fb::startLayers(project);
  return fb::addPart(project, layer, {.name = name, .art = {{project.sheets.front()->id, {writeSheet(file, pixels)}}}});
}

/// An exported descriptor with its images.
class LoadedExport {
 public:
  explicit LoadedExport(const fb::Path& file) : descriptor(flipbook::load(file).descriptor.value()) {
    for (const flipbook::Image& image : descriptor.images) {
      images.push_back(fb::readImage(file.parent_path() / fb::pathFromUtf8(image.file)).value());
      EXPECT_EQ(images.back().size(), image.size) << image.file;
    }
  }

  fb::Bitmap draw(const flipbook::Pose& pose) const { return onStage(images.at(pose.image), pose); }

  fb::Bitmap draw(const flipbook::DrawList& list) const {
    fb::Bitmap stage({stageSide, stageSide});
    for (const flipbook::DrawItem& item : list)
      drawOver(stage, onStage(images.at(item.image), item.rect, {item.dest.x, item.dest.y}, item.flipX, item.flipY));
    return stage;
  }

  flipbook::Pose poseOf(std::string_view clip, int frame) const {
    return flipbook::poseOf(descriptor, descriptor.findClip(clip), frame);
  }

  flipbook::Descriptor descriptor;
  std::vector<fb::Bitmap> images;
};

}  // namespace support
