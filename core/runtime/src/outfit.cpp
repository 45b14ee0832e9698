// An outfit's choices: what each layer wears and each point holds.
#include <flipbook/outfit.hpp>

#include "lookup.hpp"
#include "saved_coding.hpp"

namespace flipbook {
namespace {

static_assert(std::is_trivially_copyable_v<Outfit>);

/// The hash of a choice is never 0, which stands for none.
std::uint32_t hashOfChoice(std::string_view name, std::string_view part = {}) {
  return std::max(hashName(part, ~hashName(name)), 1U);
}

bool hasPoint(const Descriptor& descriptor, std::string_view name) {
  for (const Clip& clip : descriptor.clips) {
    for (const Frame& frame : clip.frames) {
      for (const NamedPoint& point : frame.points) {
        if (point.name == name) return true;
      }
    }
  }
  return false;
}

}  // namespace

Outfit::Outfit(const Descriptor& descriptor) : descriptor_(&descriptor) {
  for (std::size_t i = 0; i < layerCount(); ++i) {
    const Layer& layer = descriptor.layers[i];
    worn_[i] =
        static_cast<std::int16_t>(elementAt(layer.parts, layer.worn, limits::parts) != nullptr ? layer.worn : -1);
  }
  for (const Held& each : descriptor.held) {
    if (holderCount_ == holders_.size()) break;
    const ClipId clip = descriptor.clip(each.clip) != nullptr ? each.clip : ClipId::None;
    if (findHolder(keyOf(each.point)) == holderCount_) holders_[holderCount_++] = {keyOf(each.point), clip, 0};
  }
}

std::size_t Outfit::layerCount() const {
  return descriptor_ != nullptr ? std::min(descriptor_->layers.size(), worn_.size()) : 0;
}

bool Outfit::wear(std::string_view layer, std::string_view part) {
  if (descriptor_ == nullptr) return false;
  const PartId found = part.empty() ? PartId::None : descriptor_->findPart(layer, part);
  return (found != PartId::None || part.empty()) && wear(descriptor_->findLayer(layer), found);
}

bool Outfit::wear(LayerId layer, PartId part) {
  const auto index = static_cast<std::size_t>(layer);
  if (index >= layerCount()) return false;
  const Layer& owner = descriptor_->layers[index];
  const Part* found = elementAt(owner.parts, part, limits::parts);
  if (found == nullptr && part != PartId::None) return false;
  worn_[index] = static_cast<std::int16_t>(part);
  choiceHashes_[index] = hashOfChoice(owner.name, found != nullptr ? found->name : std::string_view());
  return true;
}

std::string_view Outfit::worn(std::string_view layer) const {
  const LayerId id = descriptor_ != nullptr ? descriptor_->findLayer(layer) : LayerId::None;
  const Part* part = id != LayerId::None ? elementAt(elementAt(descriptor_->layers, id)->parts, worn(id)) : nullptr;
  return part != nullptr ? part->name : std::string_view();
}

PartId Outfit::worn(LayerId layer) const {
  const auto index = static_cast<std::size_t>(layer);
  return index < layerCount() ? static_cast<PartId>(worn_[index]) : PartId::None;
}

bool Outfit::hold(std::string_view point, std::string_view clip) {
  const ClipId found = descriptor_ != nullptr && !clip.empty() ? descriptor_->findClip(clip) : ClipId::None;
  return (found != ClipId::None || clip.empty()) && hold(point, found);
}

bool Outfit::hold(std::string_view point, ClipId clip) {
  if (descriptor_ == nullptr || (clip != ClipId::None && descriptor_->clip(clip) == nullptr)) return false;
  return (findHolder(keyOf(point)) < holderCount_ || hasPoint(*descriptor_, point)) && setHolder(keyOf(point), clip);
}

ClipId Outfit::held(std::string_view point) const {
  const std::size_t index = findHolder(keyOf(point));
  return index < holderCount_ ? holders_[index].clip : ClipId::None;
}

/// Returns `holderCount_` if there is none.
std::size_t Outfit::findHolder(std::uint64_t point) const {
  std::size_t index = 0;
  while (index < holderCount_ && holders_[index].point != point) ++index;
  return index;
}

/// Returns false if there is no room. A point that the descriptor does not list gives up its room when it is emptied.
bool Outfit::setHolder(std::uint64_t point, ClipId clip) {
  std::size_t index = findHolder(point);
  const auto isThePoint = [&](const Held& each) { return keyOf(each.point) == point; };
  if (clip == ClipId::None && std::none_of(descriptor_->held.begin(), descriptor_->held.end(), isThePoint)) {
    if (index == holderCount_) return true;
    for (--holderCount_; index < holderCount_; ++index) holders_[index] = holders_[index + 1];
    return true;
  }
  if (index == holders_.size()) return false;
  holderCount_ = std::max(holderCount_, index + 1);
  holders_[index] = {point, clip,
                     hashOfChoice(clip != ClipId::None ? descriptor_->clip(clip)->name : std::string_view())};
  return true;
}

bool Outfit::rebind(const Descriptor& descriptor) {
  const Outfit old = std::exchange(*this, Outfit(descriptor));
  bool foundAll = wearAgain(old);
  for (std::size_t i = 0; i < old.holderCount_; ++i) {
    const Holder& holder = old.holders_[i];
    if (holder.clipHash == 0) continue;
    const auto isTheClip = [&](const Clip& each) { return hashOfChoice(each.name) == holder.clipHash; };
    const ClipId clip = holder.clip == ClipId::None ? ClipId::None : findFirst<ClipId>(descriptor.clips, isTheClip);
    const bool isGone = clip == ClipId::None && holder.clip != ClipId::None;
    if (isGone || !setHolder(holder.point, clip)) foundAll = false;
  }
  return foundAll;
}

/// Returns whether every part that the game had put on was found.
bool Outfit::wearAgain(const Outfit& old) {
  const auto wasChosen = [&](std::uint32_t hash) {
    return std::find(old.choiceHashes_.begin(), old.choiceHashes_.end(), hash) != old.choiceHashes_.end();
  };
  int missing = 0;
  for (std::size_t i = 0; i < old.worn_.size(); ++i) missing += old.choiceHashes_[i] != 0 && old.worn_[i] >= 0 ? 1 : 0;
  for (std::size_t i = 0; i < layerCount(); ++i) {
    const Layer& layer = descriptor_->layers[i];
    const auto part = findFirst<PartId>(
        layer.parts, [&](const Part& each) { return wasChosen(hashOfChoice(layer.name, each.name)); });
    if (part == PartId::None && !wasChosen(hashOfChoice(layer.name))) continue;
    if (wear(static_cast<LayerId>(i), part) && part != PartId::None) --missing;
  }
  return missing <= 0;
}

}  // namespace flipbook
