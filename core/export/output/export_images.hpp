// Adds an export's images to its folder.
#pragma once

#include "export/output/export_job.hpp"

namespace fb {

/// An image of the export.
struct ExportPage {
  std::string file;
  Size size;
  std::vector<std::string> skinFiles;  ///< One for each skin. It is `file` if the skin changes nothing.
};

/// Returns the target's options, or defaults for a format that needs an atlas when none was asked for.
PackOptions packOptionsOf(const ExportJob& job);
/// Returns `hero.atlas` for the descriptor, or else a stem such as `hero.godot4`, so two exports can share a folder.
std::string ownStem(const ExportJob& job);
/// Asks for `hero.png`, `hero_2.png` and so on, and falls back on `ownStem`. Pages count from 0.
WantedName pageName(const ExportJob& job, std::size_t page, std::string_view extension);

/// Adds one of the job's images as a page, unpacked.
ExportPage addSheetPage(ExportJob& job, std::size_t image);
std::vector<ExportPage> addAtlasPages(ExportJob& job, std::span<const SkinVariants> pages);

/// Adds the images, and returns a descriptor that refers to them. Without `pack`, only loose frames are packed.
Result<flipbook::Descriptor> placeImages(ExportJob& job);

}  // namespace fb
