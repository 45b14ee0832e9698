// Finds a remembered drawing anywhere in a revised image, however that image would be sliced.
#pragma once

#include <map>

#include "model/sheet.hpp"

namespace fb {

/// Returns what the sheet remembers of that cell, or null if it was blank or is unknown.
const Fingerprint* inkedFingerprint(const Sheet& sheet, CellKey key);
/// True if `cell` holds the very pixels of `print`, at the same place in it where that is known.
bool holdsDrawing(const Bitmap& pixels, Rect cell, const Fingerprint& print);

/// Lays a drawing against the edges of each patch of ink. So it also finds one that touches its caption.
class DrawingSearch {
 public:
  /// It looks in `pixels`, at the patches of `unclaimed`.
  DrawingSearch(const Bitmap& pixels, const Bitmap& unclaimed);

  /// Returns how far `cell` must move to hold its drawing, for each copy that there is. All searches together stop
  /// after work in proportion to the image, and then find only drawings that are a patch of their own.
  std::vector<Point> shiftsToCopies(Rect cell, const Fingerprint& print);
  /// The same for patches that merely have the size of the drawing.
  std::vector<Point> shiftsToSameSize(Rect cell, const Fingerprint& print) const;

 private:
  bool isCopyAt(Rect ink, const Fingerprint& print);
  void slideAlong(Rect patch, Size ink, const Fingerprint& print, bool cornersOnly, std::vector<Rect>& copies);

  const Bitmap& pixels_;
  std::vector<Rect> patches_;
  std::multimap<std::uint64_t, Rect> byHash_;
  std::int64_t workLeft_;
};

/// Returns how far most drawings of `old` have moved, as they do when canvas is added above them or to their left.
Point commonShift(const Sheet& old, const Bitmap& pixels);

}  // namespace fb
