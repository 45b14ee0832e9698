#include "handles.hpp"

#include <stdexcept>

#include "errors.hpp"

namespace flipbook::c {

HandleTable handles;

std::uint32_t HandleTable::takeSlot() {
  if (freeCount_ > 0) {
    const std::uint32_t index = firstFree_;
    firstFree_ = slotAt(index)->nextFree;
    --freeCount_;
    return index;
  }
  if (slotCount_ == slotLimit) throw std::length_error("there are too many handles");
  if (slotCount_ % slotsInBlock == 0)
    blocks_[slotCount_ / slotsInBlock].store(new Slot[slotsInBlock], std::memory_order_release);
  return slotCount_++;
}

Handle HandleTable::add(void* object, Kind kind) {
  const std::uint32_t index = takeSlot();
  Slot& slot = *slotAt(index);
  const Handle handle = withKind((Handle{++slot.uses} << indexBits | index) << kindBits, kind);
  slot.object = object;
  slot.handle.store(handle, std::memory_order_release);
  return handle;
}

void HandleTable::remove(Handle handle) {
  Slot& slot = *slotAt(indexOf(handle));
  slot.handle.store(0, std::memory_order_release);
  slot.object = nullptr;
  // A slot whose count is used up is left empty for good, or an old handle would come to life again.
  if (slot.uses + 1 == 1U << useBits) return;
  slot.nextFree = firstFree_;
  firstFree_ = indexOf(handle);
  ++freeCount_;
}

void failHandle(Handle handle, Kind wanted) noexcept {
  constexpr std::array names{"", "descriptor", "player", "machine", "outfit", "machine's player"};
  const auto nameOf = [&](Kind kind) { return names[static_cast<std::size_t>(kind)]; };
  const Kind kind = HandleTable::kindOf(handle);
  if (handle == 0) {
    fail({"the ", nameOf(wanted), " handle is 0"});
  } else if (kind != wanted && kind >= Kind::Descriptor && kind <= Kind::MachinePlayer) {
    fail({"this call takes a handle of the kind \"", nameOf(wanted), "\", not \"", nameOf(kind), "\""});
  } else {
    fail({"the ", nameOf(wanted), " handle is stale"});
  }
}

}  // namespace flipbook::c
