// An animated PNG or WebP. Each of its frames paints a part of one canvas.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "image/bitmap.hpp"

namespace fb {

/// What happens to a frame's area once it has been shown.
enum class Disposal { Keep, Clear, Restore };

struct AnimationFrame {
  Rect area;          ///< It lies within the canvas.
  Flicks duration{};  ///< As the file has it, which may be 0.
  Disposal disposal = Disposal::Keep;
  bool blends = false;                 ///< It is drawn over the canvas, instead of replacing its area.
  std::vector<std::string_view> data;  ///< Its compressed pixels, within the bytes of the file.
};

struct AnimatedImage {
  Size canvas;
  std::uint32_t plays = 0;  ///< It loops for ever if this is 0.
  std::vector<AnimationFrame> frames;
  std::function<Result<Bitmap>(const AnimationFrame&)> decode;  ///< Gives pixels of the size of the frame's area.
  std::vector<std::string> notes;                               ///< What the user should know.
};

/// Calls `show` with the number of each frame and the whole canvas as it then looks.
Result<> composeFrames(const AnimatedImage& image, const std::function<void(std::size_t, const Bitmap&)>& show);

}  // namespace fb
