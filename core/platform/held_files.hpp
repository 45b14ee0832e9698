// Which files could not be used because another program holds them open. That happens only on Windows.
#pragma once

#include <map>

#include "base/path.hpp"

namespace fb {

constexpr std::string_view heldCause = "another program has it open";

/// While it lives, it collects the files that this thread has waited for in vain, and none is waited for twice.
class HeldFiles {
 public:
  enum class Use { Read, Change };

  HeldFiles();
  HeldFiles(const HeldFiles&) = delete;
  HeldFiles& operator=(const HeldFiles&) = delete;
  ~HeldFiles();

  /// By their absolute paths.
  const std::map<Path, Use>& all() const { return files_; }
  bool isAnyFreeAgain() const;

  /// These are for the code that waits.
  static void add(const Path& file, Use use);
  static bool has(const Path& file);

 private:
  HeldFiles* outer_;
  std::map<Path, Use> files_;
};

}  // namespace fb
