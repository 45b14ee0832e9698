#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

namespace flipbook {

/// Refers to a callable of any type, without copying it. Whoever calls it supplies the type again.
class CallableRef {
  template <class F, class = void>
  struct ComparesWithNull : std::false_type {};
  template <class F>
  struct ComparesWithNull<F, std::void_t<decltype(std::declval<F&>() == nullptr)>> : std::true_type {};

  /// A function pointer that is a temporary is copied, as it fits. A variable is referred to, and so may change.
  template <class F>
  static constexpr bool isCopied = std::is_function_v<std::remove_reference_t<F>> || std::is_pointer_v<F>;

 public:
  CallableRef() = default;
  template <class F>
  static CallableRef to(F&& callable) {
    CallableRef made;
    if constexpr (isCopied<F>) {
      made.target_.function = reinterpret_cast<void (*)()>(callable);
    } else {
      made.target_.object = const_cast<void*>(static_cast<const void*>(std::addressof(callable)));
    }
    return made;
  }

  /// `F` is what `to` deduced. The callable may have been emptied since, even by itself.
  template <class F, class... Arguments>
  void call(Arguments&&... arguments) const {
    if constexpr (isCopied<F>) {
      reinterpret_cast<std::decay_t<F>>(target_.function)(std::forward<Arguments>(arguments)...);
    } else if (auto& callable = *static_cast<std::remove_reference_t<F>*>(target_.object); !isEmpty(callable)) {
      callable(std::forward<Arguments>(arguments)...);
    }
  }

  /// True for a null function pointer, an empty `std::function` and the like. A functor's own `operator bool` may mean
  /// something else, so only a type that can be made from `nullptr` and compared with it counts.
  template <class F>
  static bool isEmpty([[maybe_unused]] F& callable) {
    if constexpr (std::conjunction_v<std::is_constructible<F, std::nullptr_t>, ComparesWithNull<F>>) {
      return callable == nullptr;
    } else {
      return false;
    }
  }
  template <class F>
  static bool isEmpty(std::reference_wrapper<F>& callable) {
    return isEmpty(callable.get());
  }
  template <class F>
  static bool isEmpty(const std::reference_wrapper<F>& callable) {
    return isEmpty(callable.get());
  }

 private:
  union {
    void* object;
    void (*function)();
  } target_{};
};

/// Refers to any `void(Arguments...)` callable without copying it, so it never allocates. It is only for passing as an
/// argument, as the callable must outlive it. One that is made from a null pointer or an empty `std::function` is
/// empty, and calling that does nothing.
template <class... Arguments>
class Callback {
 public:
  Callback() = default;
  // NOLINTBEGIN(modernize-use-constraints): games may be on C++17.
  template <class F, class = std::enable_if_t<!std::is_same_v<std::decay_t<F>, Callback>>,
            class = std::enable_if_t<std::is_invocable_v<F&, Arguments&...>>>
  Callback(F&& callable) {
    referTo(std::forward<F>(callable));
  }
  // NOLINTEND(modernize-use-constraints)
  /// This takes `nullptr`, and picks among functions of one name.
  Callback(void (*&&function)(Arguments...)) { referTo(+function); }

  explicit operator bool() const { return call_ != nullptr; }
  void operator()(Arguments... arguments) const {
    if (call_ != nullptr) call_(callable_, arguments...);
  }

 private:
  template <class F>
  void referTo(F&& callable) {
    if (CallableRef::isEmpty(callable)) return;
    callable_ = CallableRef::to(std::forward<F>(callable));
    call_ = [](CallableRef target, Arguments... arguments) { target.call<F>(arguments...); };
  }

  CallableRef callable_;
  void (*call_)(CallableRef, Arguments...) = nullptr;
};

}  // namespace flipbook
