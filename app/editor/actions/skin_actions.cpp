#include "editor/actions/skin_actions.hpp"

#include "base/text.hpp"
#include "edits/skin_edits.hpp"
#include "image/image_file.hpp"
#include "import/sheet_loading.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

void addAndShowSkin(Editor& editor, const Skin& skin) {
  if (!editor.edit("Add skin", [&](Project& project) { addSkin(project, skin); })) return;
  editor.view().skin = editor.project().skins.size();
  editor.view().workspace = WorkspaceId::Animate;
  editor.view().showsWarnings = false;
  editor.session().select(SheetSelected{});
}

/// Adds the image to the skin of the same name if that has none for the sheet yet, or else adds a new skin.
void addOrExtendSkin(Editor& editor, const Skin& skin, SheetId sheet) {
  const std::vector<Skin>& skins = editor.project().skins;
  const auto same = std::ranges::find(skins, skin.name, &Skin::name);
  if (same == skins.end() || same->images.contains(sheet)) return addAndShowSkin(editor, skin);
  const std::size_t index = same - skins.begin();
  editor.edit("Add to skin", [&](Project& project) { project.skins[index].images[sheet] = skin.images.at(sheet); });
  editor.view().skin = index + 1;
}

/// Names a skin after its image: `green` for `ball_green.png` beside `ball.png`.
std::string skinNameFor(const Path& image, const Sheet& sheet) {
  const std::string name = validUtf8(utf8(image.stem())), original = utf8(sheet.image.stem());
  const std::size_t rest = name.starts_with(original) ? name.find_first_not_of(" _-.", original.size()) : 0;
  return rest == std::string::npos || rest == original.size() ? name : name.substr(rest);
}

}  // namespace

const Skin* shownSkin(const Editor& editor) {
  const std::vector<Skin>& skins = editor.project().skins;
  return editor.view().skin > 0 && editor.view().skin <= skins.size() ? &skins[editor.view().skin - 1] : nullptr;
}

void showNextSkin(Editor& editor) {
  editor.view().skin = (editor.view().skin + 1) % (editor.project().skins.size() + 1);
}

void addColourSkin(Editor& editor) { addAndShowSkin(editor, {.name = "skin"}); }

void addImageSkin(Editor& editor, SheetId sheet, const Path& image) {
  const Sheet& original = *editor.project().findSheet(sheet);
  const Skin skin{skinNameFor(image, original), {{sheet, absolutePath(image)}}};
  editor.runJob("Reading " + utf8(image.filename()),
                [skin, original, pixels = editor.document().pixelsOf(sheet)](const Progress& progress) -> Action {
                  const auto skinned = skinnedPixels(skin, original, pixels, progress);
                  if (!skinned) return errorAction("Could not add the skin", skinned.error());
                  return [skin, id = original.id](Editor& e) { addOrExtendSkin(e, skin, id); };
                });
}

void askForSkinImage(Editor& editor) {
  editor.dialog = FileRequest{
      "Choose an image with the same layout",
      "Add",
      editor.sheet()->image.parent_path(),
      std::vector<std::string>(imageExtensions.begin(), imageExtensions.end()),
      "",
      [](Editor& e, const std::vector<Path>& files) { addImageSkin(e, e.selection().sheet, files.front()); }};
}

void setSkinName(Editor& editor, const std::string& name) {
  if (trimmed(name).empty() || !shownSkin(editor)) return;
  editor.edit("Rename skin",
              [&](Project& project) { project.skins[editor.view().skin - 1].name = validUtf8(trimmed(name)); });
}

void deleteShownSkin(Editor& editor) {
  const auto index = static_cast<std::ptrdiff_t>(editor.view().skin) - 1;
  editor.edit("Delete skin", [&](Project& project) { project.skins.erase(project.skins.begin() + index); });
  editor.view().skin = 0;
}

Edit colourSwapEdit(const Editor& editor, Rgba from, Rgba to) {
  return [=, index = editor.view().skin - 1](Project& project) { swapColour(project.skins.at(index), from, to); };
}

}  // namespace fb
