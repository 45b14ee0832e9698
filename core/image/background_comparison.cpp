#include "image/background_comparison.hpp"

#include <cmath>
#include <map>

#include "base/cancellation.hpp"

namespace fb {
namespace {

/// How some pixels of a row differ from the colours that are expected there.
struct BlockDifference {
  /// Blocks of a fixed size let the compiler work on many pixels at once.
  static constexpr std::size_t block = 32;
  using Bytes = std::array<std::uint8_t, block>;

  Bytes alphas{}, distances{};
  /// How far a pixel stands out. Lossy formats keep brightness sharp and smear hue, so hue counts for less.
  Bytes contrasts{};

  BlockDifference(const std::array<Rgba, block>& pixels, const std::array<Rgba, block>& expected) {
    using Short = std::int16_t;
    const auto size = [](Short value) { return std::max(value, static_cast<Short>(-value)); };
    for (std::size_t i = 0; i < block; ++i) {
      const Short r = pixels[i].r - expected[i].r, g = pixels[i].g - expected[i].g, b = pixels[i].b - expected[i].b;
      const Short redOrGreen = std::max(size(r), size(g)), distance = std::max(redOrGreen, size(b));
      const Short brightness = size(static_cast<Short>((5 * r) + (9 * g) + (2 * b)));
      alphas[i] = pixels[i].a;
      distances[i] = distance;
      contrasts[i] = static_cast<std::uint16_t>((2 * brightness) + (16 * distance)) / 48;
    }
  }
};

class BackgroundComparison {
 public:
  BackgroundComparison(const Bitmap& image, const Background& background, const std::optional<Chequers>& chequers)
      : image_(image), background_(background), chequers_(chequers), verdicts_(image.size()) {}

  PixelVerdicts run() {
    for (int y = 0; y < image_.height(); ++y) compareRow(y);
    return std::move(verdicts_);
  }

 private:
  const std::vector<Rgba>& expectedInRow(int y) {
    constexpr float steps = 16;
    const int shade =
        chequers_ ? static_cast<int>(std::lround(std::clamp(chequers_->rows()[y], -2.f, 2.f) * steps)) : 0;
    const auto [row, isNew] = expectedRows_.try_emplace(shade, image_.width(), background_.colours.front());
    for (int x = 0; isNew && chequers_ && x < image_.width(); ++x)
      row->second[x] = chequers_->colourOf(chequers_->columns()[x] * shade / steps);
    return row->second;
  }

  template <std::size_t Extent>
  void compareBlock(Point start, std::span<const Rgba, Extent> expectedColours) {
    if (std::memcmp(&image_.at(start.x, start.y), expectedColours.data(), expectedColours.size_bytes()) == 0) {
      std::fill_n(&verdicts_.at(start), expectedColours.size(), PixelVerdict::Matching);
      return;
    }
    std::array<Rgba, BlockDifference::block> pixels, expected;
    const std::size_t count = expectedColours.size();
    std::copy_n(&image_.at(start.x, start.y), count, pixels.begin());
    std::copy_n(expectedColours.data(), count, expected.begin());
    BlockDifference least(pixels, expected);
    for (const Rgba other : std::span(background_.colours).subspan(chequers_ ? 2 : 1)) {
      expected.fill(other);
      const BlockDifference next(pixels, expected);
      for (std::size_t i = 0; i < pixels.size(); ++i) {
        least.distances[i] = std::min(least.distances[i], next.distances[i]);
        least.contrasts[i] = std::min(least.contrasts[i], next.contrasts[i]);
      }
    }
    const std::uint8_t tolerance = background_.tolerance, faintAlpha = background_.faintAlpha;
    const std::uint8_t strongestHalo = std::min(255, 16 + (2 * tolerance));
    std::array<PixelVerdict, BlockDifference::block> verdicts{};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
      const std::uint8_t visible = least.alphas[i] > faintAlpha ? 255 : 0;
      least.contrasts[i] &= visible;
      const PixelVerdict ink = least.contrasts[i] <= strongestHalo ? PixelVerdict::Faint : PixelVerdict::Ink;
      verdicts[i] = (least.distances[i] & visible) <= tolerance ? PixelVerdict::Matching : ink;
    }
    std::copy_n(verdicts.begin(), count, &verdicts_.at(start));
    std::copy_n(least.contrasts.begin(), count, &verdicts_.contrastAt(start));
  }

  void compareRow(int y) {
    const std::span expected(expectedInRow(y));
    std::size_t x = 0;
    for (; x + BlockDifference::block <= expected.size(); x += BlockDifference::block) {
      checkpoint(BlockDifference::block);
      compareBlock({static_cast<int>(x), y}, expected.subspan(x).first<BlockDifference::block>());
    }
    if (x < expected.size()) compareBlock({static_cast<int>(x), y}, expected.subspan(x));
  }

  const Bitmap& image_;
  const Background& background_;
  const std::optional<Chequers>& chequers_;
  PixelVerdicts verdicts_;
  std::map<int, std::vector<Rgba>> expectedRows_;  ///< The background's colours along a row, by its shade.
};

}  // namespace

PixelVerdicts compareWithBackground(const Bitmap& image, const Background& background,
                                    const std::optional<Chequers>& chequers) {
  return BackgroundComparison(image, background, chequers).run();
}

}  // namespace fb
