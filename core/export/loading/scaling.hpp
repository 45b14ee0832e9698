// Brings a job to the scale of its target.
#pragma once

#include "export/output/export_job.hpp"
#include "image/resizing.hpp"

namespace fb {

/// Returns the target's filter. For `Auto` it judges the job's sheets and the parts that the project wears, whatever
/// the target wears, so that all exports of a project agree.
ScaleFilter chooseScaleFilter(const ExportJob& job, const Project& project);

/// Scales the cells of a job's images, and of any picture that is laid out like one of them.
///
/// All frames are sampled on one grid of pixels, which is fixed to the object. Where a pivot falls between the new
/// pixels, its cell is shifted by that fraction, with its marks. A foot that stands still thus keeps its pixels.
class Scaler {
 public:
  /// Scales the job's sprites and frames, and leaves its pixels for `scaleImages`. It refuses a result that would be
  /// too large. `pictures` says how many pictures will be scaled for each image, skins not counted.
  static Result<Scaler> plan(ExportJob& job, ScaleFilter filter, std::span<const std::size_t> pictures);

  /// Returns the cells of a picture that is laid out as `image` was, where that image's sprites now are.
  SkinVariants scaled(std::size_t image, const SkinVariants& picture);
  void scaleImages(ExportJob& job);
  /// Call it last. It says so if pixel art has come out uneven.
  void addNote(ExportJob& job) const;

 private:
  struct Cell {
    Rect source;
    AxisScale across, down;
    Point corner;
  };
  struct Image {
    Size size;
    std::vector<Cell> cells;
  };

  Scaler(double scale, ScaleFilter filter);
  /// Returns a cell for each of the new sprites.
  std::vector<Cell> scaleFrames(flipbook::Descriptor& descriptor) const;
  Bitmap scaled(const Image& image, const Bitmap& picture);

  double scale_;
  bool isSmooth_;
  int evenBlock_;  ///< The side of the smallest square that scales to whole pixels; 0 if no small one does.
  bool isUneven_ = false;
  std::vector<Image> images_;
};

}  // namespace fb
