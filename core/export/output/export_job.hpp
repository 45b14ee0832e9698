#pragma once

#include "export/output/export_folder.hpp"
#include "export/packing/atlas.hpp"

namespace fb {

/// What a format is written from, and into. Its errors need name no file.
/// Drawing and encoding can be cancelled as they are; base/cancellation.hpp has what a long loop of its own needs.
struct ExportJob {
  const ExportTarget& target;
  ExportFolder folder;

  flipbook::Descriptor descriptor;  ///< On the sheets as they are, untrimmed; it names the skins.
  std::vector<Sheet> sheets;        ///< One for each of its images.
  std::vector<Looks> looks;         ///< Likewise.
  flipbook::ClipId clip{};          ///< Of a moving picture.

  bool firstPageIsMain = false;  ///< A format sets it before it adds atlas pages.
  std::vector<std::string> notes;
  std::vector<BitmapRef> pictures;
};

}  // namespace fb
