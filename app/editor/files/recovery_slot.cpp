#include "editor/files/recovery_slot.hpp"

#include <fmt/core.h>

#include <random>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

constexpr const char* workName = "work.flipbook";
/// This file holds the project file's hash, a line break, and its path.
constexpr const char* originName = "origin";
constexpr const char* lockName = "lock";

}  // namespace

Result<std::shared_ptr<RecoverySlot>> RecoverySlot::create(const Path& folder) {
  std::random_device random;
  const Path own = folder / fmt::format("{:08x}{:08x}", random(), random());
  std::error_code problem;
  std::filesystem::create_directories(own, problem);
  if (problem) return fail(folder, problem.message());
  auto lock = FileLock::take(own / lockName);
  if (!lock) return fail(own, "cannot be locked");
  return std::make_shared<RecoverySlot>(own, std::move(*lock));
}

std::shared_ptr<RecoverySlot> RecoverySlot::findAbandoned(const Path& folder) {
  std::multimap<std::filesystem::file_time_type, Path, std::greater<>> byAge;
  std::error_code problem;
  for (std::filesystem::directory_iterator slot(folder, problem), end; !problem && slot != end;
       slot.increment(problem)) {
    std::error_code noWork;
    const auto written = std::filesystem::last_write_time(slot->path() / workName, noWork);
    if (!noWork) byAge.emplace(written, slot->path());
  }
  for (const auto& [written, slot] : byAge) {
    if (auto lock = FileLock::take(slot / lockName)) return std::make_shared<RecoverySlot>(slot, std::move(*lock));
  }
  return nullptr;
}

Result<> RecoverySlot::write(const Project& project, const StoredFile& origin) const {
  return writeFiles(std::array{FileContent{folder_ / originName, fmt::format("{}\n{}", origin.hash, utf8(origin.path))},
                               FileContent{folder_ / workName, projectToText(project, folder_ / workName)}});
}

Result<Project> RecoverySlot::project() const { return loadProject(folder_ / workName); }

StoredFile RecoverySlot::origin() const {
  const std::string text = readFile(folder_ / originName).value_or("");
  const std::size_t lineEnd = text.find('\n');
  if (lineEnd == std::string::npos) return {};
  return {pathFromUtf8(text.substr(lineEnd + 1)), parseNumber<std::size_t>(text.substr(0, lineEnd)).value_or(0)};
}

void RecoverySlot::discard() const {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

}  // namespace fb
