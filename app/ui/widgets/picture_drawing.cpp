// The part of drawing.hpp that draws bitmaps and poses.
#include <numbers>

#include "editor/geometry/ink_cache.hpp"
#include "editor/session/playback.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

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
                                           vec(toFloat(rounded(PointF{left, top}))),
                                           vec(toFloat(rounded(PointF{right, bottom}))), {u0, v0}, {u1, v1}, tint);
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

/// Art that nearly fits is better cropped than halved. Its top stays in view, as a head says most.
Camera thumbnailCamera(RectF ink, RectF box) {
  const Camera whole = Camera::fitting(ink, box);
  Camera closer = Camera::fitting(ink, inset(box, -std::min(box.w, box.h) / 6));
  if (whole.zoom >= 1 || closer.zoom == whole.zoom) return whole;
  closer.origin.y += std::max(0.0F, std::round(box.y - closer.toView(ink).y));
  return closer;
}

}  // namespace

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
  const ClipScope within(box);
  drawBitmap(bitmap, source, thumbnailCamera(toFloat(source), box).toView(toFloat(source)), flipX, flipY);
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
  draw(poseAtClock(baked.descriptor, clip, clock), thumbnailCamera(ink, box), IM_COL32_WHITE, clock);
}

}  // namespace fb
