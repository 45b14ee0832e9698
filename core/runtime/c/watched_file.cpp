#include "watched_file.hpp"

#include <flipbook/descriptor.hpp>

#include <fstream>

namespace flipbook::c {
namespace {

/// FAT has the coarsest times, at two seconds.
constexpr std::chrono::seconds coarsestFileTime{2};

std::size_t hashOfContent(const std::filesystem::path& file, std::uintmax_t size) {
  if (size > limits::fileBytes) return 0;
  std::string content(static_cast<std::size_t>(size), '\0');
  std::ifstream(file, std::ios::binary).read(content.data(), static_cast<std::streamsize>(size));
  return std::hash<std::string>()(content);
}

}  // namespace

WatchedFile::WatchedFile(const std::filesystem::path& file) {
  std::error_code problem;
  path_ = std::filesystem::absolute(file, problem);
  // A network path is absolute already, and mingw's library would drop one of its two slashes.
  const auto& text = file.native();
  const bool isNetworkPath = text.size() > 1 && text[0] == text[1] && file.has_root_directory();
  if (problem || isNetworkPath) path_ = file;
  checkForChange();
}

bool WatchedFile::checkForChange() {
  std::error_code ignored;  // A missing file gets a time and a size that no other has.
  const auto now = std::filesystem::file_time_type::clock::now();
  const auto written = std::filesystem::last_write_time(path_, ignored);
  const std::uintmax_t size = std::filesystem::file_size(path_, ignored);
  const bool isNew = written > now - coarsestFileTime && written < now + coarsestFileTime;
  const std::size_t hash = isNew || contentHash_ ? hashOfContent(path_, size) : 0;

  const bool hasChanged = written != written_ || size != size_ || hash != contentHash_.value_or(hash);
  written_ = written;
  size_ = size;
  contentHash_ = isNew ? std::optional(hash) : std::nullopt;
  return hasChanged;
}

}  // namespace flipbook::c
