#include "editor/files/file_watch.hpp"

#include <utility>

namespace fb {

std::size_t stampOf(std::span<const Path> files) {
  std::size_t stamp = 0;
  const auto add = [&](std::size_t value) { stamp = (stamp * 1'000'003) ^ value; };
  for (const Path& file : files) {
    std::error_code missing;  // Both give a fixed value for a file that is missing.
    add(std::filesystem::hash_value(file));
    add(std::filesystem::file_size(file, missing));
    add(std::filesystem::last_write_time(file, missing).time_since_epoch().count());
  }
  return stamp;
}

bool FileWatch::advance(std::span<const Path> files, Flicks elapsed) {
  sincePoll_ += elapsed;
  if (sincePoll_ < interval) return false;
  sincePoll_ = {};
  const std::size_t stamp = stampOf(files);
  const bool moving = std::exchange(stamp_, stamp) != stamp;
  return std::exchange(waiting_, moving) && !moving;
}

}  // namespace fb
