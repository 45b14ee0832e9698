#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace support {

inline std::filesystem::path sourceFile(const std::string& name) {
  return std::filesystem::path(FLIPBOOK_SOURCE_DIR) / name;
}

/// Reference material that lives beside the repository, and may be absent.
inline std::filesystem::path sharedFile(const std::string& name) {
  return std::filesystem::path(FLIPBOOK_SOURCE_DIR).parent_path() / "shared" / name;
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
    std::string pattern = (std::filesystem::temp_directory_path() / "flipbook-XXXXXX").string();
    path_ = mkdtemp(pattern.data());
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

}  // namespace support
