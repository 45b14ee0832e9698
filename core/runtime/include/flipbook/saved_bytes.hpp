// What `save` gives and `restore` answers. The bytes hold no pointer and no index of a clip, state or parameter, and
// are the same on every system. docs/saved-state.md lays them out.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace flipbook {

/// Only the runtime uses these.
class SavedWriter;
class SavedReader;

/// It allocates nothing. Store or send the `size()` bytes at `data()`.
template <std::size_t Capacity>
class SavedBytesUpTo {
 public:
  /// No `size()` is larger. A later version may raise it.
  static constexpr std::size_t capacity = Capacity;

  const std::uint8_t* data() const { return bytes_.data(); }
  std::size_t size() const { return size_; }
  const std::uint8_t* begin() const { return data(); }
  const std::uint8_t* end() const { return data() + size_; }

  bool operator==(const SavedBytesUpTo& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }
  bool operator!=(const SavedBytesUpTo& other) const { return !(*this == other); }

 private:
  friend class SavedWriter;
  std::array<std::uint8_t, capacity> bytes_{};
  std::size_t size_ = 0;
};

/// A saved `Player`, `Machine` or `Outfit`.
class SavedBytes : public SavedBytesUpTo<1024> {};
/// A saved `LargeMachine`.
class LargeSavedBytes : public SavedBytesUpTo<2560> {};

/// True if the object was restored. Otherwise it is unchanged.
struct RestoreResult {
  enum class Problem : std::uint8_t {
    Nothing,
    NoDescriptor,  ///< The object was made without one.
    Damaged,
    NewerVersion,
    OtherKind,  ///< The bytes are a player's, a machine's or an outfit's, and this is another of the three.
    MissingClip,
    MissingSkin,
    MissingState,
    MissingPart,
    NoRoom,  ///< More parameters are set, or more points hold a clip, than the object has room for.
  };
  Problem problem = Problem::Nothing;

  explicit operator bool() const { return problem == Problem::Nothing; }
  const char* error() const;  ///< The problem in one line; empty if there is none.
};

}  // namespace flipbook
