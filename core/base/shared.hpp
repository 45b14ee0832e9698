#pragma once

#include <memory>
#include <utility>

namespace fb {

/// A value whose copies share storage until one is edited. It makes a copy of a project, and so undo, cheap.
template <class T>
class Shared {
 public:
  Shared() : value_(std::make_shared<T>()) {}
  Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }

  T& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
    return *value_;
  }

  /// True if neither has been edited since one was copied from the other.
  bool sharesWith(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return sharesWith(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<T> value_;
};

}  // namespace fb
