#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace support {

inline std::filesystem::path sourceFile(const std::string& name) {
  return std::filesystem::absolute(FLIPBOOK_SOURCE_DIR) / name;  // Under Wine, this adds the drive.
}

/// Reference material that lives beside the repository, and may be absent.
inline std::filesystem::path sharedFile(const std::string& name) {
  return std::filesystem::absolute(FLIPBOOK_SOURCE_DIR).parent_path() / "shared" / name;
}

#define SKIP_WITHOUT_SHARED(name) \
  if (!std::filesystem::exists(support::sharedFile(name))) GTEST_SKIP() << "../shared/" << (name) << " is absent"

inline std::string readText(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

inline void writeText(const std::filesystem::path& file, const std::string& text) {
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
}

/// A new folder, removed with this object.
class TempFolder {
 public:
  TempFolder() {
    // The system's folder is named through a link on macOS, and often by a short name on Windows.
    const std::filesystem::path parent = std::filesystem::canonical(std::filesystem::temp_directory_path());
    std::random_device random;
    while (path_.empty() || !std::filesystem::create_directory(path_))
      path_ = parent / ("flipbook-" + std::to_string(100'000 + (random() % 900'000)));
  }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

inline bool canMakeLinks() {
  const TempFolder folder;
  std::error_code problem;
  std::filesystem::create_symlink("target", folder / "link", problem);
  return std::filesystem::is_symlink(folder / "link", problem);
}

#define SKIP_WITHOUT_LINKS() \
  if (!support::canMakeLinks()) GTEST_SKIP() << "symbolic links cannot be made here"

/// Whether the file system takes `a` and `A` for one name.
inline bool ignoresCase(const std::filesystem::path& folder) {
  writeText(folder / "case-probe", "");
  const bool ignores = std::filesystem::exists(folder / "CASE-PROBE");
  std::filesystem::remove(folder / "case-probe");
  return ignores;
}

}  // namespace support
