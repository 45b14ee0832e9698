// Finds a skin's image that is not the size of the sheet that it replaces, or that lacks its layers.
#include <fmt/format.h>

#include "base/text.hpp"
#include "check/rules/table.hpp"
#include "image/image_file.hpp"
#include "import/layered_sources.hpp"

namespace fb {

void findUnfittingSkins(const CheckInput& input, Warnings& found) {
  for (const Skin& skin : input.project.skins) {
    for (const auto& [sheet, image] : skin.images) {
      checkpoint(costOfFileAccess);
      if (!input.project.findSheet(sheet)->source->layers.empty() && !isAsepriteFile(image)) {
        found.push_back({fmt::format("{}, of the skin \"{}\", has no layers, but its sheet has.",
                                     utf8(image.filename()), skin.name),
                         {.sheet = sheet}});
        found.back().file = image;
        continue;
      }
      const auto size = readImageSize(image);
      if (!size || !input.pixels.contains(sheet) || *size == input.pixels.at(sheet)->size()) continue;
      found.push_back(
          {fmt::format("{}, of the skin \"{}\", is {}x{}, but its sheet is {}x{}.", utf8(image.filename()), skin.name,
                       size->w, size->h, input.pixels.at(sheet)->width(), input.pixels.at(sheet)->height()),
           {.sheet = sheet}});
      found.back().file = image;
    }
  }
}

}  // namespace fb
