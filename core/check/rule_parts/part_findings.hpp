// What reading all the parts of a project shows. It is done once, for every rule that needs it.
#pragma once

#include "model/part_art.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

struct PartFindings {
  struct Unread {
    ArtOfPart art;
    Error error;
  };
  struct Rearranged {
    ArtOfPart art;
    Shared<PartCells> cells;
  };

  /// For each sheet whose parts could all be read, a picture with the ink of them all. A cell is blank there, or the
  /// same as another, only if it is so in every outfit.
  SheetPixels ink;
  std::vector<Unread> unread;
  std::vector<Rearranged> rearranged;
  /// The sheets that have changed in a way that their parts wait for.
  std::vector<SheetId> unfollowed;
};

/// The result points into `project`. It is cancelled with its caller.
PartFindings examineParts(const Project& project, const SheetPixels& pixels);

}  // namespace fb
