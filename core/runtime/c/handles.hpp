// The table that turns handles into objects. A handle is a slot's index, how often that slot has been used, and a kind.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace flipbook::c {

using Handle = std::uint64_t;

/// A `MachinePlayer` has no slot of its own. Its handle is the machine's, with another kind.
enum class Kind : std::uint8_t { Descriptor = 1, Player, Machine, Outfit, MachinePlayer };

/// `find` takes no lock, as slots never move and are never freed. Calls of `add` and `remove` must take turns.
class HandleTable {
 public:
  static Kind kindOf(Handle handle) { return static_cast<Kind>(handle & kindMask); }
  static Handle withKind(Handle handle, Kind kind) { return (handle & ~kindMask) | static_cast<Handle>(kind); }

  /// Null unless the handle is live and of that kind.
  void* find(Handle handle, Kind kind) const {
    const Slot* slot = kindOf(handle) == kind ? slotAt(indexOf(handle)) : nullptr;
    return slot != nullptr && slot->handle.load(std::memory_order_acquire) == handle ? slot->object : nullptr;
  }
  /// Throws if there is no room.
  Handle add(void* object, Kind kind);
  void remove(Handle handle);

 private:
  /// They add up to 53 bits, so that a language whose numbers are doubles holds a handle exactly.
  static constexpr unsigned kindBits = 3, indexBits = 24, useBits = 26;
  static constexpr Handle kindMask = (1U << kindBits) - 1;
  static constexpr std::uint32_t slotLimit = 1U << indexBits, slotsInBlock = 4096;

  struct Slot {
    std::atomic<Handle> handle{0};  ///< 0 while it is free.
    void* object = nullptr;
    std::uint32_t uses = 0;
    std::uint32_t nextFree = 0;
  };

  static std::uint32_t indexOf(Handle handle) { return static_cast<std::uint32_t>(handle >> kindBits) % slotLimit; }
  Slot* slotAt(std::uint32_t index) const {
    Slot* block = blocks_[index / slotsInBlock].load(std::memory_order_acquire);
    return block != nullptr ? block + index % slotsInBlock : nullptr;
  }
  std::uint32_t takeSlot();

  std::array<std::atomic<Slot*>, slotLimit / slotsInBlock> blocks_{};
  std::uint32_t slotCount_ = 0, freeCount_ = 0, firstFree_ = 0;
};

extern HandleTable handles;

/// Says why `find` has refused a handle.
void failHandle(Handle handle, Kind wanted) noexcept;

}  // namespace flipbook::c
