#include "editor/session/art_watch.hpp"

#include "editor/files/file_watch.hpp"

namespace fb {
namespace {

constexpr int pollsUntilLastTry = 9;

std::size_t sheetStamp(const Sheet& sheet) { return stampOf(sourceFiles(sheet)); }

}  // namespace

std::vector<ArtWatch::Due> ArtWatch::advance(const Project& project, Flicks elapsed) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (!sheets_.contains(sheet->id)) sheets_[sheet->id].stamp = sheetStamp(*sheet);
  }
  sincePoll_ += elapsed;
  if (sincePoll_ < interval(project)) return {};
  sincePoll_ = {};

  std::vector<Due> due;
  for (const Shared<Sheet>& sheet : project.sheets) {
    Watched& watched = sheets_[sheet->id];
    if (const std::size_t stamp = sheetStamp(*sheet); stamp != watched.stamp) {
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
    return watched == sheets_.end() || watched->second.waiting || watched->second.stamp != sheetStamp(*sheet);
  });
}

}  // namespace fb
