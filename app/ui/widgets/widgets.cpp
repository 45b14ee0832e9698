#include "ui/widgets/widgets.hpp"

#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

/// Hashes the text itself, since ImGui would read `##` in a label as markup.
int idOf(std::string_view text) { return static_cast<int>(std::hash<std::string_view>()(text)); }

bool buttonBase(std::string_view name, float width, ButtonStyle style) {
  const IdScope id(idOf(name));
  const bool pressed = ImGui::InvisibleButton("button", {std::max(1.0F, width), controlHeight()});
  const bool hovered = ImGui::IsItemHovered();
  ImU32 plate = hovered ? colour::hovered : colour::control;
  if (style == ButtonStyle::Quiet && !hovered) plate = 0;
  if (style == ButtonStyle::On) plate = hovered ? faded(colour::accent, 0.3F) : colour::accentWash;
  if (style == ButtonStyle::Primary) plate = hovered ? rgb(0x6fe8cd) : colour::accent;
  fillRect(itemRect(), ImGui::GetColorU32(plate), px(5));
  addItemLandmark("button", name);
  return pressed;
}

ImU32 textColourFor(ButtonStyle style) {
  if (style == ButtonStyle::Primary) return colour::onAccent;
  if (style == ButtonStyle::On) return colour::accent;
  return style == ButtonStyle::Quiet && !ImGui::IsItemHovered() ? colour::dim : colour::text;
}

}  // namespace

PointF mouse() { return point(ImGui::GetMousePos()); }

RectF itemRect() { return between(point(ImGui::GetItemRectMin()), point(ImGui::GetItemRectMax())); }

float controlHeight() { return ImGui::GetFrameHeight(); }

float freeWidth() { return ImGui::GetContentRegionAvail().x; }

RectF freeArea() {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  return {at.x, at.y, freeWidth(), ImGui::GetContentRegionAvail().y};
}

void moveTo(PointF at) { imgui::moveCursor(vec(toFloat(rounded(at)))); }

void alignRight(float width) {
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, freeWidth() - width));
}

bool hitArea(const char* id, RectF rect) {
  moveTo(topLeft(rect));
  imgui::overlappableButton(id, {std::max(1.0F, rect.w), std::max(1.0F, rect.h)});
  const ImGuiID onTop = ImGui::GetCurrentContext()->HoveredIdPreviousFrame;
  return ImGui::IsItemHovered() && (onTop == 0 || onTop == ImGui::GetItemID());
}

float sharedWidth(int count) {
  return std::floor((freeWidth() - (ImGui::GetStyle().ItemSpacing.x * (count - 1))) / count);
}

