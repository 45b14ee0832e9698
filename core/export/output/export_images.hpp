// How pictures come to lie beside an export.
#pragma once

#include "export/output/export_job.hpp"

namespace fb {

/// An image of the export.
struct ExportPage {
  std::string file;
  Size size;
  std::vector<std::string> skinFiles;  ///< For each skin; `file` where it changes nothing.
};

/// The target's, or what serves when a format needs an atlas that nobody asked for.
PackOptions packOptionsOf(const ExportJob& job);
/// `hero.atlas` for the descriptor, else such as `hero.godot4`, so that two exports can share a folder.
std::string ownStem(const ExportJob& job);

/// One of the job's images, as it is.
ExportPage addSheetPage(ExportJob& job, std::size_t image);
std::vector<ExportPage> addAtlasPages(ExportJob& job, std::span<const Looks> pages);

/// The job's descriptor for its images as they will lie beside it. Without `pack`, only loose frames are packed.
Result<flipbook::Descriptor> placeImages(ExportJob& job);

}  // namespace fb
