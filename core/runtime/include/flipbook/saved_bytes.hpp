// What `save` gives and `restore` answers. The bytes hold no pointer and no index of a clip, state or parameter, and
// are the same on every system. docs/saved-state.md lays them out.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace flipbook {

/// A saved `Player` or `Machine`. It allocates nothing. Store or send the `size()` bytes at `data()`.
class SavedBytes {
 public:
  /// No `size()` is larger. A later version may raise it.
  static constexpr std::size_t capacity = 1024;

  const std::uint8_t* data() const { return bytes_.data(); }
  std::size_t size() const { return size_; }
  const std::uint8_t* begin() const { return data(); }
  const std::uint8_t* end() const { return data() + size_; }

  bool operator==(const SavedBytes& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }
  bool operator!=(const SavedBytes& other) const { return !(*this == other); }

  /// Only the runtime uses these.
  class Writer;
  class Reader;

 private:
  std::array<std::uint8_t, capacity> bytes_{};
  std::size_t size_ = 0;
};

/// True if the object was restored. Otherwise it is unchanged.
struct RestoreResult {
  enum class Problem : std::uint8_t {
    Nothing,
    NoDescriptor,  ///< The object was made without one.
    Damaged,
    NewerVersion,
    OtherKind,  ///< A player's bytes were given to a machine, or the other way round.
    MissingClip,
    MissingSkin,
    MissingState,
  };
  Problem problem = Problem::Nothing;

  explicit operator bool() const { return problem == Problem::Nothing; }
  const char* error() const;  ///< The problem in one line; empty if there is none.
};

}  // namespace flipbook
