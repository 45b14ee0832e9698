// Clips as formats without directions, repeats, mirrors or pivots need them: lists of pictures on one canvas.
#pragma once

#include "export/output/export_job.hpp"

namespace fb {

constexpr std::size_t mostFlatSteps = 100'000;  ///< In one animation.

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
    Point corner;  ///< Of its cell, once that is mirrored, on the canvas.
  };
  PivotCanvas canvas;
  std::vector<Picture> pictures;
  std::vector<Animation> animations;
};

/// A loop's intro and outro become animations of their own. Notes all that is lost, skins aside.
Result<FlatClips> flattenClips(ExportJob& job);
/// The job's one clip, as one animation. A loop shows its intro and outro each time round.
Result<FlatClips> flattenMovingPicture(ExportJob& job);
/// Widens the canvas until the pivot is its centre.
void centrePivot(ExportJob& job, FlatClips& clips);

/// Refuses, before any is drawn, `count` pictures of that size if they are too much to hold or to encode.
Result<> checkDrawable(double w, double h, std::size_t count);
/// The whole canvas.
Bitmap drawPicture(const ExportJob& job, const FlatClips& clips, std::size_t picture);
void noteSkinsLeftOut(ExportJob& job);

}  // namespace fb
