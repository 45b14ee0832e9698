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
  editor.view.skin = editor.project().skins.size();
  editor.view.workspace = WorkspaceId::Animate;
  editor.view.checking = false;
  editor.selection.focus = Selection::Focus::Sheet;
}

/// `green` for `ball_green.png` beside `ball.png`.
std::string skinNameFor(const Path& image, const Sheet& sheet) {
  const std::string name = validUtf8(utf8(image.stem())), original = utf8(sheet.image.stem());
  const std::size_t rest = name.starts_with(original) ? name.find_first_not_of(" _-.", original.size()) : 0;
  return rest == std::string::npos || rest == original.size() ? name : name.substr(rest);
}

}  // namespace

const Skin* shownSkin(const Editor& editor) {
  const std::vector<Skin>& skins = editor.project().skins;
  return editor.view.skin > 0 && editor.view.skin <= skins.size() ? &skins[editor.view.skin - 1] : nullptr;
}

void showNextSkin(Editor& editor) { editor.view.skin = (editor.view.skin + 1) % (editor.project().skins.size() + 1); }

void addColourSkin(Editor& editor) { addAndShowSkin(editor, {.name = "skin"}); }

void addImageSkin(Editor& editor, SheetId sheet, const Path& image) {
  const Sheet& original = *editor.project().findSheet(sheet);
  const Skin skin{skinNameFor(image, original), {{sheet, absolutePath(image)}}};
  if (const auto pixels = skinnedPixels(skin, original, editor.document.pixelsOf(sheet)); !pixels) {
    editor.showError("Could not add the skin", pixels.error());
  } else if (const auto same = std::ranges::find(editor.project().skins, skin.name, &Skin::name);
             same != editor.project().skins.end() && !same->images.contains(sheet)) {
    const std::size_t index = same - editor.project().skins.begin();
    editor.edit("Add to skin", [&](Project& project) { project.skins[index].images[sheet] = absolutePath(image); });
    editor.view.skin = index + 1;
  } else {
    addAndShowSkin(editor, skin);
  }
}

void askForSkinImage(Editor& editor) {
  editor.dialog =
      FileRequest{"Choose an image with the same layout",
                  "Add",
                  editor.sheet()->image.parent_path(),
                  {".png", ".bmp", ".tga", ".jpg", ".jpeg"},
                  "",
                  [](Editor& e, const std::vector<Path>& files) { addImageSkin(e, e.selection.sheet, files.front()); }};
}

std::optional<SheetId> sheetWithLayoutOf(const Editor& editor, const Path& image) {
  const auto size = readImageSize(image);
  for (const Shared<Sheet>& sheet : editor.project().sheets) {
    const BitmapRef pixels = editor.document.pixelsOf(sheet->id);
    if (!pixels || size != pixels->size() || isLooseFrames(*sheet) || isSameFile(sheet->image, image)) continue;
    const auto other = loadSheetPixels({.image = image, .key = sheet->key});
    if (other && hasSameLayout(*pixels, **other)) return sheet->id;
  }
  return {};
}

void setSkinName(Editor& editor, const std::string& name) {
  if (trimmed(name).empty() || !shownSkin(editor)) return;
  editor.edit("Rename skin",
              [&](Project& project) { project.skins[editor.view.skin - 1].name = validUtf8(trimmed(name)); });
}

void deleteShownSkin(Editor& editor) {
  const auto index = static_cast<std::ptrdiff_t>(std::exchange(editor.view.skin, 0)) - 1;
  editor.edit("Delete skin", [&](Project& project) { project.skins.erase(project.skins.begin() + index); });
}

Edit colourSwapEdit(const Editor& editor, Rgba from, Rgba to) {
  return [=, index = editor.view.skin - 1](Project& project) { swapColour(project.skins.at(index), from, to); };
}

}  // namespace fb
