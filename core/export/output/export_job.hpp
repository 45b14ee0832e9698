#pragma once

#include "export/output/export_folder.hpp"
#include "export/packing/atlas.hpp"
#include "model/project.hpp"

namespace fb {

struct AtlasShare;

/// An image that is not one of the project's sheets as it is: a part, a flattened outfit, or a scaled sheet.
struct DrawnImage {
  std::string label;  ///< What its file is named after, such as `hat-helmet`.
  /// A part that is not packed is kept as files, since hundreds of whole sheets would not fit in memory. This has the
  /// original, then each skin; that of a skin which changes nothing is empty.
  std::vector<std::string> pngs;
  Path file;  ///< The part's own file, if the first of `pngs` is a copy of it.
};

/// What a format is written from, and into. Its errors need name no file.
/// Drawing and encoding can be cancelled as they are; base/cancellation.hpp has what a long loop of its own needs.
struct ExportJob {
  const ExportTarget& target;
  ExportFolder folder;

  /// It has only the skins' names. Its sprites are whole cells of `variants`, except that those of parts may be
  /// trimmed.
  flipbook::Descriptor descriptor;
  std::vector<Sheet> sheets;           ///< One for each of the descriptor's images.
  std::vector<SkinVariants> variants;  ///< The pixels of each image. Empty for some of those that have `pngs`.
  flipbook::ClipId clip{};             ///< The clip of a moving picture.
  std::vector<std::shared_ptr<const DrawnImage>> drawn;  ///< One for each image; null for a sheet as it is.
  int enlargement = 1;  ///< What is left of the scale, for a moving picture to apply to its finished frames.
  Project project;      ///< For what a descriptor lacks, such as the playground's keys.
  bool alwaysPacks = false;
  bool isSmoothArt = false;  ///< It looks best under a smooth filter. Known only to a format that holds its images.

  bool firstPageIsMain = false;      ///< Set it to write the first atlas page as the main file.
  std::vector<std::string> notes;    ///< What the user should know, such as what the format cannot carry.
  std::vector<BitmapRef> pictures;   ///< What the export dialog shows. Adding atlas pages fills it.
  AtlasShare* atlasShare = nullptr;  ///< Set if its drawings go on pages that other characters are on too.

  /// Returns a job that has what this one was loaded with, and has written nothing.
  ExportJob sameInputs(ExportFolder other) const {
    return {target, std::move(other), descriptor, sheets,      variants,   clip,
            drawn,  enlargement,      project,    alwaysPacks, isSmoothArt};
  }
  /// Whether the descriptor gets the cells of this image in an atlas.
  bool packs(std::size_t image) const { return alwaysPacks || target.pack || isLooseFrames(sheets[image]); }
};

}  // namespace fb
