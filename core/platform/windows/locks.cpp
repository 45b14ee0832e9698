#include <fmt/format.h>

#include "platform/windows/win32.hpp"

namespace fb {

/// The lock is a handle that shares no writing. It does share deleting, so that its holder can remove the file.
std::optional<FileLock> FileLock::take(const Path& file) {
  Handle handle = openHandle(file, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS);
  return handle ? std::optional(FileLock(std::move(handle))) : std::nullopt;
}

/// Windows cannot lock a folder. The lock is an event named after it, which exists only while some process has it open.
struct FolderLock::State {
  std::wstring name;
  Handle event;
};

FolderLock::FolderLock(const Path& folder) : state_(std::make_unique<State>()) {
  if (const auto facts = informationOf(folder)) {
    state_->name = wideText(fmt::format("Global\\flipbook-folder-{:x}-{:x}", facts->dwVolumeSerialNumber,
                                        joinHalves(facts->nFileIndexHigh, facts->nFileIndexLow)));
  }
}

FolderLock::~FolderLock() = default;

FolderLock::Outcome FolderLock::tryToTake() const {
  if (state_->event) return Outcome::Taken;
  if (state_->name.empty()) return Outcome::Unsupported;
  SetLastError(ERROR_SUCCESS);
  Handle event(CreateEventW(nullptr, TRUE, FALSE, state_->name.c_str()));
  const DWORD error = GetLastError();
  if (error == ERROR_ALREADY_EXISTS) return Outcome::Busy;
  if (!event) return Outcome::Unsupported;
  state_->event = std::move(event);
  return Outcome::Taken;
}

}  // namespace fb
