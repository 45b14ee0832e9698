#include "editor/files/recovery_slot.hpp"

#include <fmt/format.h>

#include <map>
#include <random>
#include <tuple>

#include "base/text.hpp"
#include "platform/disk.hpp"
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
  if (const auto made = disk::makeFolder(own); !made) return fail(folder, made.error());
  auto lock = FileLock::take(own / lockName);
  if (!lock) return fail(own, "cannot be locked");
  return std::make_shared<RecoverySlot>(own, std::move(*lock));
}

std::shared_ptr<RecoverySlot> RecoverySlot::findAbandoned(const Path& folder) {
  std::multimap<std::int64_t, Path, std::greater<>> byAge;
  for (const disk::Entry& slot : disk::entries(folder)) {
    const disk::Status work = disk::statusOf(slot.path / workName);
    if (work.kind != disk::Kind::Missing) byAge.emplace(work.written, slot.path);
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

void RecoverySlot::discard() {
  for (const disk::Entry& entry : disk::entries(folder_)) std::ignore = disk::remove(entry.path);
  lock_.reset();  // Windows keeps a removed file in its folder for as long as it is open.
  std::ignore = disk::remove(folder_);
}

}  // namespace fb
