// Changing the images of a job that is being loaded.
#pragma once

#include "export/output/export_job.hpp"

namespace fb {

/// Adds an image that was drawn from image `source`, and returns its index.
int addDrawnImage(ExportJob& job, std::size_t source, Size size, SkinVariants variants, DrawnImage drawn);

/// Returns `what`, after the name of the image's sheet if the job has several sheets.
std::string imageLabel(const ExportJob& job, std::size_t image, const std::string& what);

/// Lists the indices of each image's sprites.
std::vector<std::vector<std::size_t>> spritesOfEachImage(const flipbook::Descriptor& descriptor);

/// Drops the sprites that no frame shows. The job must have no parts' sprites yet.
void keepShownSprites(ExportJob& job);
/// Drops the images that no sprite is cut from, and puts the others in the order of their first use. One always stays.
void keepUsedImages(ExportJob& job);

}  // namespace fb
