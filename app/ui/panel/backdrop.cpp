#include "ui/panel/backdrop.hpp"

#include <array>

namespace fb {

void drawBackdrop(RectF area, Backdrop backdrop) {
  constexpr std::array<ImU32, 4> colours{0, rgb(0x0c0c0f), rgb(0xe9e7e1), rgb(0x6f9fc8)};
  if (backdrop == Backdrop::Chequers)
    drawChequers(area);
  else
    fillRect(area, colours[static_cast<std::size_t>(backdrop)]);
}

void backdropChoice(Ui& ui, float width) {
  static constexpr std::array names{"Chequers", "Dark", "Light", "Sky"};
  if (const auto chosen = choice("backdrop", names, static_cast<int>(ui.editor.preferences.backdrop), width))
    ui.post([chosen](Editor& e) { e.preferences.backdrop = static_cast<Backdrop>(*chosen); });
  tooltip("The backdrop behind the art, here and in the sheet");
}

}  // namespace fb
