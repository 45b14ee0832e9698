#include "editor/session/skin_pixels.hpp"

#include "edits/skin_edits.hpp"
#include "import/sheet_loading.hpp"

namespace fb {
namespace {

std::vector<std::filesystem::file_time_type> skinWriteTimes(const Skin& skin) {
  std::vector<std::filesystem::file_time_type> times;
  times.reserve(skin.images.size());
  std::error_code ignored;
  for (const auto& [sheet, image] : skin.images) times.push_back(last_write_time(image, ignored));
  return times;
}

}  // namespace

const SheetPixels& SkinPixels::of(const Skin& skin, const Project& project, const SheetPixels& originals) {
  Entry& entry = entries_[skin.name];
  if (entry.skin == skin && entry.originals == originals) return entry.pixels;
  entry = {skin, originals, {}, skinWriteTimes(skin)};
  for (const auto& [id, original] : originals) {
    if (const Sheet* sheet = project.findSheet(id))
      entry.pixels[id] = skinnedPixels(skin, *sheet, original).value_or(original);
  }
  return entry.pixels;
}

void SkinPixels::follow(const Project& project) {
  std::erase_if(entries_, [&](const auto& entry) {
    return std::ranges::count(project.skins, entry.first, &Skin::name) == 0 ||
           entry.second.written != skinWriteTimes(entry.second.skin);
  });
}

}  // namespace fb
