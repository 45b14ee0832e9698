#include "editor/session/ghost.hpp"

#include "edits/directions.hpp"

namespace fb {

std::optional<flipbook::Player> Ghost::player(const Project& project, const Baked& baked, const Clip& shown,
                                              Flicks time) const {
  const Clip* chosen = project.findClip(clip);
  if (!chosen) return {};
  for (const Clip* direction : directionsOf(project, *chosen)) {
    if (shown.set != ClipId::None && direction->facing == shown.facing) chosen = direction;
  }
  flipbook::Player made(baked.descriptor);
  if (chosen->id == shown.id || !made.play(baked.find(chosen->id))) return {};
  if (inStep) made.seek(time);
  return made;
}

}  // namespace fb
