// Shapes, text and pictures, drawn into the current window in its pixels.
#pragma once

#include <flipbook/flipbook.hpp>

#include "bake/bake.hpp"
#include "editor/files/worn_pixels.hpp"
#include "editor/geometry/camera.hpp"
#include "model/sheet_pixels.hpp"
#include "ui/widgets/theme.hpp"

namespace fb {

inline ImVec2 vec(PointF point) { return {point.x, point.y}; }
inline PointF point(ImVec2 vector) { return {vector.x, vector.y}; }
inline PointF topLeft(RectF rect) { return {rect.x, rect.y}; }
inline PointF bottomRight(RectF rect) { return {rect.x + rect.w, rect.y + rect.h}; }
inline PointF centre(RectF rect) { return {rect.x + (rect.w / 2), rect.y + (rect.h / 2)}; }
inline RectF inset(RectF rect, float by) { return {rect.x + by, rect.y + by, rect.w - (2 * by), rect.h - (2 * by)}; }
inline RectF around(PointF middle, float reach) { return inset({middle.x, middle.y, 0, 0}, -reach); }
inline RectF between(PointF a, PointF b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

/// These take a strip off one side of `rect`, and return it.
RectF cutTop(RectF& rect, float height);
RectF cutBottom(RectF& rect, float height);
RectF cutLeft(RectF& rect, float width);
RectF cutRight(RectF& rect, float width);

void fillRect(RectF rect, ImU32 colour, float rounding = 0);
void strokeRect(RectF rect, ImU32 colour, float thickness = 1, float rounding = 0);

enum class Align : std::uint8_t { Left, Centre, Right };
float textWidth(std::string_view text, Host::Font font = Host::Font::Body);
/// Draws one line, centred vertically and cut short with an ellipsis if it is too long. The text is not parsed.
void drawText(RectF box, std::string_view text, ImU32 colour = colour::text, Align align = Align::Left,
              Host::Font font = Host::Font::Body, float scale = 1);
/// Breaks the text at its line breaks, and between words where a line would be wider than `width`.
std::vector<std::string_view> wrapText(std::string_view text, float width, Host::Font font);
float badgeWidth(std::string_view text);
/// Draws a small label on a rounded background, with its top left at `corner`.
RectF drawBadge(PointF corner, std::string_view text, ImU32 plate, ImU32 ink);

void drawSwatch(RectF rect, Rgba shade);
/// Sets the cursor for a drag of `edge`, which is as in `RectDrag`.
void showDragCursor(Point edge);

void drawChequers(RectF rect);
void drawBitmap(const BitmapRef& bitmap, Rect source, RectF target, bool flipX = false, bool flipY = false,
                ImU32 tint = IM_COL32_WHITE);
/// Draws the bitmap centred in `box`, as large as fits.
void drawBitmapFitted(const BitmapRef& bitmap, Rect source, RectF box, bool flipX = false, bool flipY = false);

/// Draws what the runtime gives, as a game would.
struct PosePainter {
  const Baked& baked;
  const SheetPixels& pixels;
  const WornPixels& parts;

  /// Draws the worn outfit, and the held clips as they are `time` after their start. The camera's origin is the
  /// object's position.
  void draw(const flipbook::Pose& pose, const Camera& camera, ImU32 tint = IM_COL32_WHITE, Flicks time = {}) const;
  flipbook::DrawList drawList(const flipbook::Pose& pose, Flicks time = {}) const;
  /// Draws the clip at `clock`, fitted into `box` by the ink of its first frames.
  void drawThumbnail(flipbook::ClipId clip, Flicks clock, RectF box) const;
  /// Returns the bounding box of the outfit's ink in the clip's first frames, relative to the object's position.
  RectF inkBoundsOf(flipbook::ClipId clip, std::size_t maxFrames = 16) const;
  BitmapRef bitmapOf(const flipbook::DrawItem& item) const;
};

/// Keeps drawing within a rectangle for as long as it lives.
class ClipScope {
 public:
  explicit ClipScope(RectF rect) { ImGui::PushClipRect(vec(topLeft(rect)), vec(bottomRight(rect)), true); }
  ~ClipScope() { ImGui::PopClipRect(); }
  ClipScope(const ClipScope&) = delete;
  ClipScope& operator=(const ClipScope&) = delete;
};

}  // namespace fb
