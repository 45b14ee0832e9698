// Flattens clips to lists of pictures on one canvas, for formats without play orders, repeats, mirrors or pivots.
#pragma once

#include "export/output/export_job.hpp"

namespace fb {

constexpr std::size_t maxFlatSteps = 100'000;  ///< In one animation.

struct Animation {
  struct Step {
    std::size_t picture = 0;
    Flicks duration{};
  };
  std::string name;
  bool loops = false;
  std::vector<Step> steps;
};

/// Every picture is as large as this, and the pivot is the same point in each.
struct PivotCanvas {
  Size size;
  PointF pivot;
};

struct FlatClips {
  struct Picture {
    int sprite = 0;
    bool flipX = false, flipY = false;
    Point corner;  ///< The corner of its mirrored cell on the canvas.
  };
  PivotCanvas canvas;
  std::vector<Picture> pictures;
  std::vector<Animation> animations;
};

/// A loop's intro and outro become animations of their own. It adds a note for all that is lost, except skins.
Result<FlatClips> flattenClips(ExportJob& job);
/// Flattens the job's clip to one animation. A loop shows its intro and outro each time round.
Result<FlatClips> flattenMovingPicture(ExportJob& job);
/// Widens the canvas until the pivot is its centre. The pivot moves to a whole pixel, so both sides are even.
void centrePivot(ExportJob& job, FlatClips& clips);

/// Fails if `count` pictures of that size are too much to hold or to encode. Call it before drawing any.
Result<> checkDrawable(double w, double h, std::size_t count);
/// Draws the picture on a bitmap the size of the canvas.
Bitmap drawPicture(const ExportJob& job, const FlatClips& clips, std::size_t picture);
void noteSkinsLeftOut(ExportJob& job);

}  // namespace fb
