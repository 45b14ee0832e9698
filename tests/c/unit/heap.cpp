#include "heap.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

support::Heap& support::heap() {
  thread_local Heap ofThisThread;
  return ofThisThread;
}

void* operator new(std::size_t size) {
  support::Heap& heap = support::heap();
  void* memory = heap.allocations++ < heap.failsFrom ? std::malloc(std::max<std::size_t>(size, 1)) : nullptr;
  if (memory == nullptr) throw std::bad_alloc();
  heap.bytes += static_cast<std::int64_t>(malloc_usable_size(memory));
  heap.mostBytes = std::max(heap.mostBytes, heap.bytes);
  return memory;
}

void operator delete(void* memory) noexcept {
  support::heap().bytes -= static_cast<std::int64_t>(malloc_usable_size(memory));
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
