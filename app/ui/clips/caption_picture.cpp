#include "ui/clips/caption_picture.hpp"

#include <fmt/format.h>

#include "edits/row_captions.hpp"

namespace fb {
namespace {

struct CaptionPicture {
  BitmapRef pixels;
  Rect rect;
};

std::optional<CaptionPicture> captionOfFrames(const Editor& editor, const std::vector<Frame>& frames) {
  if (frames.empty()) return std::nullopt;
  const auto sheet = findById(editor.project().sheets, frames.front().cell.sheet);
  if (sheet == editor.project().sheets.end() || (*sheet)->setAside.empty()) return std::nullopt;
  static Shared<Sheet> known;
  static RowCaptions captions;
  const BitmapRef pixels = editor.document().pixelsOf((*sheet)->id);
  if (!pixels) return std::nullopt;
  if (!std::exchange(known, *sheet).sharesWith(*sheet)) captions = RowCaptions(**sheet, pixels.get());
  const auto rect = captions.of(frames);
  const Rect ink = rect ? inkBounds(*pixels, *rect) : Rect{};
  return isEmpty(ink) ? std::nullopt : std::optional(CaptionPicture{pixels, ink});
}

/// The sheet's background has been cleared, and dark letters would be lost on the theme.
ImU32 plateBehind(const CaptionPicture& caption) {
  const Rect rect = caption.rect;
  std::int64_t lightness = 0;
  for (int y = rect.y; y < rect.y + rect.h; y += 1 + (rect.h / 16)) {
    for (int x = rect.x; x < rect.x + rect.w; x += 1 + (rect.w / 256)) {
      const Rgba pixel = caption.pixels->at(x, y);
      lightness += std::int64_t{pixel.a} * ((3 * pixel.r) + (6 * pixel.g) + pixel.b - 1200);
    }
  }
  return lightness < 0 ? colour::text : colour::window;
}

/// It grows only by whole steps, which keeps pixel fonts crisp.
PointF captionSize(const CaptionPicture& caption, PointF room) {
  const float fits = std::min((room.x - px(4)) / caption.rect.w, (room.y - px(4)) / caption.rect.h);
  const float scale = fits < 1 ? fits : std::floor(fits);
  return {std::round((caption.rect.w * scale) + px(4)), std::round((caption.rect.h * scale) + px(4))};
}

void drawCaptionPlate(const CaptionPicture& caption, RectF plate) {
  fillRect(plate, plateBehind(caption), px(3));
  drawBitmap(caption.pixels, caption.rect, inset(plate, px(2)));
}

}  // namespace

bool drawCaptionIn(const Ui& ui, const std::vector<Frame>& frames, RectF box) {
  const auto caption = captionOfFrames(ui.editor, frames);
  if (!caption || box.w < px(16)) return false;
  const PointF size = captionSize(*caption, {box.w, box.h});
  const RectF plate{std::floor(box.x), std::floor(centre(box).y - (size.y / 2)), size.x, size.y};
  drawCaptionPlate(*caption, plate);
  addLandmark("caption", fmt::format("{},{}", caption->rect.x, caption->rect.y), plate);
  return true;
}

void drawCaptionBeside(const Ui& ui, const std::vector<Frame>& frames, RectF field) {
  const auto caption = captionOfFrames(ui.editor, frames);
  if (!caption) return;
  const PointF size = captionSize(*caption, point(px(420, 34)));
  const RectF plate{std::floor(field.x + field.w + px(16)), std::floor(centre(field).y - (size.y / 2)), size.x, size.y};
  const RectF window = inset(plate, -px(4));
  ImGui::SetNextWindowPos(vec(topLeft(window)));
  ImGui::SetNextWindowSize({window.w, window.h});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
  ImGui::Begin("caption", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar(2);
  fillRect(inset(plate, -px(2)), colour::accent, px(5));
  drawCaptionPlate(*caption, plate);
  addLandmark("caption", fmt::format("{},{}", caption->rect.x, caption->rect.y), plate);
  ImGui::End();
}

}  // namespace fb
