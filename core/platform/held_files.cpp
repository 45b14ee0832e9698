#include "platform/held_files.hpp"

#include <algorithm>
#include <utility>

#include "platform/input_file.hpp"

namespace fb {
namespace {

thread_local HeldFiles* innermostHeldFiles = nullptr;

}  // namespace

HeldFiles::HeldFiles() : outer_(std::exchange(innermostHeldFiles, this)) {}

HeldFiles::~HeldFiles() { innermostHeldFiles = outer_; }

bool HeldFiles::isAnyFreeAgain() const {
  return std::ranges::any_of(files_, [](const auto& held) {
    const auto& [file, use] = held;
    return use == Use::Read ? openFile(file) || !disk::exists(file) : disk::waitUntilFree(file).has_value();
  });
}

void HeldFiles::add(const Path& file, Use use) {
  for (HeldFiles* each = innermostHeldFiles; each != nullptr; each = each->outer_)
    each->files_.emplace(absolutePath(file), use);
}

bool HeldFiles::has(const Path& file) {
  for (const HeldFiles* each = innermostHeldFiles; each != nullptr; each = each->outer_) {
    if (each->files_.contains(absolutePath(file))) return true;
  }
  return false;
}

}  // namespace fb
