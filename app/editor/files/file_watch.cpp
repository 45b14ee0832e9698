#include "editor/files/file_watch.hpp"

#include "platform/disk.hpp"

namespace fb {
namespace {

std::size_t stampOf(std::span<const Path> files) {
  std::size_t stamp = 0;
  const auto add = [&](std::size_t value) { stamp = (stamp * 1'000'003) ^ value; };
  for (const Path& file : files) {
    const disk::Status status = disk::statusOf(file);
    add(std::filesystem::hash_value(file));
    add(static_cast<std::size_t>(status.size));
    add(static_cast<std::size_t>(status.written));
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
