#include "ui/layers/layers_panel.hpp"

#include "ui/layers/layer_list.hpp"
#include "ui/layers/layer_widgets.hpp"
#include "ui/layers/order_controls.hpp"
#include "ui/layers/part_shelf.hpp"

namespace fb {
namespace {

class LayersPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    const Editor& editor = ui.editor;
    panelHeader(area, "Layers");
    alignRight((3 * controlHeight()) + px(4));
    ui.commandIcon("parts.find", icon::search);
    ImGui::SameLine(0, px(2));
    ui.commandIcon("outfit.random", icon::random);
    ImGui::SameLine(0, px(2));
    ui.commandIcon("parts.add", icon::plus);

    const RectF shelf = cutBottom(area, PartShelf::heightFor(*editor.project().stack, area));
    drawOrderControls(ui, area);
    list_.draw(ui, thumbnails_, area);
    shelf_.draw(ui, thumbnails_, shelf);
    if (editor.view().layers.request != LayersView::Request::None)
      ui.post([request = editor.view().layers.request](Editor& e) {
        if (e.view().layers.request == request) e.view().layers.request = LayersView::Request::None;
      });
    if (thumbnails_.update(editor.project(), editor.document().pixels(), editor.session().imagesVersion()))
      ui.requestRedraw();
  }

 private:
  PartThumbnails thumbnails_;
  LayerList list_;
  PartShelf shelf_;
};

}  // namespace

std::unique_ptr<Panel> makeLayersPanel() { return std::make_unique<LayersPanel>(); }

}  // namespace fb
