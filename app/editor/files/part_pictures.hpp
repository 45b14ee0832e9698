#pragma once

#include "editor/jobs/job.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// What the list of layers shows of a part.
struct PartPicture {
  BitmapRef thumbnail;        ///< Its ink in one cell, in its own colours. Null if it has none.
  std::vector<Rgba> colours;  ///< The most used of those in its file, before any swap.
  std::optional<Error> problem;
};

/// Makes the pictures of the parts that are asked for, in the background. It keeps no part's whole sheet.
class PartPictures {
 public:
  /// Call it each frame, after the calls of `of`. It says whether pictures are still to come.
  bool update(const Project& project, const SheetPixels& originals, int imagesVersion);
  /// Returns the last picture that was made of the part, if any, and has a new one made if that is out of date.
  const PartPicture* of(const Part& part);

 private:
  /// What all pictures are made from.
  struct Basis {
    SheetPixels originals;
    CellRef cell;  ///< The one to show, where the part has ink in it.
    int imagesVersion = 0;
    bool operator==(const Basis&) const = default;
  };
  struct Entry {
    Part part;
    int basisNumber = 0;
    PartPicture picture;
  };

  Basis basis_;
  int basisNumber_ = 0;
  std::map<PartId, Entry> entries_;
  std::vector<PartId> wanted_;
  std::vector<Entry> making_;
  std::optional<Job<std::vector<PartPicture>>> job_;
};

}  // namespace fb
