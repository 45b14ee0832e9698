#include "ui/panel/colour_swaps.hpp"

#include "base/colour.hpp"
#include "edits/skin_edits.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {
namespace {

void swapPicker(Ui& ui, Rgba from, Rgba to, const SwapEdit& edit) {
  std::array shade{to.r / 255.0F, to.g / 255.0F, to.b / 255.0F};
  const float width = px(190);
  ImGui::SetNextItemWidth(width);
  const auto flags = ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions;
  if (ImGui::ColorPicker3("##picker", shade.data(), flags)) {
    const auto byte = [&](int channel) { return static_cast<std::uint8_t>(std::lround(shade[channel] * 255)); };
    ui.gesture("Swap colour", edit(from, {byte(0), byte(1), byte(2), 255}));
  }
  const TextOutcome typed = textField({.id = "colour", .width = width - px(76)}, hexColour(to));
  if (const auto parsed = parseHexColour(typed.text); parsed && typed.changed)
    ui.gesture("Swap colour", edit(from, *parsed));
  ImGui::SameLine();
  if (button("Reset", ButtonStyle::Plain, px(70))) ui.edit("Swap colour", edit(from, from));
}

}  // namespace

void swapSwatches(Ui& ui, std::span<const Rgba> colours, std::span<const Skin::Swap> swaps, const SwapEdit& edit) {
  const float side = std::floor((freeWidth() - px(21)) / 8);
  int index = 0;
  for (const Rgba from : colours) {
    const IdScope scope(index);
    if (index++ % 8 != 0) ImGui::SameLine(0, px(3));
    if (ImGui::InvisibleButton("swatch", {side, side - px(3)})) ImGui::OpenPopup("swap");
    addItemLandmark("swatch", hexColour(from));
    tooltip("Swap " + hexColour(from) + " for another colour");
    const Rgba to = swappedColour(swaps, from);
    drawSwatch(itemRect(), to);
    if (to != from) drawSwatch({itemRect().x, itemRect().y, side / 2, side / 2}, from);
    if (!ImGui::BeginPopup("swap")) continue;
    swapPicker(ui, from, to, edit);
    ImGui::EndPopup();
  }
}

}  // namespace fb
