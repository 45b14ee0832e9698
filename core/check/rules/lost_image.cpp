// Finds images of sheets and skins that are missing or unreadable.
#include <fmt/format.h>

#include "base/text.hpp"
#include "check/rules/table.hpp"
#include "platform/disk.hpp"

namespace fb {

void findLostImages(const CheckInput& input, Warnings& found) {
  for (const Shared<Sheet>& sheet : input.project.sheets) {
    checkpoint(costOfWarning);
    const auto lost = [&](const std::string& what) {
      found.push_back({what + " is missing, or cannot be read.", {.sheet = sheet->id}});
    };
    if (!input.pixels.contains(sheet->id)) lost(sheetName(*sheet));
    for (const Skin& skin : input.project.skins) {
      checkpoint(costOfFileAccess);
      const auto image = skin.images.find(sheet->id);
      if (image == skin.images.end() || disk::exists(image->second)) continue;
      lost(fmt::format("{}, of the skin \"{}\",", utf8(image->second.filename()), skin.name));
    }
  }
}

}  // namespace fb
