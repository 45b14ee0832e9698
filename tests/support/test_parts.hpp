// Parts to go with the numbered figures of test_revisions.hpp, and what a project shows of them.
#pragma once

#include "import/part_loading.hpp"
#include "import/sheet_loading.hpp"
#include "support/test_revisions.hpp"

namespace support {

/// Each figure has a hat of its own colour, whose red is the figure's number.
inline fb::Bitmap hatsOf(const Figures& rows, int cell = 48, std::uint8_t blue = 0) {
  fb::Bitmap hats(sheetOf(rows, cell).size());
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const int figure = rows[row][column];
      if (figure == noFigure) continue;
      hats.fill({(column * cell) + (cell / 2) - 5, (row * cell) + 4, 6 + (figure % 7), 3 + (figure / 7)},
                {static_cast<std::uint8_t>(figure), 200, blue, 255});
    }
  }
  return hats;
}

/// The numbers of the hats that the frames of the first clip show on the foremost layer.
inline std::vector<int> hatsShown(const fb::Project& project) {
  const fb::Sheet& sheet = *project.sheets.front();
  const fb::Part& part = project.stack->layers.back().parts.front();
  const fb::BitmapRef hats =
      fb::PartReader(sheet, fb::loadSheetPixels(sheet).value()).pixels(*project.stack, part).value();
  std::vector<int> shown;
  for (const fb::Frame& frame : project.clips.front()->motion.frames) {
    const fb::Rect ink = fb::inkBounds(*hats, fb::cellRect(sheet, frame.cell.key).value_or(fb::Rect{}));
    shown.push_back(fb::isEmpty(ink) ? noFigure : hats->at(ink.x, ink.y).r);
  }
  return shown;
}

/// Such as `base hat:cap,(helmet)`. A part that is not worn is in brackets, and one named as its layer is left out.
inline std::string outfitText(const fb::Project& project) {
  std::string text;
  for (const fb::Layer& layer : project.stack->layers) {
    text += (text.empty() ? "" : " ") + layer.name;
    if (layer.parts.size() == 1 && layer.parts[0].name == layer.name) {
      text += layer.worn == fb::PartId::None ? "()" : "";
      continue;
    }
    for (const fb::Part& part : layer.parts)
      text += (&part == layer.parts.data() ? ":" : ",") + (part.id == layer.worn ? part.name : "(" + part.name + ")");
  }
  return text;
}

}  // namespace support
