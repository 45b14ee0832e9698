#include "art_watch.hpp"

namespace fb {
namespace {

constexpr int pollsUntilLastTry = 9;

std::size_t stampOf(const Sheet& sheet) {
  std::size_t stamp = 0;
  const auto add = [&](std::size_t value) { stamp = (stamp * 1'000'003) ^ value; };
  for (const Path& file : sourceFiles(sheet)) {
    std::error_code missing;  // Both give a fixed value for a file that is missing.
    add(std::filesystem::hash_value(file));
    add(std::filesystem::file_size(file, missing));
    add(std::filesystem::last_write_time(file, missing).time_since_epoch().count());
  }
  return stamp;
}

}  // namespace

std::vector<ArtWatch::Due> ArtWatch::advance(const Project& project, Flicks elapsed) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (!sheets_.contains(sheet->id)) sheets_[sheet->id].stamp = stampOf(*sheet);
  }
  sincePoll_ += elapsed;
  if (sincePoll_ < interval(project)) return {};
  sincePoll_ = {};

  std::vector<Due> due;
  for (const Shared<Sheet>& sheet : project.sheets) {
    Watched& watched = sheets_[sheet->id];
    if (const std::size_t stamp = stampOf(*sheet); stamp != watched.stamp) {
      watched = {stamp, true};
    } else if (watched.waiting) {
      const bool lastTry = ++watched.quietPolls == pollsUntilLastTry;
      if (watched.quietPolls == 1 || lastTry) due.push_back({sheet->id, lastTry});
      watched.waiting = !lastTry;
    }
  }
  return due;
}

Flicks ArtWatch::interval(const Project& project) {
  constexpr std::int64_t filesInAPoll = 500;
  std::int64_t files = 0;
  for (const Shared<Sheet>& sheet : project.sheets) files += isLooseFrames(*sheet) ? std::ssize(sheet->freeCells) : 1;
  return Flicks(std::chrono::milliseconds(250)) * std::max(files, filesInAPoll) / filesInAPoll;
}

bool ArtWatch::hasNews(const Project& project) const {
  return std::ranges::any_of(project.sheets, [&](const Shared<Sheet>& sheet) {
    const auto watched = sheets_.find(sheet->id);
    return watched == sheets_.end() || watched->second.waiting || watched->second.stamp != stampOf(*sheet);
  });
}

}  // namespace fb
