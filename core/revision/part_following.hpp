// Brings what a project remembers of its parts' images in line with their files.
#pragma once

#include <functional>

#include "model/part_art.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

struct PartRevision {
  PartId part = PartId::None;
  SheetId sheet = SheetId::None;
  PartArt art;
  std::string summary;  ///< Such as `cap.png: 2 drawings redrawn`. It is empty if the image was not known before.
};

struct PartRevisions {
  std::vector<PartRevision> revised;
  std::vector<std::pair<Path, Error>> unread;  ///< The images that are missing, damaged, or do not fit.
};

/// Reads the images of the parts whose sheets have `pixels`, or only of those that `wanted` picks. The sheets must have
/// been followed first.
PartRevisions findPartRevisions(const Project& project, const SheetPixels& pixels,
                                const std::function<bool(const ArtOfPart&)>& wanted = {});
void applyPartRevisions(Project& project, const std::vector<PartRevision>& revised);

/// True for an image that has no fingerprints yet, or only those of another grid.
bool lacksFingerprints(const Project& project, const ArtOfPart& art);

}  // namespace fb
