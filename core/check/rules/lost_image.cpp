// Finds images of sheets and skins that are missing or unreadable.
#include <fmt/format.h>

#include "base/text.hpp"
#include "check/rules/table.hpp"
#include "platform/disk.hpp"

namespace fb {
namespace {

/// Returns the first of the sheet's files that is missing or, if all are there, the first.
Path firstFileToLocate(const Sheet& sheet) {
  const std::vector<Path> files = sheetFiles(sheet);
  for (const Path& file : files) {
    checkpoint(costOfFileAccess);
    if (!disk::exists(file)) return file;
  }
  return files.empty() ? Path() : files.front();
}

}  // namespace

void findLostImages(const CheckInput& input, Warnings& found) {
  for (const Shared<Sheet>& sheet : input.project.sheets) {
    checkpoint(costOfWarning);
    const auto lost = [&](const std::string& what, const Path& file) {
      found.push_back(
          {.message = what + " is missing, or cannot be read.", .place = {.sheet = sheet->id}, .file = file});
    };
    if (!input.pixels.contains(sheet->id)) lost(sheetName(*sheet), firstFileToLocate(*sheet));
    for (const Skin& skin : input.project.skins) {
      checkpoint(costOfFileAccess);
      const auto image = skin.images.find(sheet->id);
      if (image == skin.images.end() || disk::exists(image->second)) continue;
      lost(fmt::format("{}, of the skin \"{}\",", utf8(image->second.filename()), skin.name), image->second);
    }
  }
}

}  // namespace fb
