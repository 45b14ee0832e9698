#include "ui/widgets/drawing.hpp"

#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/landmarks.hpp"

namespace fb {
namespace {

ImVec2 wholePixel(PointF at) { return vec(toFloat(rounded(at))); }

}  // namespace

RectF cutTop(RectF& rect, float height) {
  rect = {rect.x, rect.y + height, rect.w, rect.h - height};
  return {rect.x, rect.y - height, rect.w, height};
}

RectF cutBottom(RectF& rect, float height) {
  rect.h -= height;
  return {rect.x, rect.y + rect.h, rect.w, height};
}

RectF cutLeft(RectF& rect, float width) {
  rect = {rect.x + width, rect.y, rect.w - width, rect.h};
  return {rect.x - width, rect.y, width, rect.h};
}

RectF cutRight(RectF& rect, float width) {
  rect.w -= width;
  return {rect.x + rect.w, rect.y, width, rect.h};
}

void fillRect(RectF rect, ImU32 colour, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(wholePixel(topLeft(rect)), wholePixel(bottomRight(rect)), colour, rounding);
}

void strokeRect(RectF rect, ImU32 colour, float thickness, float rounding) {
  const float in = (thickness - 1) / 2;
  const ImVec2 from = wholePixel(topLeft(rect));
  const ImVec2 to = wholePixel(bottomRight(rect));
  imgui::addOutline({from.x + in, from.y + in}, {to.x - in, to.y - in}, colour, rounding, thickness);
}

float textWidth(std::string_view text, Host::Font font) {
  ImFont* face = host().font(font);
  return face->CalcTextSizeA(imgui::sizeOf(face), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void drawText(RectF box, std::string_view text, ImU32 colour, Align align, Host::Font font, float scale) {
  if (text.empty()) return;
  host().needGlyphs(text);
  ImFont* face = host().font(font);
  const float size = imgui::sizeOf(face) * scale;
  std::string line(text);
  std::ranges::replace(line, '\n', ' ');
  float width = textWidth(line, font) * scale;
  if (width > box.w + 1) {
    addLandmark("cut", line, box);
    const char* end = nullptr;
    const float room = std::max(1.0F, box.w - (textWidth("…", font) * scale));
    face->CalcTextSizeA(size, room, 0, line.data(), line.data() + line.size(), &end);
    line.resize(end - line.data());
    line += "…";
    width = textWidth(line, font) * scale;
  }
  const float slack = align == Align::Left ? 0 : (box.w - width) / (align == Align::Centre ? 2 : 1);
  const ImVec2 at = wholePixel({box.x + slack, box.y + ((box.h - size) / 2)});
  ImGui::GetWindowDrawList()->AddText(face, size, at, ImGui::GetColorU32(colour), line.data(),
                                      line.data() + line.size());
}

std::vector<std::string_view> wrapText(std::string_view text, float width, Host::Font font) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    while (textWidth(line, font) > width && line.contains(' ')) line = line.substr(0, line.rfind(' '));
    lines.push_back(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

float badgeWidth(std::string_view text) { return std::max(px(15), textWidth(text, Host::Font::Small) + px(7)); }

RectF drawBadge(PointF corner, std::string_view text, ImU32 plate, ImU32 ink) {
  const RectF box{corner.x, corner.y, badgeWidth(text), px(15)};
  fillRect(box, plate, px(4));
  drawText(box, text, ink, Align::Centre, Host::Font::Small);
  return box;
}

void drawSwatch(RectF rect, Rgba shade) {
  fillRect(rect, IM_COL32(shade.r, shade.g, shade.b, 255), px(4));
  strokeRect(rect, colour::dim, 1, px(4));
}

void showDragCursor(Point edge) {
  if (edge.x != 0 && edge.y != 0)
    ImGui::SetMouseCursor(edge.x == edge.y ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW);
  else if (edge.x != 0)
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  else
    ImGui::SetMouseCursor(edge.y != 0 ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_Hand);
}

}  // namespace fb
