#include "slicing/page/reading_order.hpp"

#include "base/cancellation.hpp"

namespace fb {

std::vector<std::span<Rect>> sortInReadingOrder(std::vector<Rect>& boxes) {
  std::ranges::stable_sort(boxes, {}, [](Rect box) {
    checkpoint(1);
    return std::pair(box.y, box.x);
  });
  std::vector<std::span<Rect>> rows;
  for (auto first = boxes.begin(); first != boxes.end();) {
    checkpoint(1024);
    int bottom = first->y + first->h;
    auto end = first + 1;
    for (; end != boxes.end() && end->y < bottom; ++end) bottom = std::min(bottom, end->y + end->h);
    std::ranges::stable_sort(first, end, {}, &Rect::x);
    rows.emplace_back(first, end);
    first = end;
  }
  return rows;
}

}  // namespace fb
