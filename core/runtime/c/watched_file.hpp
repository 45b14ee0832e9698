// Notices that a descriptor's file has changed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace flipbook::c {

class WatchedFile {
 public:
  /// Make it before reading the file, so that a change during the reading is noticed afterwards.
  explicit WatchedFile(const std::filesystem::path& file);

  /// It is absolute, so the game may change its working folder.
  const std::filesystem::path& path() const { return path_; }
  /// Whether it has changed since the last call.
  bool checkForChange();

 private:
  std::filesystem::path path_;
  std::filesystem::file_time_type written_;
  std::uintmax_t size_ = 0;
  /// Some systems keep a file's time only to the second, and a new duration seldom changes the size. So while the file
  /// is new enough to be written again with the same time, this hash of its content is compared too.
  std::optional<std::size_t> contentHash_;
};

}  // namespace flipbook::c
