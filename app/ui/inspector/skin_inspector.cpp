// The skins, on the inspector's page for the sheet.
#include "base/colour.hpp"
#include "editor/actions/skin_actions.hpp"
#include "edits/skin_edits.hpp"
#include "ui/inspector/inspectors.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

const std::vector<Rgba>& paletteOf(const BitmapRef& pixels) {
  constexpr std::size_t maxColours = 64;
  static std::weak_ptr<const Bitmap> known;
  static std::vector<Rgba> colours;
  if (known.lock() != pixels) colours = pixels ? commonColours(*pixels, maxColours) : std::vector<Rgba>();
  known = pixels;
  return colours;
}

void swapPicker(Ui& ui, Rgba from, Rgba to) {
  std::array shade{to.r / 255.0F, to.g / 255.0F, to.b / 255.0F};
  const float width = px(190);
  ImGui::SetNextItemWidth(width);
  const auto flags = ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions;
  if (ImGui::ColorPicker3("##picker", shade.data(), flags)) {
    const auto byte = [&](int channel) { return static_cast<std::uint8_t>(std::lround(shade[channel] * 255)); };
    ui.gesture("Swap colour", colourSwapEdit(ui.editor, from, {byte(0), byte(1), byte(2), 255}));
  }
  const TextOutcome typed = textField({.id = "colour", .width = width - px(76)}, hexColour(to));
  if (const auto parsed = parseHexColour(typed.text); parsed && typed.changed)
    ui.gesture("Swap colour", colourSwapEdit(ui.editor, from, *parsed));
  ImGui::SameLine();
  if (button("Reset", ButtonStyle::Plain, px(70))) ui.edit("Swap colour", colourSwapEdit(ui.editor, from, from));
}

/// A colour that is swapped shows the old one in its corner.
void swatches(Ui& ui, const Skin& skin, const Sheet& sheet) {
  const float side = std::floor((freeWidth() - px(21)) / 8);
  int index = 0;
  for (const Rgba from : paletteOf(ui.editor.document().pixelsOf(sheet.id))) {
    const IdScope scope(index);
    if (index++ % 8 != 0) ImGui::SameLine(0, px(3));
    if (ImGui::InvisibleButton("swatch", {side, side - px(3)})) ImGui::OpenPopup("swap");
    addItemLandmark("swatch", hexColour(from));
    tooltip("Swap " + hexColour(from) + " for another colour");
    const Rgba to = swappedColour(skin, from);
    drawSwatch(itemRect(), to);
    if (to != from) drawSwatch({itemRect().x, itemRect().y, side / 2, side / 2}, from);
    if (!ImGui::BeginPopup("swap")) continue;
    swapPicker(ui, from, to);
    ImGui::EndPopup();
  }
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
    swatches(ui, *skin, sheet);
}

}  // namespace fb
