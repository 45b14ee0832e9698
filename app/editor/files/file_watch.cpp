#include "editor/files/file_watch.hpp"

namespace fb {
namespace {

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

}  // namespace

FileWatch::FileWatch(std::span<const Path> files) : stamp_(stampOf(files)) {}

FileWatch::Change FileWatch::poll(std::span<const Path> files) {
  if (const std::size_t stamp = stampOf(files); stamp != stamp_) {
    stamp_ = stamp;
    pending_ = true;
    quietPolls_ = 0;
    return Change::None;
  }
  if (!pending_) return Change::None;
  if (++quietPolls_ == 1) return Change::First;
  if (quietPolls_ < pollsUntilLastTry) return Change::None;
  pending_ = false;
  return Change::LastTry;
}

bool FileWatch::needsPolling(std::span<const Path> files) const { return pending_ || stampOf(files) != stamp_; }

}  // namespace fb
