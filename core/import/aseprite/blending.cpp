// Blending, in the whole numbers that Aseprite uses, so that frames match what the artist saw.
#include "import/aseprite/document.hpp"

namespace fb::ase {
namespace {

int quotient(int a, int b) { return ((a * 255) + (b / 2)) / b; }
int screened(int b, int s) { return b + s - scaled(b, s); }
int hardLit(int b, int s) { return s < 128 ? scaled(b, 2 * s) : screened(b, (2 * s) - 255); }

int divided(int b, int s) {
  if (b == 0) return 0;
  return b >= s ? 255 : quotient(b, s);
}

int softLit(int backdrop, int source) {
  const double b = backdrop / 255.0;
  const double s = source / 255.0;
  const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
  return static_cast<int>(
      std::lround(255 * (s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b))));
}

std::uint8_t blendChannel(int b, int s, Blend mode) {
  switch (mode) {
    case Blend::Multiply: return scaled(b, s);
    case Blend::Screen: return screened(b, s);
    case Blend::Overlay: return hardLit(s, b);
    case Blend::Darken: return std::min(b, s);
    case Blend::Lighten: return std::max(b, s);
    case Blend::Dodge: return divided(b, 255 - s);
    case Blend::Burn: return 255 - divided(255 - b, s);
    case Blend::HardLight: return hardLit(b, s);
    case Blend::SoftLight: return softLit(b, s);
    case Blend::Difference: return std::abs(b - s);
    case Blend::Exclusion: return b + s - (2 * scaled(b, s));
    case Blend::Add: return std::min(b + s, 255);
    case Blend::Subtract: return std::max(b - s, 0);
    case Blend::Divide: return divided(b, s);
    default: return s;
  }
}

using Shade = std::array<double, 3>;

Shade shadeOf(Rgba colour) { return {colour.r / 255.0, colour.g / 255.0, colour.b / 255.0}; }
double luminosity(const Shade& c) { return (0.3 * c[0]) + (0.59 * c[1]) + (0.11 * c[2]); }
double saturation(const Shade& c) { return std::ranges::max(c) - std::ranges::min(c); }

Shade withSaturation(Shade c, double wanted) {
  const double least = std::ranges::min(c);
  const double range = saturation(c);
  for (double& channel : c) channel = range > 0 ? (channel - least) * wanted / range : 0;
  return c;
}

Shade withLuminosity(Shade c, double wanted) {
  const double shift = wanted - luminosity(c);
  for (double& channel : c) channel += shift;
  const double middle = luminosity(c);
  const auto [least, most] = std::ranges::minmax(c);
  for (double& channel : c) {
    if (least < 0 && least < middle) channel = middle + (channel - middle) * middle / (middle - least);
    if (most > 1 && most > middle) channel = middle + (channel - middle) * (1 - middle) / (most - middle);
  }
  return c;
}

Shade blendShades(const Shade& b, const Shade& s, Blend mode) {
  switch (mode) {
    case Blend::Hue: return withLuminosity(withSaturation(s, saturation(b)), luminosity(b));
    case Blend::Saturation: return withLuminosity(withSaturation(b, saturation(s)), luminosity(b));
    case Blend::Colour: return withLuminosity(s, luminosity(b));
    default: return withLuminosity(b, luminosity(s));
  }
}

Rgba blendColours(Rgba b, Rgba s, Blend mode) {
  if (mode < Blend::Hue || mode > Blend::Luminosity) {
    return {blendChannel(b.r, s.r, mode), blendChannel(b.g, s.g, mode), blendChannel(b.b, s.b, mode), s.a};
  }
  const Shade c = blendShades(shadeOf(b), shadeOf(s), mode);
  const auto byte = [](double channel) { return static_cast<std::uint8_t>(255 * std::clamp(channel, 0.0, 1.0)); };
  return {byte(c[0]), byte(c[1]), byte(c[2]), s.a};
}

/// `s` has its opacity in its alpha already, and `b` is not transparent.
Rgba laidOver(Rgba b, Rgba s) {
  const int alpha = s.a + b.a - scaled(b.a, s.a);
  const auto channel = [&](int from, int to) { return static_cast<std::uint8_t>(from + ((to - from) * s.a / alpha)); };
  return {channel(b.r, s.r), channel(b.g, s.g), channel(b.b, s.b), static_cast<std::uint8_t>(alpha)};
}

Rgba mixed(Rgba p, Rgba q, int share) {
  const auto channel = [&](int from, int to) { return static_cast<std::uint8_t>(from + scaled(to - from, share)); };
  return {channel(p.r, q.r), channel(p.g, q.g), channel(p.b, q.b), channel(p.a, q.a)};
}

}  // namespace

int scaled(int a, int b) {
  const int product = (a * b) + 128;
  return (product + (product >> 8)) >> 8;
}

Rgba blend(Rgba backdrop, Rgba source, int opacity, Blend mode) {
  source.a = scaled(source.a, opacity);
  if (source.a == 0) return backdrop;
  if (backdrop.a == 0 || (source.a == 255 && mode == Blend::Normal)) return source;
  const Rgba normal = laidOver(backdrop, source);
  if (mode == Blend::Normal) return normal;
  const Rgba special = laidOver(backdrop, blendColours(backdrop, source, mode));
  return mixed(mixed(normal, special, backdrop.a), special, scaled(backdrop.a, source.a));
}

}  // namespace fb::ase
