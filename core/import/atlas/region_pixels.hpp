// Takes a region's pixels from its page.
#pragma once

#include "import/atlas/atlas_text.hpp"

namespace fb {

Rect areaOnPage(const AtlasRegion& region);
/// Returns where a point of the untrimmed, upright frame lies on the page.
PointF pointOnPage(const AtlasRegion& region, PointF point);
/// Refuses outlines that would take too long to fill, before any is.
Result<> checkOutlineWork(const AtlasText& atlas);
/// Draws a region, or its stack, into `cell` of `target`, which must be transparent.
void drawRegion(const AtlasText& atlas, const AtlasRegion& region, const Bitmap& page, Rect cell, Bitmap& target);

}  // namespace fb
