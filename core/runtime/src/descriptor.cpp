// Looks things up in a descriptor.
#include <flipbook/descriptor.hpp>

#include "lookup.hpp"

namespace flipbook {

ClipId Descriptor::findClip(std::string_view name) const { return findNamed<ClipId>(clips, name); }
SkinId Descriptor::findSkin(std::string_view name) const { return findNamed<SkinId>(skins, name); }
LayerId Descriptor::findLayer(std::string_view name) const { return findNamed<LayerId>(layers, name); }
PartId Layer::findPart(std::string_view part) const { return findNamed<PartId>(parts, part); }
const Clip* Descriptor::clip(ClipId id) const { return elementAt(clips, id); }
StateId Graph::findState(std::string_view name) const { return findNamed<StateId>(states, name); }
ParameterId Graph::findParameter(std::string_view name) const { return findNamed<ParameterId>(parameters, name); }

PartId Descriptor::findPart(std::string_view layer, std::string_view part) const {
  const Layer* found = elementAt(layers, findLayer(layer));
  return found != nullptr ? found->findPart(part) : PartId::None;
}

const Value* Frame::findValue(std::string_view name) const {
  for (const Value& value : values) {
    if (value.name == name) return &value;
  }
  return nullptr;
}

}  // namespace flipbook
