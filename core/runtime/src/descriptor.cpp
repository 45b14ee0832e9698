// Looks things up in a descriptor.
#include <flipbook/descriptor.hpp>

#include "lookup.hpp"

namespace flipbook {

ClipId Descriptor::findClip(std::string_view name) const { return findNamed<ClipId>(clips, name); }
SkinId Descriptor::findSkin(std::string_view name) const { return findNamed<SkinId>(skins, name); }
const Clip* Descriptor::clip(ClipId id) const { return elementAt(clips, id); }
StateId Graph::findState(std::string_view name) const { return findNamed<StateId>(states, name); }
ParameterId Graph::findParameter(std::string_view name) const { return findNamed<ParameterId>(parameters, name); }

bool Test::holds(double actual) const {
  const std::array outcomes{actual == value, actual != value,  (actual < value),
                            actual <= value, (actual > value), actual >= value};
  return outcomes[static_cast<std::size_t>(op)];
}

}  // namespace flipbook
