// Reads each format back by the rules of its own readers, sharing no code with the exporters.
#pragma once

#include <map>

#include "support/test_exports.hpp"

namespace fb {

struct PlayedClip {
  struct Step {
    Bitmap stage;
    double milliseconds = 0;
  };
  bool loops = false;
  std::vector<Step> steps;

  double length() const;
  const Bitmap& at(double milliseconds) const;
};

/// By the names of the clips. `files` are those that the export reported.
std::map<std::string, PlayedClip> readExport(std::string_view format, const std::vector<Path>& files);

/// A GIF or an APNG. Its frames are whole, not on a stage.
PlayedClip readMovingPicture(std::string_view format, const Path& file);

}  // namespace fb
