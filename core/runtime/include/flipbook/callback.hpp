#pragma once

#include <type_traits>

namespace flipbook {

/// Refers to any `void(Arguments...)` callable without copying it, so it never allocates. It is only for passing as an
/// argument, as the callable must outlive it. Calling an empty one does nothing.
template <class... Arguments>
class Callback {
 public:
  Callback() = default;
  // NOLINTNEXTLINE(modernize-use-constraints): games may be on C++17.
  template <class F, class = std::enable_if_t<!std::is_same_v<std::decay_t<F>, Callback>>>
  Callback(F&& callable)
      : callable_(const_cast<void*>(static_cast<const void*>(&callable))),
        call_([](void* f, Arguments... arguments) { (*static_cast<std::remove_reference_t<F>*>(f))(arguments...); }) {}

  explicit operator bool() const { return call_ != nullptr; }
  void operator()(Arguments... arguments) const {
    if (call_ != nullptr) call_(callable_, arguments...);
  }

 private:
  void* callable_ = nullptr;
  void (*call_)(void*, Arguments...) = nullptr;
};

}  // namespace flipbook
