#include "core/runtime/allocations.hpp"

#include <cstdlib>
#include <new>

thread_local std::size_t clips::allocations = 0;

void* operator new(std::size_t size) {
  ++clips::allocations;
  void* memory = std::malloc(size + 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
