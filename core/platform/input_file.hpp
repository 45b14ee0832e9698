// Reading a file piece by piece. files.hpp reads it whole.
#pragma once

#include <istream>
#include <memory>

#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {

/// Unlike a `std::ifstream`, it keeps no other program from saving, renaming or deleting the file.
class InputFile : public std::istream {
 public:
  explicit InputFile(std::unique_ptr<std::streambuf> bytes) : std::istream(bytes.get()), bytes_(std::move(bytes)) {}
  /// Reading goes on from the same place.
  InputFile(InputFile&& other) noexcept : InputFile(std::move(other.bytes_)) {}

 private:
  std::unique_ptr<std::streambuf> bytes_;
};

Result<InputFile> openFile(const Path& file);

/// Returns what `read` does. If that fails because another program was writing the file, it is tried once more.
template <class Read>
auto readAfterWriter(const Path& file, Read read) {
  const FileVersion before = fileVersion(file);
  auto result = read();
  if (!result && (disk::waitForWriter(file) || (disk::isFile(file) && fileVersion(file) != before))) result = read();
  return result;
}

}  // namespace fb
