#include "slicing/page/page.hpp"

#include "base/rects.hpp"
#include "slicing/page/banners.hpp"
#include "slicing/page/even_rows.hpp"
#include "slicing/page/frame_boxes.hpp"
#include "slicing/page/rules.hpp"
#include "slicing/page/scaffold.hpp"

namespace fb {
namespace {

constexpr std::size_t maxPiecesJudged = 4000;
/// With fewer, the boxes do not show that all the frames have one.
constexpr std::size_t fewestBoxesOfPage = 3;

}  // namespace

Page::Page(const Bitmap& sheet, const Ink& ink, const TextJudge& isText)
    : sheet_(sheet), ink_(ink), boxes_(findClearedBoxes(sheet, ink)) {
  if (boxes_.empty()) {
    if (auto ruled = findRuledCells(sheet, ink)) {
      boxes_ = std::move(ruled->cells);
      eraseLines(ruled->corners);
    }
  }
  erase(boxes_);
  putAside(findRules(rest(), inkOfRest()));
  putAside(findBanners(rest(), inkOfRest()));
  eraseLines(findScaffold(rest(), inkOfRest()));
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

void Page::eraseLines(std::span<const Point> places) {
  if (places.empty()) return;
  if (!rest_) rest_ = sheet_.clone();
  for (const Point place : places) clearConnectedColour(*rest_, place);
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
