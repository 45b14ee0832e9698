// A merge as text, or a line copied in a text editor, can give two clips or two frames one id. The first keeps it, so
// whatever names that id now leads to the first, though it may have meant the other.
#pragma once

#include <optional>
#include <string>

#include "model/clip.hpp"

namespace fb {

/// A part that was given another id. The project keeps this until the user has looked at the links.
struct DoubledId {
  ClipId clip = ClipId::None;
  FrameId frame = FrameId::None;  ///< `None` if the part is the clip itself.
  int sharedId = 0;               ///< The id that it had, and that the other part still has.
  bool operator==(const DoubledId&) const = default;
};

struct Project;

/// Gives an id of its own to each clip and frame that has none, or that of an earlier one, and records the latter.
void renumberDoubledIds(Project& project);
/// Says which links may mean either part. None if there is no such link, or one of the parts is gone.
std::optional<std::string> ambiguityOf(const Project& project, const DoubledId& doubled);

}  // namespace fb
