// Writes and reads the parts that all saved bytes are made of: the header, numbers, keys of names and the checksum.
#pragma once

#include <flipbook/saved_bytes.hpp>

#include <initializer_list>
#include <string_view>
#include <vector>

namespace flipbook {

enum class SavedKind : std::uint8_t { Player = 'P', Machine = 'M', Outfit = 'O' };

/// What stands for a name in saved bytes: its 64-bit FNV-1a hash. `start` carries on from another key.
inline std::uint64_t keyOf(std::string_view name, std::uint64_t start = 14695981039346656037U) {
  for (const char byte : name) start = (start ^ static_cast<unsigned char>(byte)) * 1099511628211U;
  return start;
}

/// Gives `None` unless just one entry has the key. A descriptor that was built in code may use a name twice.
template <class Id, class T>
Id findByKey(const std::vector<T>& list, std::uint64_t key) {
  Id found = Id::None;
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (keyOf(list[i].name) != key) continue;
    if (found != Id::None) return Id::None;
    found = static_cast<Id>(i);
  }
  return found;
}

class SavedWriter {
 public:
  /// Writes into `saved`, which must be new, and large enough.
  template <std::size_t Capacity>
  SavedWriter(SavedBytesUpTo<Capacity>& saved, SavedKind kind) : bytes_(saved.bytes_.data()), size_(saved.size_) {
    header(kind);
  }

  /// Writes the lowest `size` bytes of the value, lowest first.
  template <class Number>
  void number(int size, Number value) {
    auto bits = static_cast<std::uint64_t>(value);  // NOLINT(bugprone-signed-char-misuse): the sign is meant to spread.
    for (; size > 0; --size, bits >>= 8) bytes_[size_++] = static_cast<std::uint8_t>(bits);
  }
  void real(double value);
  void key(std::string_view name) { number(8, keyOf(name)); }
  /// Two bytes, with the first flag in the lowest bit.
  void flags(std::initializer_list<bool> all);

  /// Adds the checksum.
  void finish();

 private:
  void header(SavedKind kind);

  std::uint8_t* bytes_;
  std::size_t& size_;
};

/// After a problem it can still be read from, and never reads past the end. So the caller asks once, at the end.
class SavedReader {
 public:
  SavedReader(const void* bytes, std::size_t size, SavedKind kind);

  std::uint64_t number(int size);
  /// A number that is damaged if it is above `most`. It then gives 0.
  std::int64_t upTo(std::int64_t most, int size);
  double real();
  std::uint64_t key() { return number(8); }
  template <std::size_t Count>
  std::array<bool, Count> flags() {
    const std::int64_t bits = upTo((1 << Count) - 1, 2);
    std::array<bool, Count> all{};
    for (std::size_t i = 0; i < Count; ++i) all[i] = (bits >> i & 1) != 0;
    return all;
  }

  /// Marks the bytes as damaged unless this holds.
  void require(bool holds) { isDamaged_ = isDamaged_ || !holds; }
  /// The first problem is kept.
  void refuse(RestoreResult::Problem problem) {
    if (result_) result_.problem = problem;
  }
  /// The bytes must have been read to their end.
  RestoreResult finish() const;

 private:
  const std::uint8_t* next_ = nullptr;
  std::size_t left_ = 0;
  bool isKnownForm_ = false;  ///< The checksum, kind and version are right.
  bool isDamaged_ = false;
  RestoreResult result_;
};

}  // namespace flipbook
