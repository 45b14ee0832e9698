// The skins, on the inspector's page for the sheet.
#include "editor/actions/skin_actions.hpp"
#include "edits/skin_edits.hpp"
#include "ui/inspector/inspectors.hpp"
#include "ui/panel/colour_swaps.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {
namespace {

const std::vector<Rgba>& paletteOf(const Editor& editor, const Sheet& sheet) {
  constexpr std::size_t maxColours = 64;
  static std::weak_ptr<const Bitmap> known;
  static std::vector<Rgba> colours;
  const BitmapRef pixels = editor.document().pixelsOf(sheet.id);
  if (known.lock() != pixels) colours = pixels ? commonColours(*pixels, maxColours) : std::vector<Rgba>();
  known = pixels;
  return colours;
}

}  // namespace

void skinChoice(Ui& ui, float width) {
  const Skin* shown = shownSkin(ui.editor);
  if (!beginDropdown("skin", shown ? shown->name : "Original", width)) return;
  const std::vector<Skin>& skins = ui.editor.project().skins;
  for (std::size_t i = 0; i <= skins.size(); ++i) {
    if (menuItem(i == 0 ? "Original" : skins[i - 1].name, {}, i == ui.editor.view().skin))
      ui.post([i](Editor& e) { e.view().skin = i; });
  }
  ImGui::Separator();
  ui.commandItem("skin.colours");
  ui.commandItem("skin.image");
  ImGui::EndPopup();
}

void inspectSkins(Ui& ui, const Sheet& sheet) {
  property("Skin");
  skinChoice(ui, freeWidth());
  tooltip("Another look for the same clips: other colours, or another image");
  const Skin* skin = shownSkin(ui.editor);
  if (!skin) return;
  const IdScope scope(ui.editor.view().skin);
  property("Name");
  if (const TextOutcome name =
          textField({.id = "skin name", .width = freeWidth() - controlHeight() - px(2)}, skin->name);
      name.ended) {
    ui.post([name](Editor& e) { setSkinName(e, name.text); });
  }
  ImGui::SameLine(0, px(2));
  ui.commandIcon("skin.delete", icon::trash);
  if (const auto image = skin->images.find(sheet.id); image != skin->images.end())
    paragraph("From " + utf8(image->second.filename()));
  else
    swapSwatches(ui, paletteOf(ui.editor, sheet), skin->swaps,
                 [&](Rgba from, Rgba to) { return colourSwapEdit(ui.editor, from, to); });
}

}  // namespace fb
