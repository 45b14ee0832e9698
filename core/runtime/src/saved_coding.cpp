#include "saved_coding.hpp"

#include <cmath>
#include <cstring>
#include <limits>

namespace flipbook {
namespace {

static_assert(std::numeric_limits<double>::is_iec559);

constexpr std::uint8_t savedVersion = 1;
constexpr std::size_t savedHeaderSize = 4, checksumSize = 4;

/// CRC-32, as in zlib and PNG.
std::uint32_t checksumOf(const std::uint8_t* bytes, std::size_t size) {
  static constexpr std::array<std::uint32_t, 256> table = [] {
    std::array<std::uint32_t, 256> made{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      made[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) made[byte] = (made[byte] >> 1) ^ ((made[byte] & 1U) * 0xEDB88320U);
    }
    return made;
  }();
  std::uint32_t sum = UINT32_MAX;
  for (std::size_t i = 0; i < size; ++i) sum = (sum >> 8) ^ table[(sum ^ bytes[i]) & 0xFFU];
  return ~sum;
}

std::uint64_t littleEndian(const std::uint8_t* bytes, std::size_t size) {
  std::uint64_t value = 0;
  while (size > 0) value = value << 8 | bytes[--size];
  return value;
}

}  // namespace

const char* RestoreResult::error() const {
  switch (problem) {
    case Problem::Nothing: break;
    case Problem::NoDescriptor: return "there is no descriptor to restore into";
    case Problem::Damaged: return "the saved bytes are damaged";
    case Problem::NewerVersion: return "the bytes were saved by a newer version of the runtime";
    case Problem::OtherKind: return "the bytes of a player, a machine or an outfit fit only the same kind";
    case Problem::MissingClip: return "the descriptor lacks the saved clip, or has its name twice";
    case Problem::MissingSkin: return "the descriptor lacks the saved skin, or has its name twice";
    case Problem::MissingState: return "the descriptor lacks the saved state, or has its name twice";
    case Problem::MissingPart: return "the descriptor lacks a saved part or its layer, or has its name twice";
    case Problem::NoRoom: return "more parameters are set, or more points hold a clip, than there is room for";
  }
  return "";
}

void SavedWriter::header(SavedKind kind) {
  number(1, 'F');
  number(1, 'B');
  number(1, kind);
  number(1, savedVersion);
}

void SavedWriter::real(double value) {
  // Processors differ in the bits that they give a not-a-number.
  std::uint64_t bits = 0x7FF8000000000000U;
  if (!std::isnan(value)) std::memcpy(&bits, &value, sizeof bits);
  number(8, bits);
}

void SavedWriter::flags(std::initializer_list<bool> all) {
  unsigned bits = 0, position = 0;
  for (const bool flag : all) bits |= (flag ? 1U : 0U) << position++;
  number(2, bits);
}

void SavedWriter::finish() { number(checksumSize, checksumOf(bytes_, size_)); }

SavedReader::SavedReader(const void* bytes, std::size_t size, SavedKind kind) {
  const auto* all = static_cast<const std::uint8_t*>(bytes);
  const std::size_t checked = size - checksumSize;
  if (all == nullptr || size < savedHeaderSize + checksumSize || all[0] != 'F' || all[1] != 'B' || all[3] == 0 ||
      checksumOf(all, checked) != littleEndian(all + checked, checksumSize)) {
    refuse(RestoreResult::Problem::Damaged);
  } else if (all[3] > savedVersion) {
    refuse(RestoreResult::Problem::NewerVersion);
  } else if (all[2] != static_cast<std::uint8_t>(kind)) {
    refuse(RestoreResult::Problem::OtherKind);
  } else {
    isKnownForm_ = true;
    next_ = all + savedHeaderSize;
    left_ = checked - savedHeaderSize;
  }
}

std::uint64_t SavedReader::number(int size) {
  const auto count = static_cast<std::size_t>(size);
  require(count <= left_);
  if (count > left_) return 0;
  const std::uint64_t value = littleEndian(next_, count);
  next_ += count;
  left_ -= count;
  return value;
}

std::int64_t SavedReader::upTo(std::int64_t most, int size) {
  const std::uint64_t value = number(size);
  const bool fits = value <= static_cast<std::uint64_t>(most);
  require(fits);
  return fits ? static_cast<std::int64_t>(value) : 0;
}

double SavedReader::real() {
  const std::uint64_t bits = number(8);
  double value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

RestoreResult SavedReader::finish() const {
  return isKnownForm_ && (isDamaged_ || left_ != 0) ? RestoreResult{RestoreResult::Problem::Damaged} : result_;
}

}  // namespace flipbook
