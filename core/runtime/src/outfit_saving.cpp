// Saves and restores an outfit. Games keep these bytes: a change of their layout needs a new version.
#include <flipbook/outfit.hpp>

#include "lookup.hpp"
#include "saved_coding.hpp"

namespace flipbook {

/// The header, the two counts and the checksum come to 10 bytes.
static_assert(10 + limits::layers * 16 + limits::held * 17 <= SavedBytes::capacity);

SavedBytes Outfit::save() const {
  SavedBytes saved;
  SavedWriter out(saved, SavedKind::Outfit);
  const auto isChosen = [](std::uint32_t hash) { return hash != 0; };
  out.number(1, std::count_if(choiceHashes_.begin(), choiceHashes_.begin() + static_cast<int>(layerCount()), isChosen));
  for (std::size_t i = 0; i < layerCount(); ++i) {
    if (!isChosen(choiceHashes_[i])) continue;
    const Part* part = elementAt(descriptor_->layers[i].parts, worn_[i]);
    out.key(descriptor_->layers[i].name);
    out.key(part != nullptr ? part->name : std::string_view());
  }
  out.number(1, std::count_if(holders_.begin(), holders_.begin() + static_cast<int>(holderCount_),
                              [&](const Holder& each) { return isChosen(each.clipHash); }));
  for (std::size_t i = 0; i < holderCount_; ++i) {
    if (!isChosen(holders_[i].clipHash)) continue;
    const Clip* clip = descriptor_->clip(holders_[i].clip);
    out.number(8, holders_[i].point);
    out.number(1, clip != nullptr);
    if (clip != nullptr) out.key(clip->name);
  }
  out.finish();
  return saved;
}

RestoreResult Outfit::restore(const void* bytes, std::size_t size) {
  if (descriptor_ == nullptr) return {RestoreResult::Problem::NoDescriptor};
  SavedReader in(bytes, size, SavedKind::Outfit);
  Outfit restored(*descriptor_);
  restored.readParts(in);
  restored.readHolders(in);
  const RestoreResult result = in.finish();
  if (result) *this = restored;
  return result;
}

void Outfit::readParts(SavedReader& in) {
  for (std::int64_t left = in.upTo(limits::layers, 1); left > 0; --left) {
    const auto id = findByKey<LayerId>(descriptor_->layers, in.key());
    const std::uint64_t partKey = in.key();
    const Layer* layer = elementAt(descriptor_->layers, id);
    if (partKey == keyOf({})) {
      wear(id, PartId::None);  // A layer that is gone wears nothing either.
      continue;
    }
    const PartId part = layer != nullptr ? findByKey<PartId>(layer->parts, partKey) : PartId::None;
    if (part == PartId::None || !wear(id, part)) in.refuse(RestoreResult::Problem::MissingPart);
  }
}

void Outfit::readHolders(SavedReader& in) {
  for (std::int64_t left = in.upTo(limits::held, 1); left > 0; --left) {
    const std::uint64_t point = in.key();
    const bool hasClip = in.upTo(1, 1) != 0;
    const ClipId clip = hasClip ? findByKey<ClipId>(descriptor_->clips, in.key()) : ClipId::None;
    if (hasClip && clip == ClipId::None) in.refuse(RestoreResult::Problem::MissingClip);
    if (!setHolder(point, clip)) in.refuse(RestoreResult::Problem::NoRoom);
  }
}

}  // namespace flipbook
