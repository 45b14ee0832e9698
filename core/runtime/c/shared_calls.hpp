// The calls that players, machines and outfits have in common. `Object` is one of the three.
#pragma once

#include <cstring>

#include "objects.hpp"

namespace flipbook::c {

/// Gives what `work` returns for the handle's object, or `otherwise` if the handle is stale.
template <class Object, class Result, class Work>
Result with(Handle handle, Result otherwise, Work work) {
  auto* object = lookUp<Object>(handle);
  return object != nullptr ? work(*object) : otherwise;
}

/// Runs a control of the runtime's class that cannot fail.
template <class Object, class Control>
bool control(Handle handle, Control run) {
  auto* object = lookUp<Object>(handle);
  if (object != nullptr) run(object->core);
  return object != nullptr;
}

/// Runs a control that takes the name of a `kind` of thing, and returns false if there is none.
template <class Object, class Control>
bool controlByName(Handle handle, std::string_view kind, const char* name, Control run) {
  return with<Object>(handle, false, [&](Object& object) {
    return run(object.core, object.owner->strings.fromC(name)) || failUnknown(kind, name);
  });
}

template <class Object, class Control>
bool controlById(Handle handle, std::string_view kind, Control run) {
  return with<Object>(handle, false, [&](Object& object) { return run(object.core) || failUnknownId(kind); });
}

template <class Object>
Handle create(Handle descriptor) {
  auto* owner = lookUp<DescriptorObject>(descriptor);
  if (owner == nullptr) return 0;
  return guarded<Handle>(0, [&] { return addUser(std::make_unique<Object>(owner->content), Object::kind, *owner); });
}

/// Like `free`, it takes 0 without complaint.
template <class Object>
void destroy(Handle handle) {
  if (auto* object = handle != 0 ? lookUp<Object>(handle) : nullptr) destroyUser(*object);
}

template <class Object>
Handle descriptorOf(Handle handle) {
  return with<Object>(handle, Handle{0}, [](const Object& object) { return object.owner->handle; });
}

template <class Object>
bool takeStep(Handle handle, Flicks step) {
  auto* object = lookUp<Object>(handle);
  if (object == nullptr) return false;
  object->events.clear();
  const auto keep = [object](const Event& event) { object->events.add(event, object->owner->strings); };
  object->core.advance(step, object->keepsEvents ? Handler(keep) : Handler());
  return object->events.isComplete() || fail({"out of memory: the step's last events are missing"});
}

template <class Object>
std::int32_t eventCount(Handle handle) {
  return with<Object>(handle, 0, [](const Object& object) { return object.events.size(); });
}

template <class Object>
bool giveEvent(Handle handle, std::int32_t index, flipbook_event* out) {
  const auto* object = lookUp<Object>(handle);
  const flipbook_event* event = object != nullptr ? object->events.at(index) : nullptr;
  return event != nullptr ? give(out, *event) : giveNothing(out);
}

template <class Object>
bool enableEvents(Handle handle, bool enabled) {
  auto* object = lookUp<Object>(handle);
  if (object != nullptr) object->keepsEvents = enabled;
  return object != nullptr;
}

inline flipbook_pose toC(const Pose& pose, std::int32_t clip, int frame, const DescriptorObject& owner) {
  return {pose.image, toC(pose.rect), toC(pose.dest), pose.flipX,  pose.flipY,
          clip,       frame,          owner.revision, owner.handle};
}

inline bool givePose(Playhead playhead, flipbook_pose* out) {
  const Player* player = playhead.player;
  if (player == nullptr) return giveNothing(out);
  return give(out, toC(player->pose(), numberOf(player->clip()), player->frame(), *playhead.owner));
}

/// A pose from the game, as the runtime's again. `pose.frame` is null unless its descriptor is unchanged.
struct FoundPose {
  Pose pose;
  const DescriptorObject* owner = nullptr;
};
FoundPose lookUpPose(const flipbook_pose* pose);

template <class Core>
std::size_t saveTo(const Core& core, void* bytes, std::size_t capacity) {
  const auto saved = core.save();
  static_assert(decltype(saved)::capacity <= FLIPBOOK_MAX_SAVED_BYTES);
  if (bytes != nullptr && saved.size() <= capacity) std::memcpy(bytes, saved.data(), saved.size());
  return saved.size();
}

template <class Object>
bool restoreFrom(Handle handle, const void* bytes, std::size_t size, std::int32_t* problem) {
  static_assert(numberOf(RestoreResult::Problem::NoRoom) == FLIPBOOK_PROBLEM_NO_ROOM);
  give<std::int32_t>(problem, FLIPBOOK_PROBLEM_STALE_HANDLE);
  return with<Object>(handle, false, [&](Object& object) {
    const RestoreResult result = object.core.restore(bytes, bytes != nullptr ? size : 0);
    give(problem, numberOf(result.problem));
    return result || fail({result.error()});
  });
}

template <class Object, class Core>
bool becomeCopy(Handle handle, const Core& from, DescriptorObject& owner) {
  auto* object = lookUp<Object>(handle);
  if (object == nullptr) return false;
  changeOwner(*object, owner);
  object->core = from;
  return true;
}

template <class Object>
bool copyFrom(Handle handle, Handle from) {
  return with<Object>(from, false, [&](Object& other) { return becomeCopy<Object>(handle, other.core, *other.owner); });
}

/// `missing` says what the object may find gone.
template <class Object>
bool rebindTo(Handle handle, Handle descriptor, std::string_view missing) {
  auto* object = lookUp<Object>(handle);
  auto* owner = object != nullptr ? lookUp<DescriptorObject>(descriptor) : nullptr;
  if (owner == nullptr) return false;
  changeOwner(*object, *owner);
  return object->rebind(owner->content) || fail({missing, " is not in the new descriptor"});
}

}  // namespace flipbook::c
