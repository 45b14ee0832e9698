#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "platform/files.hpp"

namespace fuzz {

struct Target {
  std::string_view name;
  /// `folder` is this run's own, for files that an input needs.
  void (*test)(std::string_view input, const fb::Path& folder);
  std::vector<std::string> (*seeds)(const fb::Path& folder);
};

extern const Target descriptor, project, clipSpec, aseprite, atlas, apngImage, webpImage, gifImage, bmpImage, exifData;
extern const Target merge, savedState, earlierExport;

/// A broken law ends the run, so that libFuzzer keeps the input.
inline void require(bool holds, const std::string& law) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %s\n", law.c_str());
  std::abort();
}

}  // namespace fuzz
