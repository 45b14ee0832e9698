#include "ui/sheet/sheet_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/direction_actions.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

/// A hint that is too long for the room beside the buttons takes two lines.
void drawFooterHint(RectF room, std::string_view hint) {
  const auto draw = [](RectF box, std::string_view line) {
    drawText(box, line, colour::dim, Align::Left, Host::Font::Small);
  };
  std::string_view first = hint;
  while (textWidth(first, Host::Font::Small) > room.w && first.contains(' ')) first = first.substr(0, first.rfind(' '));
  if (first.size() == hint.size()) return draw(room, hint);
  draw({room.x, centre(room).y - px(15), room.w, px(15)}, first);
  draw({room.x, centre(room).y, room.w, px(15)}, hint.substr(first.size() + 1));
}

class SheetPanel : public Panel {
 public:
  SheetPanel() {
    tools_.push_back({SheetTool::Pick, "tool.pick", icon::pointer, makePickTool()});
    tools_.push_back({SheetTool::Grid, "tool.grid", icon::grid, makeGridTool()});
    tools_.push_back({SheetTool::FreeCells, "tool.freeCells", icon::freeCell, makeFreeCellTool()});
    tools_.push_back({SheetTool::Region, "tool.region", icon::region, makeRegionTool()});
    tools_.push_back({SheetTool::Background, "tool.background", icon::eyedropper, makeBackgroundTool()});
    tools_.push_back({SheetTool::Cut, "tool.cut", icon::scissors, makeCutTool()});
    tools_.push_back({SheetTool::Merge, "tool.merge", nullptr, makeMergeTool()});
    tools_.push_back({SheetTool::SetAside, "tool.setAside", nullptr, makeSetAsideTool()});
  }

  void draw(Ui& ui, RectF area) override {
    const Sheet* sheet = ui.editor.sheet();
    panelHeader(area, "Sheet");
    if (!sheet) {
      emptyState(area, icon::image, "No sheet", "Drop an image here, or choose File, Add a sheet.");
      return;
    }
    drawHeaderTools(ui, *sheet);
    if (std::exchange(shown_, sheetName(*sheet)) != sheetName(*sheet)) canvas_.fit();

    const RectF footer = cutBottom(area, px(36));
    SheetToolUi& tool = *std::ranges::find(tools_, ui.editor.view().tool, &Tool::id)->ui;
    const SheetView view{ui, *sheet, canvas_, area};
    drawCanvas(view, tool);
    drawFooter(view, tool, footer);
  }

 private:
  struct Tool {
    SheetTool id;
    const char* command;
    const char* icon;  ///< Null for one whose button is in the inspector alone.
    std::unique_ptr<SheetToolUi> ui;
  };

  void drawHeaderTools(Ui& ui, const Sheet& sheet) {
    const auto icons = std::ranges::count_if(tools_, [](const Tool& tool) { return tool.icon != nullptr; });
    const float toolsWidth = (icons * (controlHeight() + px(2))) + px(8) + Canvas::zoomControlsWidth();
    const std::string name = sheetName(sheet);
    ImGui::SameLine();
    if (beginDropdown("sheets", name, std::min(textWidth(name) + px(32), freeWidth() - toolsWidth - px(8)),
                      ButtonStyle::Quiet)) {
      for (const Shared<Sheet>& other : ui.editor.project().sheets) {
        if (menuItem(sheetName(*other), {}, other->id == sheet.id)) {
          ui.post([id = other->id](Editor& e) { showSheet(e, id); });
        }
      }
      ImGui::Separator();
      ui.commandItem("file.addSheet");
      ui.commandItem("parts.add");
      ui.commandItem("sheet.remove");
      ImGui::EndPopup();
    }
    alignRight(toolsWidth);
    for (int i = 0; i < icons; ++i) {
      ui.commandIcon(tools_[i].command, tools_[i].icon);
      ImGui::SameLine(0, i + 1 == icons ? px(10) : px(2));
    }
    canvas_.zoomControls();
  }

  void drawCanvas(const SheetView& view, SheetToolUi& tool) {
    const ClipScope within(view.area);
    fillRect(view.area, colour::canvas);
    RectF room = inset(view.area, px(6));
    cutLeft(room, sheetGutter());
    cutTop(room, sheetGutter());
    const PointF size = toFloat(view.sheet.size);
    canvas_.update(view.ui, view.area, {0, 0, size.x, size.y}, room, true);
    drawSheet(view);
    if (view.ui.editor.view().tool == SheetTool::Pick || view.ui.editor.document().pixelsOf(view.sheet.id))
      tool.use(view);
    if (view.ui.editor.view().tool == SheetTool::Pick) drawRowsAndColumns(view);
    if (!view.ui.editor.document().pixelsOf(view.sheet.id)) {
      emptyState(view.area, icon::warning, "The image cannot be read", utf8(view.sheet.image));
      moveTo(centre(view.area) + point(px(-48, 60)));
      if (button("Locate…", ButtonStyle::Primary, px(96)))
        view.ui.post([id = view.sheet.id](Editor& e) { askToLocate(e, id); });
    }
  }

  static void drawFooter(const SheetView& view, const SheetToolUi& tool, RectF footer) {
    footer = inset(footer, px(5));
    const std::size_t picked = view.ui.editor.selection().cells.size();
    if (alikeOffer(view.ui.editor) != nullptr) {
      drawAlikeOfferButtons(view.ui, footer);
    } else if (picked > 0) {
      const std::string text = fmt::format("New clip from {}", counted(picked, "cell"));
      moveTo(topLeft(cutRight(footer, buttonWidth(text) + controlHeight() + px(4))));
      view.ui.commandButton("clip.new", text, ButtonStyle::Primary);
      ImGui::SameLine(0, px(4));
      view.ui.commandIcon("select.none", icon::close);
      if (linesOf(view.ui.editor.selection().cells, Lines::Rows).size() > 1) {
        moveTo(topLeft(cutRight(footer, px(96))));
        view.ui.commandButton("clip.directions", "Directions…", ButtonStyle::Plain, px(92));
      }
    }
    drawFooterHint(inset(footer, px(7)), tool.hint(view));
  }

  Canvas canvas_;
  std::vector<Tool> tools_;
  std::string shown_;
};

}  // namespace

std::unique_ptr<Panel> makeSheetPanel() { return std::make_unique<SheetPanel>(); }

}  // namespace fb
