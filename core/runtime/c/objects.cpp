#include "objects.hpp"

#include <mutex>

namespace flipbook::c {
namespace {

std::mutex tableMutex;

}  // namespace

Handle addDescriptor(std::unique_ptr<DescriptorObject> descriptor) {
  const std::scoped_lock lock(tableMutex);
  descriptor->handle = handles.add(descriptor.get(), Kind::Descriptor);
  return descriptor.release()->handle;
}

void destroyDescriptor(DescriptorObject& descriptor) {
  const std::unique_ptr<DescriptorObject> freedAfterUnlocking(&descriptor);
  const std::scoped_lock lock(tableMutex);
  for (const auto& user : descriptor.users) handles.remove(user->handle);
  handles.remove(descriptor.handle);
}

Handle addUser(std::unique_ptr<User> user, Kind kind, DescriptorObject& owner) {
  // It waits in a list of its own, so that nothing can fail once it has a handle.
  Users waiting;
  User& added = *waiting.emplace_back(std::move(user));
  added.place = waiting.begin();
  added.owner = &owner;
  const std::scoped_lock lock(tableMutex);
  added.handle = handles.add(&added, kind);
  owner.users.splice(owner.users.end(), waiting, added.place);
  return added.handle;
}

void destroyUser(User& user) {
  const std::scoped_lock lock(tableMutex);
  handles.remove(user.handle);
  user.owner->users.erase(user.place);
}

void changeOwner(User& user, DescriptorObject& owner) {
  if (user.owner == &owner) return;
  user.forgetEvents();
  const std::scoped_lock lock(tableMutex);
  owner.users.splice(owner.users.end(), user.owner->users, user.place);
  user.owner = &owner;
}

}  // namespace flipbook::c
