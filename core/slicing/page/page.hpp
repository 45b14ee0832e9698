// Reads a sheet as a page: what is boxed, what is writing, and what is left to be drawings.
#pragma once

#include "slicing/page/captions.hpp"
#include "slicing/page/drawings.hpp"

namespace fb {

/// A sheet with more parts than this takes too long to read as a page.
constexpr std::size_t maxPartsOfPage = 8000;

/// On a large page, drawings that touch stay joined, as seeking their necks costs several times as much as decoding.
inline bool isLargePage(const Ink& ink) { return std::int64_t{ink.bounds.w} * ink.bounds.h > 2'200'000; }

class Page {
 public:
  /// `sheet` and its `ink` must outlive it.
  Page(const Bitmap& sheet, const Ink& ink, const TextJudge& isText);

  /// Frames that lie on a box, or within ruled lines.
  const std::vector<Rect>& boxes() const { return boxes_; }
  const std::vector<Rect>& setAside() const { return setAside_; }
  /// The sheet without those, and without the lines.
  const Bitmap& rest() const { return rest_ ? *rest_ : sheet_; }
  const Ink& inkOfRest() const { return rest_ ? inkOfRest_ : ink_; }

 private:
  void erase(std::span<const Rect> areas);
  void eraseLines(std::span<const Point> places);
  void putAside(std::span<const Rect> areas);

  const Bitmap& sheet_;
  const Ink& ink_;
  std::vector<Rect> boxes_, setAside_;
  std::optional<Bitmap> rest_;
  Ink inkOfRest_;
};

/// The pieces that are left to be judged.
Pieces piecesOf(const Bitmap& sheet, const Ink& ink);
/// Joins them into drawings, unless there are too many to judge.
std::vector<Piece> findDrawings(const Bitmap& sheet, const Ink& ink, const PageNetworks& networks);

}  // namespace fb
