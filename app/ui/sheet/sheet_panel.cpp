#include "ui/sheet/sheet_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/direction_actions.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/words/path_words.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

/// A hint that is too long for the room beside the buttons takes two lines.
void drawFooterHint(RectF room, std::string_view hint) {
  const std::vector<std::string_view> lines = wrapText(hint, room.w, Host::Font::Small);
  if (lines.size() > 2) return;  // The buttons have taken its room, and they say what to do.
  RectF rest{room.x, centre(room).y - (lines.size() * px(15) / 2), room.w, lines.size() * px(15)};
  for (const std::string_view line : lines)
    drawText(cutTop(rest, px(15)), line, colour::dim, Align::Left, Host::Font::Small);
}

void sheetChoice(Ui& ui, const Sheet& sheet, float room) {
  const std::string name = sheetName(sheet);
  if (!beginDropdown("sheets", name, std::min(textWidth(name) + px(32), room), ButtonStyle::Quiet)) return;
  for (const Shared<Sheet>& other : ui.editor.project().sheets) {
    if (menuItem(sheetName(*other), {}, other->id == sheet.id))
      ui.post([id = other->id](Editor& e) { showSheet(e, id); });
  }
  ImGui::Separator();
  ui.commandItem("file.addSheet");
  ui.commandItem("parts.add");
  ui.commandItem("sheet.remove");
  ImGui::EndPopup();
}

void drawUnreadableNote(const SheetView& view) {
  fillRect(view.area, colour::canvas);
  emptyState(view.area, icon::warning, "The image cannot be read", briefPath(view.sheet.image, 48));
  moveTo(centre(view.area) + point(px(-48, 60)));
  if (button("Locate…", ButtonStyle::Primary, px(96)))
    view.ui.post([id = view.sheet.id](Editor& e) { askToLocate(e, id); });
  tooltip("It was at " + shownPath(view.sheet.image));
}

class SheetPanel : public Panel {
 public:
  SheetPanel() {
    tools_.push_back({SheetTool::Pick, "tool.pick", icon::pointer, makePickTool()});
    tools_.push_back({SheetTool::Grid, "tool.grid", icon::grid, makeGridTool()});
    tools_.push_back({SheetTool::Background, "tool.background", icon::eyedropper, makeBackgroundTool()});
    tools_.push_back({SheetTool::FreeCells, "tool.freeCells", icon::freeCell, makeFreeCellTool()});
    tools_.push_back({SheetTool::Region, "tool.region", icon::region, makeRegionTool()});
    tools_.push_back({SheetTool::Cut, "tool.cut", icon::scissors, makeCutTool()});
    tools_.push_back({SheetTool::Merge, "tool.merge", icon::merge, makeMergeTool()});
    tools_.push_back({SheetTool::SetAside, "tool.setAside", icon::setAside, makeSetAsideTool()});
  }

  void draw(Ui& ui, RectF area) override {
    const Sheet* sheet = ui.editor.sheet();
    if (!sheet) {
      panelHeader(area, "Sheet");
      emptyState(area, icon::image, "No sheet", "Drop an image here, or choose File, Add a sheet.");
      return;
    }
    drawHeader(ui, *sheet, area);
    if (std::exchange(shown_, sheetName(*sheet)) != sheetName(*sheet)) canvas_.fit();

    const RectF footer = cutBottom(area, px(36));
    SheetToolUi& tool = *std::ranges::find(tools_, ui.editor.view().tool, &Tool::id)->ui;
    const SheetView view{ui, *sheet, canvas_, area};
    drawCanvas(view, tool);
    drawFooter(view, tool, footer);
  }

 private:
  static constexpr std::size_t everydayTools = 3;

  struct Tool {
    SheetTool id;
    const char* command;
    const char* icon;
    std::unique_ptr<SheetToolUi> ui;
  };

  /// A narrow panel does without its title, and then without the zoom buttons.
  void drawHeader(Ui& ui, const Sheet& sheet, RectF& area) {
    const bool hasTitle = area.w >= px(500), hasZoomButtons = area.w >= px(440);
    const bool showsEveryTool = canNeedMending(ui.editor) && area.w >= px(390);
    const std::size_t icons = showsEveryTool ? tools_.size() : everydayTools + 1;
    const float toolsWidth = (icons * controlHeight()) + px(6) + Canvas::zoomControlsWidth(hasZoomButtons);
    panelHeader(area, hasTitle ? "Sheet" : "");
    ImGui::SameLine(hasTitle ? 0 : px(4));
    sheetChoice(ui, sheet, freeWidth() - toolsWidth - px(8));
    alignRight(toolsWidth);
    for (const Tool& tool : std::span(tools_).first(showsEveryTool ? tools_.size() : everydayTools)) {
      ui.commandIcon(tool.command, tool.icon);
      ImGui::SameLine(0, 0);
    }
    if (!showsEveryTool) moreTools(ui);
    ImGui::SameLine(0, px(6));
    canvas_.zoomControls(hasZoomButtons);
  }

  /// A menu of the tools that a plain grid has no use for. While one is in use, the button is lit with its icon.
  void moreTools(Ui& ui) const {
    const std::span<const Tool> more = std::span(tools_).subspan(everydayTools);
    const auto used = std::ranges::find(more, ui.editor.view().tool, &Tool::id);
    const bool lit = used != more.end();
    if (iconButton(lit ? used->icon : icon::more, "More tools", lit ? ButtonStyle::On : ButtonStyle::Quiet))
      ImGui::OpenPopup("tools");
    if (!ImGui::IsPopupOpen("tools")) return;
    ImGui::SetNextWindowPos({itemRect().x, bottomRight(itemRect()).y + px(2)});
    if (!ImGui::BeginPopup("tools")) return;
    for (const Tool& tool : more) ui.commandItem(tool.command);
    ImGui::EndPopup();
  }

  void drawCanvas(const SheetView& view, SheetToolUi& tool) {
    const ClipScope within(view.area);
    fillRect(view.area, colour::canvas);
    RectF room = inset(view.area, px(3));
    cutLeft(room, sheetGutter());
    cutTop(room, sheetGutter());
    const PointF size = toFloat(view.sheet.size);
    canvas_.update(view.ui, view.area, {0, 0, size.x, size.y}, room, true);
    drawSheet(view);
    const bool isReadable = view.ui.editor.document().pixelsOf(view.sheet.id) != nullptr;
    const bool picks = view.ui.editor.view().tool == SheetTool::Pick;
    if (picks || isReadable) tool.use(view);
    if (picks) drawRowsAndColumns(view);
    if (!isReadable) drawUnreadableNote(view);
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

  Canvas canvas_{Canvas::Content::Art};
  std::vector<Tool> tools_;
  std::string shown_;
};

}  // namespace

std::unique_ptr<Panel> makeSheetPanel() { return std::make_unique<SheetPanel>(); }

}  // namespace fb