void tooltip(std::string_view text, std::string_view keys) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive()) return;
  if (ImGui::GetCurrentContext()->HoveredIdNotActiveTimer < 0.45F) return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 6));
  ImGui::BeginTooltip();
  host().needGlyphs(text);
  ImGui::PushTextWrapPos(px(340));
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  if (!keys.empty()) {
    ImGui::SameLine(0, px(12));
    ImGui::TextDisabled("%s", std::string(keys).c_str());
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

void label(std::string_view text, ImU32 colour, Host::Font font) {
  ImGui::Dummy({std::max(1.0F, std::min(textWidth(text, font), freeWidth())), controlHeight()});
  drawText(itemRect(), text, colour, Align::Left, font);
}

void paragraph(std::string_view text, ImU32 colour, Host::Font font) {
  host().needGlyphs(text);
  const FontScope face(font);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void emptyState(RectF area, const char* icon, std::string_view title, std::string_view hint) {
  const bool roomy = area.h > px(150);
  const std::vector<std::string_view> lines = wrapText(hint, area.w - px(16), Host::Font::Small);
  cutTop(area, (area.h - (roomy ? px(50) : 0) - px(24) - (lines.size() * px(18))) / 2);
  if (roomy) drawText(cutTop(area, px(50)), icon, colour::line, Align::Centre, Host::Font::BigIcon);
  drawText(cutTop(area, px(24)), title, colour::text, Align::Centre, Host::Font::Bold);
  for (const std::string_view line : lines)
    drawText(cutTop(area, px(18)), line, colour::dim, Align::Centre, Host::Font::Small);
}

float buttonWidth(std::string_view text) { return std::ceil(textWidth(text, Host::Font::Bold)) + px(20); }

bool button(std::string_view text, ButtonStyle style, float width) {
  // The button's name leaves out a leading icon, which is followed by two spaces.
  const std::size_t gap = text.find("  ");
  const bool pressed = buttonBase(gap == std::string_view::npos ? text : text.substr(gap + 2),
                                  width > 0 ? width : buttonWidth(text), style);
  drawText(inset(itemRect(), px(3)), text, textColourFor(style), Align::Centre,
           style == ButtonStyle::Primary ? Host::Font::Bold : Host::Font::Body);
  return pressed;
}

bool iconButton(const char* icon, std::string_view name, ButtonStyle style, std::string_view keys) {
  const bool pressed = buttonBase(name, controlHeight(), style);
  drawText(itemRect(), icon, textColourFor(style), Align::Centre);
  tooltip(name, keys);
  return pressed;
}

bool checkbox(std::string_view text, bool checked) {
  const bool pressed =
      buttonBase(text, std::min(freeWidth(), textWidth(text) + controlHeight() + px(6)), ButtonStyle::Quiet);
  RectF rest = itemRect();
  const RectF box = inset(cutLeft(rest, controlHeight()), px(5));
  fillRect(box, checked ? colour::accent : colour::hovered, px(4));
  if (!checked) strokeRect(box, colour::dim, px(1), px(4));
  if (checked) drawText(box, icon::check, colour::onAccent, Align::Centre, Host::Font::Small);
  drawText(rest, text);
  return pressed;
}

std::optional<int> segments(std::span<const char* const> options, int current, float width) {
  const RectF area = freeArea();
  fillRect({area.x, area.y, width, controlHeight()}, ImGui::GetColorU32(colour::canvas), px(5));
  float natural = 0;
  for (const char* option : options) natural += textWidth(option);
  std::optional<int> chosen;
  ImGui::BeginGroup();
  for (int i = 0; std::cmp_less(i, options.size()); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const float own = std::round(textWidth(options[i]) + ((width - natural) / options.size()));
    if (button(options[i], i == current ? ButtonStyle::On : ButtonStyle::Quiet, own) && i != current) chosen = i;
  }
  ImGui::EndGroup();
  return chosen;
}

std::optional<int> choice(const char* id, std::span<const char* const> options, std::optional<int> current,
                          float width) {
  std::optional<int> chosen;
  if (beginDropdown(id, current ? options[*current] : "mixed", width)) {
    for (int i = 0; std::cmp_less(i, options.size()); ++i) {
      if (menuItem(options[i], {}, i == current)) chosen = i;
    }
    ImGui::EndPopup();
  }
  return chosen;
}

bool beginDropdown(const char* id, std::string_view shown, float width, ButtonStyle style) {
  if (buttonBase(id, width, style)) ImGui::OpenPopup(id);
  RectF box = itemRect();
  const PointF below{box.x, box.y + box.h + px(2)};
  drawText(cutRight(box, px(20)), icon::caret, colour::dim, Align::Centre);
  cutLeft(box, px(8));
  drawText(box, shown, style == ButtonStyle::Primary ? colour::onAccent : colour::text);
  if (!ImGui::IsPopupOpen(id)) return false;
  // It opens toward the middle of the window, where there is room.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool upward = below.y > screen.y * 0.6F;
  const bool leftward = below.x > screen.x * 0.75F;
  ImGui::SetNextWindowPos({below.x + (leftward ? width : 0), upward ? box.y - px(2) : below.y}, ImGuiCond_Always,
                          {leftward ? 1.0F : 0.0F, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {screen.x / 2, screen.y * 0.4F});
  return ImGui::BeginPopup(id);
}

bool menuItem(std::string_view text, std::string_view keys, bool checked, bool enabled) {
  const IdScope id(idOf(text) + static_cast<int>(ImGui::GetCursorPosY()));
  const float keysWidth = keys.empty() ? 0 : textWidth(keys, Host::Font::Small) + px(28);
  const float width = std::min(textWidth(text), px(420)) + keysWidth + px(30);
  const ImGuiSelectableFlags flags = ImGuiSelectableFlags_SpanAvailWidth;
  const bool pressed =
      ImGui::Selectable("##item", false, flags | (enabled ? 0 : ImGuiSelectableFlags_Disabled), {width, px(19)});
  addItemLandmark("item", text);
  RectF row = inset(itemRect(), px(3));
  drawText(cutLeft(row, px(20)), checked ? icon::check : "", colour::accent, Align::Left, Host::Font::Small);
  drawText(cutRight(row, keysWidth), keys, enabled ? colour::dim : colour::faint, Align::Right, Host::Font::Small);
  drawText(row, text, enabled ? colour::text : colour::faint);
  return pressed;
}

std::optional<RowDrop> reorderByDragging(const char* payload, int id, std::string_view title, RectF row) {
  if (ImGui::IsMouseDown(0) && ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(payload, &id, sizeof id);
    ImGui::Dummy({textWidth(title), ImGui::GetFontSize()});
    drawText(itemRect(), title);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return {};
  std::optional<RowDrop> drop;
  if (const ImGuiPayload* dragged = ImGui::AcceptDragDropPayload(payload, ImGuiDragDropFlags_AcceptPeekOnly)) {
    const bool above = mouse().y < centre(row).y;
    fillRect({row.x, (above ? row.y : row.y + row.h) - px(1), row.w, px(2)}, colour::accent);
    if (dragged->IsDelivery()) drop = RowDrop{*static_cast<const int*>(dragged->Data), above};
  }
  ImGui::EndDragDropTarget();
  return drop;
}

void section(std::string_view title) {
  ImGui::Dummy({freeWidth(), px(26)});
  RectF box = itemRect();
  cutTop(box, px(4));
  fillRect(cutTop(box, 1), colour::control);
  cutTop(box, px(4));
  drawText(box, title, colour::text, Align::Left, Host::Font::Bold);
}

void property(std::string_view name) {
  ImGui::Dummy({px(62), controlHeight()});
  drawText(itemRect(), name, colour::dim);
  ImGui::SameLine();
}

}  // namespace fb
