// Reads the pictures of parts, and keeps them in a job in the form that takes the least memory.
#pragma once

#include "export/loading/scaling.hpp"

namespace fb {

/// What a part has for one sheet.
struct PartPicture {
  std::size_t sheet = 0;  ///< One of the job's images.
  SkinVariants variants;  ///< Laid out like that image. It is empty if the part has nothing there.
  TrimmedCells drawings;
};

class PartImages {
 public:
  /// `scaler` may be null.
  PartImages(ExportJob& job, const Project& project, Scaler* scaler) : job_(job), project_(project), scaler_(scaler) {}

  /// `cells` are the sprites of that sheet.
  Result<PartPicture> read(const Part& part, std::size_t sheet, std::span<const flipbook::Sprite> cells) const;
  /// Gives the job an image for the picture, unless it has one. Returns a sprite for each cell, without area if blank.
  std::vector<flipbook::Sprite> store(const Layer& layer, const Part& part, const PartPicture& picture,
                                      std::span<const flipbook::Sprite> cells);

 private:
  int storeTrimmed(const PartPicture& picture, std::vector<flipbook::Sprite>& sprites);
  int storeAsFiles(const Layer& layer, const Part& part, const PartPicture& picture);

  ExportJob& job_;
  const Project& project_;
  Scaler* scaler_;
  std::map<std::vector<std::string_view>, int> imageOfFiles_;  ///< The job owns the bytes.
};

}  // namespace fb
