#pragma once

#include "bake.hpp"
#include "sheet_copies.hpp"

namespace fb {

/// Bakes `project` for its images as they are now, named as they will lie beside the export: a copy of each sheet,
/// and one atlas for all loose frames. The sheets of `project` are brought up to date with their files.
Result<flipbook::Descriptor> bakeWithImages(Project& project, const SheetPixels& pixels, SheetCopies& copies,
                                            std::vector<std::string>& notes);

}  // namespace fb
