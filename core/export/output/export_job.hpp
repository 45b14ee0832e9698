#pragma once

#include "export/output/export_folder.hpp"
#include "export/packing/atlas.hpp"

namespace fb {

struct AtlasShare;

/// What a format is written from, and into. Its errors need name no file.
/// Drawing and encoding can be cancelled as they are; base/cancellation.hpp has what a long loop of its own needs.
struct ExportJob {
  const ExportTarget& target;
  ExportFolder folder;

  flipbook::Descriptor descriptor;     ///< It refers to the untrimmed sheets, and has only the skins' names.
  std::vector<Sheet> sheets;           ///< One for each of the descriptor's images.
  std::vector<SkinVariants> variants;  ///< The pixels of each of `sheets`.
  flipbook::ClipId clip{};             ///< The clip of a moving picture.

  bool firstPageIsMain = false;      ///< Set it to write the first atlas page as the main file.
  std::vector<std::string> notes;    ///< What the user should know, such as what the format cannot carry.
  std::vector<BitmapRef> pictures;   ///< What the export dialog shows. Adding atlas pages fills it.
  AtlasShare* atlasShare = nullptr;  ///< Set if its drawings go on pages that other characters are on too.

  /// Returns a job that has what this one was loaded with, and has written nothing.
  ExportJob sameInputs(ExportFolder other) const {
    return {target, std::move(other), descriptor, sheets, variants, clip};
  }
};

}  // namespace fb
