#include "ui/widgets/drawing.hpp"

#include <numbers>

#include "editor/geometry/ink_cache.hpp"
#include "editor/session/playback.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/landmarks.hpp"

namespace fb {
namespace {

ImVec2 wholePixel(PointF at) { return vec(toFloat(rounded(at))); }

/// Maps a stretch of the source onto the target, along one axis.
std::pair<float, float> mapSpan(int start, int length, int sourceStart, int sourceLength, float targetStart,
                                float targetLength, bool flip) {
  const auto map = [&](int at) {
    const float fraction = static_cast<float>(at - sourceStart) / sourceLength;
    return targetStart + (targetLength * (flip ? 1 - fraction : fraction));
  };
  return {map(start), map(start + length)};
}

/// Tiles that are out of sight are left out, unless they are still to be turned.
void drawTiles(const BitmapRef& bitmap, Rect source, RectF target, bool flipX, bool flipY, ImU32 tint, bool willTurn) {
  if (!bitmap) return;
  constexpr int side = Host::tileSize;
  const Rect inside = intersection(source, bitmap->bounds());
  for (int row = inside.y / side; row * side < inside.y + inside.h; ++row) {
    for (int column = inside.x / side; column * side < inside.x + inside.w; ++column) {
      const Rect tile = intersection(Rect{column * side, row * side, side, side}, bitmap->bounds());
      const Rect part = intersection(tile, inside);
      const auto [left, right] = mapSpan(part.x, part.w, source.x, source.w, target.x, target.w, flipX);
      const auto [top, bottom] = mapSpan(part.y, part.h, source.y, source.h, target.y, target.h, flipY);
      const RectF shown = between({left, top}, {right, bottom});
      if (!willTurn && !ImGui::IsRectVisible(vec(topLeft(shown)), vec(bottomRight(shown)))) continue;
      const auto [u0, u1] = mapSpan(part.x, part.w, tile.x, tile.w, 0, 1, false);
      const auto [v0, v1] = mapSpan(part.y, part.h, tile.y, tile.h, 0, 1, false);
      ImGui::GetWindowDrawList()->AddImage(imgui::textureId(host().texture(bitmap, {column, row})),
                                           wholePixel({left, top}), wholePixel({right, bottom}), {u0, v0}, {u1, v1},
                                           tint);
    }
  }
}

/// Turns what has been drawn since the window had `first` vertices, clockwise.
void turnVerticesFrom(int first, PointF about, float degrees) {
  const float radians = degrees * std::numbers::pi_v<float> / 180;
  const float sine = std::sin(radians), cosine = std::cos(radians);
  ImVector<ImDrawVert>& vertices = ImGui::GetWindowDrawList()->VtxBuffer;
  for (int i = first; i < vertices.Size; ++i) {
    const PointF arm = point(vertices[i].pos) - about;
    vertices[i].pos = vec(about + PointF{(arm.x * cosine) - (arm.y * sine), (arm.x * sine) + (arm.y * cosine)});
  }
}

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

void drawChequers(RectF rect) {
  constexpr int side = 512;
  constexpr int square = 8;
  static const BitmapRef chequers = [] {
    Bitmap bitmap({side, side});
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        bitmap.at(x, y) = ((x / square) + (y / square)) % 2 == 0 ? Rgba{38, 40, 47, 255} : Rgba{45, 48, 56, 255};
      }
    }
    return std::make_shared<const Bitmap>(std::move(bitmap));
  }();
  const ImDrawList* list = ImGui::GetWindowDrawList();
  const RectF shown = intersection(rect, between(point(list->GetClipRectMin()), point(list->GetClipRectMax())));
  const ClipScope clip(shown);
  const float step = px(1) * side;
  for (int row = 0; row * step < shown.h; ++row) {
    for (int column = 0; column * step < shown.w; ++column) {
      const PointF corner = toFloat(floored({shown.x + (column * step), shown.y + (row * step)}));
      drawBitmap(chequers, chequers->bounds(), {corner.x, corner.y, step, step});
    }
  }
}

void drawBitmap(const BitmapRef& bitmap, Rect source, RectF target, bool flipX, bool flipY, ImU32 tint) {
  drawTiles(bitmap, source, target, flipX, flipY, tint, false);
}

void drawBitmapFitted(const BitmapRef& bitmap, Rect source, RectF box, bool flipX, bool flipY) {
  drawBitmap(bitmap, source, Camera::fitting(toFloat(source), box).toView(toFloat(source)), flipX, flipY);
}

BitmapRef PosePainter::bitmapOf(const flipbook::DrawItem& item) const {
  if (isEmpty(item.rect)) return nullptr;
  const SheetId sheet = baked.sheets[item.image];
  if (const PartId part = baked.parts[item.image]; part != PartId::None) return wornPixelsOf(parts, part, sheet);
  const auto found = pixels.find(sheet);
  return found == pixels.end() ? nullptr : found->second;
}

flipbook::DrawList PosePainter::drawList(const flipbook::Pose& pose, Flicks time) const {
  return flipbook::Outfit(baked.descriptor).drawList(pose, time);
}

void PosePainter::draw(const flipbook::Pose& pose, const Camera& camera, ImU32 tint, Flicks time) const {
  for (const flipbook::DrawItem& item : drawList(pose, time)) {
    const int first = ImGui::GetWindowDrawList()->VtxBuffer.Size;
    drawTiles(bitmapOf(item), item.rect, camera.toView(item.dest), item.flipX, item.flipY, tint, item.angle != 0);
    if (item.angle != 0) turnVerticesFrom(first, camera.toView(item.centre), item.angle);
  }
}

RectF PosePainter::inkBoundsOf(flipbook::ClipId clip, std::size_t maxFrames) const {
  const std::size_t count = std::min(maxFrames, baked.descriptor.clips[static_cast<std::size_t>(clip)].frames.size());
  RectF bounds;
  for (std::size_t frame = 0; frame < count; ++frame) {
    for (const flipbook::DrawItem& item : drawList(flipbook::poseOf(baked.descriptor, clip, static_cast<int>(frame)))) {
      const Rect ink = item.isHeld ? Rect{} : cachedInkBounds(bitmapOf(item), item.rect);
      if (isEmpty(ink)) continue;
      const auto [left, right] = mapSpan(ink.x, ink.w, item.rect.x, item.rect.w, item.dest.x, item.dest.w, item.flipX);
      const auto [top, bottom] = mapSpan(ink.y, ink.h, item.rect.y, item.rect.h, item.dest.y, item.dest.h, item.flipY);
      bounds = united(bounds, between({left, top}, {right, bottom}));
    }
  }
  return bounds;
}

void PosePainter::drawThumbnail(flipbook::ClipId clip, Flicks clock, RectF box) const {
  if (clip == flipbook::ClipId::None) return;
  const ClipScope within(box);
  const RectF ink = box.h < px(16) ? inkBoundsOf(clip, 1) : inkBoundsOf(clip);  // There can be hundreds of tiny ones.
  Camera camera = Camera::fitting(ink, box);
  // Art that nearly fits is better cropped than halved. The top stays in view, as a head says most.
  if (const Camera closer = Camera::fitting(ink, inset(box, -box.h / 6));
      camera.zoom < 1 && closer.zoom > camera.zoom) {
    camera = closer;
    camera.origin.y += std::max(0.0F, std::round(box.y - camera.toView(ink).y));
  }
  draw(poseAtClock(baked.descriptor, clip, clock), camera, IM_COL32_WHITE, clock);
}

}  // namespace fb
