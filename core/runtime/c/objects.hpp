// What handles stand for. A descriptor owns its players, machines and outfits, which are called its users here.
#pragma once

#include <flipbook/flipbook.hpp>

#include <list>

#include "errors.hpp"
#include "event_log.hpp"
#include "handles.hpp"
#include "watched_file.hpp"

namespace flipbook::c {

struct DescriptorObject;
struct User;
using Users = std::list<std::unique_ptr<User>>;

struct User {
  virtual ~User() = default;
  virtual bool rebind(const Descriptor& descriptor) = 0;
  /// Drops what refers to the strings of the descriptor that it is leaving.
  virtual void forgetEvents() {}

  Handle handle = 0;
  Users::iterator place;  ///< In its owner's list.
  DescriptorObject* owner = nullptr;
};

struct DescriptorObject {
  static constexpr Kind kind = Kind::Descriptor;

  Handle handle = 0;
  std::uint32_t revision = 0;
  Descriptor content;
  StringPool strings;
  std::optional<WatchedFile> file;  ///< Empty if it was parsed from text.
  Users users;
};

/// `Core` is the runtime's class.
template <class Core, Kind OwnKind>
struct UserOf : User {
  static constexpr Kind kind = OwnKind;
  explicit UserOf(const Descriptor& descriptor) : core(descriptor) {}
  bool rebind(const Descriptor& descriptor) override { return core.rebind(descriptor); }

  Core core;
};

template <class Core, Kind OwnKind>
struct UserWithEvents final : UserOf<Core, OwnKind> {
  using UserOf<Core, OwnKind>::UserOf;
  void forgetEvents() override { events.clear(); }

  bool keepsEvents = true;
  EventLog events;
};

using PlayerObject = UserWithEvents<Player, Kind::Player>;
using MachineObject = UserWithEvents<LargeMachine, Kind::Machine>;
using OutfitObject = UserOf<Outfit, Kind::Outfit>;

/// Null, with the reason in `flipbook_error`, unless the handle is that of a live `Object`.
template <class Object>
Object* lookUp(Handle handle) {
  void* found = handles.find(handle, Object::kind);
  if (found == nullptr) failHandle(handle, Object::kind);
  if constexpr (std::is_base_of_v<User, Object>) {
    return static_cast<Object*>(static_cast<User*>(found));
  } else {
    return static_cast<Object*>(found);
  }
}

/// A player that is only read, which may be a machine's. Both are null for a stale handle.
struct Playhead {
  const Player* player = nullptr;
  DescriptorObject* owner = nullptr;
};

inline Playhead lookUpPlayhead(Handle handle) {
  if (HandleTable::kindOf(handle) == Kind::MachinePlayer) {
    const auto* machine = lookUp<MachineObject>(HandleTable::withKind(handle, Kind::Machine));
    return machine != nullptr ? Playhead{&machine->core.player(), machine->owner} : Playhead{};
  }
  const auto* player = lookUp<PlayerObject>(handle);
  return player != nullptr ? Playhead{&player->core, player->owner} : Playhead{};
}

// These change the table and the lists of users, under one lock. The two that add throw if there is no room.
Handle addDescriptor(std::unique_ptr<DescriptorObject> descriptor);
void destroyDescriptor(DescriptorObject& descriptor);
Handle addUser(std::unique_ptr<User> user, Kind kind, DescriptorObject& owner);
void destroyUser(User& user);
void changeOwner(User& user, DescriptorObject& owner);

}  // namespace flipbook::c
