// Guesses a part's layer and name from where its file is, and what it is called.
#pragma once

#include "model/layer.hpp"

namespace fb {

struct PartNames {
  std::string layer, part;
  bool namesALayer = false;  ///< The path has the name of one of the stack's layers, or a common one such as `hat`.
  bool goesBehind = false;   ///< It is named like `hair_back` or `shadow`.
};

/// `hat_cap.png` is `cap` on `hat`, and `hair/long/male.png` is `long` on `hair`. Words that the file shares with
/// `sheet`, the image that it is laid out like, are passed over. Both names are UTF-8, and not empty.
PartNames guessPartNames(const Path& file, const Path& sheet, const LayerStack& stack);

/// The name of the layer that the editor gives the sheets' own drawings.
constexpr std::string_view bodyLayerName = "body";
/// Whether the file is named as a character's body is, such as `body.png`, `base_dark.png` or `body/male.png`.
bool isNamedAsBody(const Path& file);
/// Returns the part's name for a body: `dark` for `body_dark.png`.
std::string bodyPartName(const Path& file);

/// Returns how far in front a layer of that name usually is. Unknown names come last.
int usualDepthOfLayer(std::string_view name);

}  // namespace fb
