#pragma once

#include "model/project.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// The pixels of a project's sheets in each of its skins, made when first asked for.
class SkinPixels {
 public:
  /// A sheet whose skin cannot be read shows as it is.
  const SheetPixels& of(const Skin& skin, const Project& project, const SheetPixels& originals);
  /// Forgets the skins that `project` no longer has, and those whose images have changed on disk.
  void follow(const Project& project);

 private:
  struct Entry {
    Skin skin;
    SheetPixels originals, pixels;
    std::vector<std::filesystem::file_time_type> written;
  };
  std::map<std::string, Entry> entries_;
};

}  // namespace fb
