#include "slicing/page/page.hpp"

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "slicing/page/banners.hpp"
#include "slicing/page/even_rows.hpp"
#include "slicing/page/frame_boxes.hpp"
#include "slicing/page/rules.hpp"

namespace fb {
namespace {

constexpr std::size_t maxPiecesJudged = 2500;
/// With fewer, the boxes do not show that all the frames have one.
constexpr std::size_t fewestBoxesOfPage = 3;

}  // namespace

Page::Page(const Bitmap& sheet, const Ink& ink, const TextJudge& isText)
    : sheet_(sheet), ink_(ink), boxes_(findClearedBoxes(sheet, ink)) {
  if (boxes_.empty()) {
    if (auto ruled = findRuledCells(sheet, ink)) {
      boxes_ = std::move(ruled->cells);
      eraseLines(ruled->colour);
    }
  }
  erase(boxes_);
  putAside(findRules(rest(), inkOfRest()));
  putAside(findBanners(rest(), inkOfRest()));
  putAside(boxes_.size() >= fewestBoxesOfPage ? findCaptionsOfBoxes(rest(), inkOfRest())
                                              : findCaptions(rest(), inkOfRest(), isText));
  std::ranges::stable_sort(setAside_, {}, [](Rect area) { return std::pair(area.y, area.x); });
}

void Page::putAside(std::span<const Rect> areas) {
  setAside_.insert(setAside_.end(), areas.begin(), areas.end());
  erase(areas);
}

void Page::erase(std::span<const Rect> areas) {
  if (areas.empty()) return;
  if (!rest_) rest_ = sheet_.clone();
  for (const Rect area : areas) rest_->fill(area, {});
  inkOfRest_ = measureInk(*rest_);
}

/// The colour goes from every part that it rules, so that the lines round empty cells go too.
void Page::eraseLines(Rgba colour) {
  rest_ = sheet_.clone();
  for (const InkPart& part : ink_.parts) {
    if (sheet_.at(part.box.x, part.box.y) != colour) continue;
    for (int y = part.box.y; y < bottomOf(part.box); ++y) {
      checkpoint(part.box.w);
      std::ranges::replace(std::span(&rest_->at(part.box.x, y), part.box.w), colour, Rgba{});
    }
  }
  inkOfRest_ = measureInk(*rest_);
}

Pieces piecesOf(const Bitmap& sheet, const Ink& ink) {
  if (isEmpty(ink.bounds)) return {};
  if (!isLargePage(ink)) {
    Pieces pieces = withoutInnerSpecks(cutAtNecks(sheet, ink.bounds));
    if (pieces.pieces.size() <= maxPiecesJudged) return pieces;
  }
  return withoutInnerSpecks(wholeParts(sheet, ink.parts));
}

std::vector<Piece> findDrawings(const Bitmap& sheet, const Ink& ink, const PageNetworks& networks) {
  Pieces pieces = piecesOf(sheet, ink);
  if (pieces.pieces.size() > maxPiecesJudged) return std::move(pieces.pieces);
  const auto judge = [&](const std::vector<Piece>& /*all*/, const Neighbours& pair) {
    return networks.sameDrawing.logOdds(pair.evidence);
  };
  return joinEvenRows(joinIntoDrawings(std::move(pieces), ink, judge), sheet.size(), networks.evenRow);
}

}  // namespace fb
