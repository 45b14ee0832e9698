#include "export/output/export_folder.hpp"

#include <fmt/core.h>

#include "base/cancellation.hpp"
#include "base/colour.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "platform/files.hpp"

namespace fb {

std::string portableName(std::string_view text) {
  std::string name = validUtf8(text);
  const auto isUnsafe = [](char c) {
    return static_cast<unsigned char>(c) < ' ' || std::string_view("<>:\"/\\|?*#%\x7F").contains(c);
  };
  std::ranges::replace_if(name, isUnsafe, '_');
  if (name.starts_with(' ')) name.front() = '_';
  return name;
}

std::string fileNamePart(std::string_view name) {
  std::size_t length = std::min<std::size_t>(name.size(), 80);
  while (length > 0 && length < name.size() && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80) --length;
  return portableName(name.substr(0, length));
}

ExportFolder::ExportFolder(const Project& project, const Path& mainFile)
    : mainFile_(mainFile), folder_(mainFile.parent_path()), takenNames_{lowerAscii(mainName())} {
  for (const Shared<Sheet>& sheet : project.sheets) {
    for (const Path& file : sheetFiles(*sheet)) projectImages_.insert(realPath(file));
  }
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, file] : skin.images) projectImages_.insert(realPath(file));
  }
  const Path realFolder = realPath(absolutePath(folder_));
  for (const Path& source : projectImages_) {
    if (source.parent_path() == realFolder) takenNames_.insert(lowerAscii(utf8(source.filename())));
  }
}

bool ExportFolder::isProjectImage(const Path& file) const { return projectImages_.contains(realPath(file)); }

std::string ExportFolder::stem() const { return portableName(utf8(mainFile_.stem())); }

std::string ExportFolder::claim(const std::string& stem, std::string_view extension) {
  std::string name = stem + std::string(extension);
  for (int number = 2; !takenNames_.insert(lowerAscii(name)).second || isProjectImage(pathOf(name)); ++number) {
    name = fmt::format("{}_{}{}", stem, number, extension);
  }
  return name;
}

void ExportFolder::add(const std::string& name, std::string bytes) {
  checkpoint(bytes.size());
  files_.insert(name == mainName() ? files_.begin() : files_.end(), {pathOf(name), std::move(bytes)});
}

std::string ExportFolder::addPng(const std::string& stem, const Bitmap& pixels) {
  std::string name = claim(stem, ".png");
  add(name, encodePng(pixels));
  return name;
}

std::string ExportFolder::addSheet(const Sheet& sheet, const Bitmap& pixels) {
  const Path source = realPath(sheet.image);
  const auto [known, isNew] = sheets_.try_emplace({source, sheet.background ? hexColour(*sheet.background) : ""});
  if (!isNew) return known->second;

  auto bytes = readFile(sheet.image);
  const bool canCopyAsIs = !sheet.background && bytes && bytes->starts_with("\x89PNG") && readImageSize(sheet.image);
  const Path name = sheet.image.filename();
  const bool liesBeside = isSameFile(folder_ / name, source);
  if (canCopyAsIs && liesBeside && portableName(utf8(name)) == utf8(name)) return known->second = utf8(name);

  // Among the artist's own files `hero.bmp` becomes `hero.bmp.png`, since a `hero.png` there may be theirs.
  const bool keepsExtension = liesBeside && lowerExtension(name) != ".png";
  const bool besideItsSource = liesBeside && !keepsExtension && sheet.background;
  known->second =
      claim(portableName(utf8(keepsExtension ? name : name.stem())) + (besideItsSource ? ".keyed" : ""), ".png");
  add(known->second, canCopyAsIs ? std::move(*bytes) : encodePng(pixels));
  return known->second;
}

}  // namespace fb
