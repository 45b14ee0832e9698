#include "editor/session/skin_pixels.hpp"

#include "import/sheet_loading.hpp"

namespace fb {
namespace {

SheetPixels applySkinToAll(const Skin& skin, const Project& project, SheetPixels pixels, const Progress& progress) {
  for (auto& [id, bitmap] : pixels) {
    if (const Sheet* sheet = project.findSheet(id))
      bitmap = skinnedPixels(skin, *sheet, bitmap, progress).value_or(bitmap);
  }
  return pixels;
}

}  // namespace

Result<> SkinPixels::update(const Document& document, std::span<const Skin* const> shown) {
  const Project& project = document.project();
  std::erase_if(skins_,
                [&](const auto& entry) { return std::ranges::count(project.skins, entry.first, &Skin::name) == 0; });
  for (const Skin* skin : shown) {
    const Input input{*skin, document.pixels(), imagesVersion_};
    auto& latest = skins_[skin->name];
    const bool arrived = latest.update(input, [&] {
      return [input, project](const Progress& progress) {
        return Output{input.originals, applySkinToAll(input.skin, project, input.originals, progress)};
      };
    });
    if (arrived && !*latest.result()) return std::unexpected(latest.result()->error());
    if (latest.isWorking()) break;  // Make one skin at a time, as dozens may be on screen.
  }
  return {};
}

bool SkinPixels::isOutOfDate(const Document& document, std::span<const Skin* const> shown) const {
  return std::ranges::any_of(shown, [&](const Skin* skin) {
    const auto latest = skins_.find(skin->name);
    return latest == skins_.end() || latest->second.isOutOfDate({*skin, document.pixels(), imagesVersion_});
  });
}

const SheetPixels& SkinPixels::of(const Skin& skin, const Document& document) const {
  const auto latest = skins_.find(skin.name);
  if (latest == skins_.end()) return document.pixels();
  const auto& made = latest->second.result();
  // A skin that was made from other originals may not fit the cells any more.
  return made && *made && (*made)->originals == document.pixels() ? (*made)->skinned : document.pixels();
}

}  // namespace fb
