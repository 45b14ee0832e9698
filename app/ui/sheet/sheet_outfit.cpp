// The sheet of a layered character: its worn parts, one over the other.
#include <set>

#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

using AreasByOrder = std::map<LayerOrder, std::vector<Rect>>;

/// Returns the cells in view whose order is not the usual one.
AreasByOrder cellsWithOwnOrder(const SheetView& view, const LayerOrder& usual) {
  const Project& project = view.ui.editor.project();
  AreasByOrder areas;
  std::set<CellKey> seen;
  for (const Shared<Clip>& clip : project.clips) {
    const LayerOrder ofClip = layerOrderOf(*project.stack, *clip, nullptr);
    for (const Frame& frame : clip->motion.frames) {
      if (frame.cell.sheet != view.sheet.id || !seen.insert(frame.cell.key).second) continue;
      const auto rect = cellRect(view.sheet, frame.cell.key);
      if (!rect || isEmpty(intersection(view.onScreen(*rect), view.area))) continue;
      const LayerOrder order = frame.layerOrder.empty() ? ofClip : layerOrderOf(*project.stack, *clip, &frame);
      if (order != usual) areas[order].push_back(*rect);
    }
  }
  return areas;
}

/// Covers what `holes` leave of `whole`, band by band.
std::vector<Rect> areasAroundHoles(Rect whole, std::vector<Rect> holes) {
  std::set<int> edges{whole.y + whole.h};
  for (const Rect& hole : holes) edges.insert({hole.y, hole.y + hole.h});
  std::ranges::sort(holes, {}, &Rect::x);
  std::vector<Rect> areas;
  int top = whole.y;
  for (const int bottom : edges) {
    int left = whole.x;
    for (const Rect& hole : holes) {
      if (hole.y > top || hole.y + hole.h < bottom) continue;
      areas.push_back({left, top, hole.x - left, bottom - top});
      left = std::max(left, hole.x + hole.w);
    }
    areas.push_back({left, top, whole.x + whole.w - left, bottom - top});
    top = bottom;
  }
  std::erase_if(areas, isEmpty<Rect>);
  return areas;
}

}  // namespace

void drawOutfitOnSheet(const SheetView& view) {
  const LayerStack& stack = *view.ui.editor.project().stack;
  const LayerOrder usual = completeOrder(stack, {});
  AreasByOrder areas = cellsWithOwnOrder(view, usual);
  std::vector<Rect> holes;
  for (const auto& [order, cells] : areas) holes.insert(holes.end(), cells.begin(), cells.end());
  areas[usual] = areasAroundHoles({0, 0, view.sheet.size.w, view.sheet.size.h}, std::move(holes));
  for (const auto& [order, rects] : areas) {
    for (const LayerId layer : order) {
      const BitmapRef pixels =
          wornPixelsOf(view.ui.editor.session().shownParts(), stack.findLayer(layer)->worn, view.sheet.id);
      for (const Rect& rect : rects) drawBitmap(pixels, rect, view.onScreen(rect));
    }
  }
}

}  // namespace fb
