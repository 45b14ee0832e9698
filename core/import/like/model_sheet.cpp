#include "import/like/model_sheet.hpp"

namespace fb {

ModelSheet::ModelSheet(const Project& model, const Sheet& of, const Bitmap* image)
    : sheet(of), pixels(image != nullptr && image->size() == of.size ? image : nullptr) {
  const auto addIfCell = [&](CellKey key) {
    const auto rect = cellRect(sheet, key);
    if (rect && (pixels == nullptr || hasInk(*pixels, *rect))) inked.insert(key);
  };
  if (pixels != nullptr) {
    for (int number = 0, count = cellCount(sheet); number < count; ++number) addIfCell(cellByNumber(sheet, number));
    return;
  }
  for (const auto& [key, drawing] : *sheet.drawings) {
    if (!drawing.isBlank()) addIfCell(key);
  }
  if (!inked.empty()) return;
  for (const Shared<Clip>& clip : model.clips) {
    for (const Frame& frame : clip->motion.frames) {
      if (frame.cell.sheet == sheet.id) addIfCell(frame.cell.key);
    }
  }
}

}  // namespace fb
