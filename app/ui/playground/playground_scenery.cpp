// The backdrops of the scenes: blocky, and dim enough to leave the eye on the character.
#include "ui/playground/playground_parts.hpp"

namespace fb {
namespace {

/// Hashes two numbers to a value from 0 up to 1, so that scenery looks random but is the same in every frame.
float scatter(int a, int b = 0) {
  std::uint32_t mixed = (static_cast<std::uint32_t>(a) * 0x9E3779B1U) ^ (static_cast<std::uint32_t>(b) * 0x85EBCA77U);
  mixed = (mixed ^ (mixed >> 15)) * 0x2C1B3C6DU;
  return static_cast<float>((mixed ^ (mixed >> 13)) % 1024) / 1024;
}

/// Paints in the scene's pixels.
struct Brush {
  Camera camera;
  RectF view;

  RectF seen() const { return between(camera.toPicture(topLeft(view)), camera.toPicture(bottomRight(view))); }
  void fill(RectF rect, ImU32 ink) const {
    if (const RectF shown = intersection(camera.toView(rect), view); !isEmpty(shown)) fillRect(shown, ink);
  }
  /// Calls `paint(column, row, corner)` for each square of a grid that shows within `area`.
  template <class Paint>
  void tiles(RectF area, float side, Paint paint) const {
    const RectF part = intersection(area, seen());
    for (int row = static_cast<int>(std::floor(part.y / side)); row * side < part.y + part.h; ++row) {
      for (int column = static_cast<int>(std::floor(part.x / side)); column * side < part.x + part.w; ++column) {
        paint(column, row, PointF{column * side, row * side});
      }
    }
  }
  /// Returns a brush for a parallax layer, which scrolls at `pace` times the camera's speed.
  Brush distant(float pace) const {
    return {{camera.zoom, {std::round(view.x + ((camera.origin.x - view.x) * pace)), camera.origin.y}}, view};
  }
};

void paintHills(const Brush& brush, float height, float wave, ImU32 ink) {
  const RectF seen = brush.seen();
  for (int column = static_cast<int>(std::floor(seen.x / 8)); column * 8.0F < seen.x + seen.w; ++column) {
    const float x = column * 8.0F;
    const float rise = height * (1 + (0.3F * std::sin(x / wave)) + (0.16F * std::sin((x * 2.7F / wave) + 1)));
    const float blocks = std::round(rise / 4) * 4;
    brush.fill({x, platformerGround - blocks, 8, blocks}, ink);
  }
}

void paintTurf(const Brush& brush, RectF block) {
  brush.fill(block, rgb(0x2b2a33));
  brush.fill({block.x, block.y, block.w, 6}, rgb(0x3d5c50));
  brush.fill({block.x, block.y, block.w, 2}, rgb(0x557a64));
  brush.tiles(block, 16, [&](int column, int row, PointF corner) {
    const float x = corner.x + (2 * std::floor(scatter(column, row) * 6));
    if (corner.y > block.y) {
      brush.fill({x, corner.y + (2 * std::floor(scatter(row, column) * 6)), 4, 2}, rgb(0x383642));
      return;
    }
    brush.fill({x, block.y + 6, 4, 2}, rgb(0x3d5c50));
    if (scatter(column, 7) > 0.7F) brush.fill({x, block.y - 4, 2, 4}, rgb(0x557a64));
  });
}

void paintPlatformer(const Brush& whole) {
  const RectF field = platformerRules.field;
  const RectF sky = whole.camera.toView(field);
  const Brush brush{whole.camera, intersection(whole.view, {sky.x, whole.view.y, sky.w, whole.view.h})};
  const ImU32 high = rgb(0x1b2030);
  const ImU32 low = rgb(0x354058);
  fillRect(brush.view, high);
  ImGui::GetWindowDrawList()->AddRectFilledMultiColor(vec(topLeft(sky)), vec(bottomRight(sky)), high, high, low, low);
  const Brush far = brush.distant(0.1F);
  far.tiles({0, -960, 4096, 960 + platformerGround - 160}, 64, [&](int column, int row, PointF corner) {
    const PointF at = corner + PointF{scatter(column, row), scatter(row, column + 9)} * 60;
    far.fill({std::floor(at.x), std::floor(at.y), 2, 2}, rgb(0xc9d2ee, 25 + static_cast<unsigned>(at.x) % 70));
  });
  paintHills(brush.distant(0.25F), 120, 70, rgb(0x2b3449));
  paintHills(brush.distant(0.5F), 56, 46, rgb(0x252d3d));
  paintTurf(brush, {0, platformerGround, field.w, 1024});
  for (const RectF& ledge : platformerLedges()) paintTurf(brush, ledge);
}

void paintFence(const Brush& brush, RectF field) {
  const ImU32 rail = rgb(0x4a4238);
  const ImU32 post = rgb(0x5f5445);
  for (const float y : {8.0F, field.h - 12}) {
    brush.fill({4, y + 2, field.w - 8, 2}, rail);
    brush.fill({4, y + 6, field.w - 8, 2}, rail);
    for (int x = 2; x < field.w; x += 24) brush.fill({static_cast<float>(x), y, 3, 11}, post);
  }
  for (const float x : {2.0F, field.w - 5}) {
    brush.fill({x + 1, 10, 1, field.h - 20}, rail);
    for (int y = 8; y < field.h - 11; y += 17) brush.fill({x, static_cast<float>(y), 3, 9}, post);
  }
}

void paintMeadow(const Brush& brush) {
  const RectF field = topDownRules.field;
  brush.fill(field, rgb(0x2c3d35));
  brush.tiles(field, 24, [&](int column, int row, PointF corner) {
    if ((column + row) % 2 == 0) brush.fill({corner.x, corner.y, 24, 24}, rgb(0x2e4037));
    const PointF at = corner + toFloat(floored(PointF{scatter(column, row), scatter(row, column + 5)} * 18));
    const float luck = scatter(column + 31, row + 17);
    if (luck < 0.5F) {
      brush.fill({at.x, at.y + 1, 1, 2}, rgb(0x41594a));
      brush.fill({at.x + 2, at.y, 1, 3}, rgb(0x41594a));
      brush.fill({at.x + 4, at.y + 1, 1, 2}, rgb(0x41594a));
    } else if (luck > 0.88F) {
      const ImU32 petal = luck > 0.94F ? rgb(0x7d7f93) : rgb(0x85667a);
      brush.fill({at.x, at.y + 1, 3, 1}, petal);
      brush.fill({at.x + 1, at.y, 1, 3}, petal);
      brush.fill({at.x + 1, at.y + 1, 1, 1}, rgb(0xa08f58));
    }
  });
  paintFence(brush, field);
}

void paintCourt(const Brush& brush) {
  const RectF field = bouncingRules.field;
  const ImU32 chalk = rgb(0x363d52);
  brush.fill(field, rgb(0x232735));
  brush.tiles(field, 50, [&](int column, int row, PointF corner) {
    if ((column + row) % 2 == 0) brush.fill({corner.x, corner.y, 50, 50}, rgb(0x262b3a));
  });
  const float line = std::max(1.0F, 2 * brush.camera.zoom);
  brush.fill({(field.w / 2) - 1, 0, line / brush.camera.zoom, field.h}, chalk);
  ImGui::GetWindowDrawList()->AddCircle(vec(brush.camera.toView(centre(field))), 90 * brush.camera.zoom, chalk, 0,
                                        line);
  strokeRect(brush.camera.toView(field), rgb(0x566084), line * 1.5F);
}

}  // namespace

void drawScenery(SceneKind kind, const Camera& camera, RectF view) {
  constexpr std::array painters{paintPlatformer, paintMeadow, paintCourt};
  fillRect(view, colour::canvas);
  painters[static_cast<std::size_t>(kind)]({camera, view});
}

}  // namespace fb
