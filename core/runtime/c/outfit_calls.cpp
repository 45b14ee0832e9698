// An outfit's calls.
#include "shared_calls.hpp"

using namespace flipbook;
using namespace flipbook::c;

static_assert(DrawList::capacity == FLIPBOOK_MAX_DRAW_ITEMS);

namespace {

std::int32_t giveDrawList(const DrawList& list, const StringPool& strings, flipbook_draw_item* items,
                          std::int32_t capacity) {
  std::int32_t count = 0;
  for (const DrawItem& item : list) {
    if (items == nullptr || count >= capacity) break;
    items[count++] = {strings.toC(item.layer),
                      item.image,
                      toC(item.rect),
                      toC(item.dest),
                      item.flipX,
                      item.flipY,
                      item.isHeld,
                      item.angle,
                      toC(item.centre)};
  }
  return count;
}

/// Null, with the reason, unless the outfit can dress a player or a pose of that descriptor.
const OutfitObject* lookUpOutfitFor(Handle outfit, const DescriptorObject* descriptor) {
  const auto* found = descriptor != nullptr ? lookUp<OutfitObject>(outfit) : nullptr;
  if (found == nullptr || found->owner == descriptor) return found;
  fail({"the outfit belongs to another descriptor"});
  return nullptr;
}

/// Says why a point cannot hold a clip that exists.
bool failToHold(const OutfitObject& outfit, const char* point) {
  // Emptying a point needs no room, so it fails only for an unknown one.
  Outfit trial = outfit.core;
  if (!trial.hold(outfit.owner->strings.fromC(point), ClipId::Nothing)) return failUnknown("point", point);
  static_assert(limits::held == 16);
  return fail({"at most 16 points can hold a clip"});
}

}  // namespace

flipbook_outfit flipbook_outfit_create(flipbook_descriptor descriptor) { return create<OutfitObject>(descriptor); }
void flipbook_outfit_destroy(flipbook_outfit outfit) { destroy<OutfitObject>(outfit); }
bool flipbook_outfit_is_valid(flipbook_outfit outfit) { return handles.find(outfit, Kind::Outfit) != nullptr; }
flipbook_descriptor flipbook_outfit_descriptor(flipbook_outfit outfit) { return descriptorOf<OutfitObject>(outfit); }

bool flipbook_outfit_wear(flipbook_outfit outfit, const char* layer, const char* part) {
  auto* found = lookUp<OutfitObject>(outfit);
  if (found == nullptr) return false;
  const StringPool& strings = found->owner->strings;
  if (found->core.wear(strings.fromC(layer), strings.fromC(part))) return true;
  const bool hasLayer = found->owner->content.findLayer(strings.fromC(layer)) != LayerId::Nothing;
  return hasLayer ? failUnknown("part", part) : failUnknown("layer", layer);
}

bool flipbook_outfit_wear_id(flipbook_outfit outfit, int32_t layer, int32_t part) {
  return controlById<OutfitObject>(outfit, "layer or part",
                                   [&](Outfit& core) { return core.wear(LayerId{layer}, PartId{part}); });
}

const char* flipbook_outfit_worn(flipbook_outfit outfit, const char* layer) {
  const auto* found = lookUp<OutfitObject>(outfit);
  return found != nullptr ? found->owner->strings.toC(found->core.worn(found->owner->strings.fromC(layer))) : "";
}

int32_t flipbook_outfit_worn_id(flipbook_outfit outfit, int32_t layer) {
  const auto* found = lookUp<OutfitObject>(outfit);
  return found != nullptr ? numberOf(found->core.worn(LayerId{layer})) : FLIPBOOK_NONE;
}

bool flipbook_outfit_hold(flipbook_outfit outfit, const char* point, const char* clip) {
  const auto* found = lookUp<OutfitObject>(outfit);
  if (found == nullptr) return false;
  const std::string_view name = found->owner->strings.fromC(clip);
  if (name.empty()) return flipbook_outfit_hold_id(outfit, point, FLIPBOOK_NONE);
  const ClipId id = found->owner->content.findClip(name);
  return id != ClipId::Nothing ? flipbook_outfit_hold_id(outfit, point, numberOf(id)) : failUnknown("clip", clip);
}

bool flipbook_outfit_hold_id(flipbook_outfit outfit, const char* point, int32_t clip) {
  auto* found = lookUp<OutfitObject>(outfit);
  if (found == nullptr) return false;
  if (clip != FLIPBOOK_NONE && itemAt(found->owner->content.clips, clip) == nullptr) return failUnknownId("clip");
  return found->core.hold(found->owner->strings.fromC(point), ClipId{clip}) || failToHold(*found, point);
}

int32_t flipbook_outfit_held(flipbook_outfit outfit, const char* point) {
  const auto* found = lookUp<OutfitObject>(outfit);
  return found != nullptr ? numberOf(found->core.held(found->owner->strings.fromC(point))) : FLIPBOOK_NONE;
}

int32_t flipbook_outfit_draw_list(flipbook_outfit outfit, flipbook_player player, flipbook_draw_item* items,
                                  int32_t capacity) {
  const auto [shown, owner] = lookUpPlayhead(player);
  const OutfitObject* found = lookUpOutfitFor(outfit, owner);
  return found != nullptr ? giveDrawList(found->core.drawList(*shown), owner->strings, items, capacity) : 0;
}

int32_t flipbook_outfit_draw_list_of(flipbook_outfit outfit, const flipbook_pose* pose, flipbook_flicks time,
                                     int32_t skin, flipbook_draw_item* items, int32_t capacity) {
  const auto [shown, owner] = lookUpPose(pose);
  const OutfitObject* found = lookUpOutfitFor(outfit, owner);
  if (found == nullptr) return 0;
  return giveDrawList(found->core.drawList(shown, Flicks(time), SkinId{skin}), owner->strings, items, capacity);
}

size_t flipbook_outfit_save(flipbook_outfit outfit, void* bytes, size_t capacity) {
  const auto* found = lookUp<OutfitObject>(outfit);
  return found != nullptr ? saveTo(found->core, bytes, capacity) : 0;
}

bool flipbook_outfit_restore(flipbook_outfit outfit, const void* bytes, size_t size, int32_t* problem) {
  return restoreFrom<OutfitObject>(outfit, bytes, size, problem);
}

bool flipbook_outfit_copy(flipbook_outfit outfit, flipbook_outfit from) { return copyFrom<OutfitObject>(outfit, from); }

bool flipbook_outfit_rebind(flipbook_outfit outfit, flipbook_descriptor descriptor) {
  return rebindTo<OutfitObject>(outfit, descriptor, "a part or a held clip");
}
