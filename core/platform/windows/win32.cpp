#include "platform/windows/win32.hpp"

#include <array>
#include <chrono>

#include "base/text.hpp"
#include "base/windows_path.hpp"
#include "platform/files.hpp"

namespace fb {

std::wstring systemPath(const Path& path) { return wideText(windows_path::extended(utf8(absolutePath(path)))); }

Path pathFromSystem(std::wstring_view path) { return pathFromUtf8(utf8Text(path)); }

std::wstring textFromCall(const std::function<DWORD(wchar_t* buffer, DWORD room)>& call) {
  for (std::wstring text(MAX_PATH, L'\0');; text.resize(2 * text.size())) {
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.substr(0, length);
  }
}

Handle openHandle(const Path& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags) {
  if (path.empty()) {
    SetLastError(ERROR_PATH_NOT_FOUND);
    return nullptr;
  }
  HANDLE handle = CreateFileW(systemPath(path).c_str(), access, sharing, nullptr, creation, flags, nullptr);
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

Handle openToAsk(const Path& path) {
  return openHandle(path, FILE_READ_ATTRIBUTES, shareEverything, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

std::optional<BY_HANDLE_FILE_INFORMATION> informationOf(const Path& path) {
  const Handle handle = openToAsk(path);
  BY_HANDLE_FILE_INFORMATION information{};
  if (!handle || GetFileInformationByHandle(handle.get(), &information) == FALSE) return std::nullopt;
  return information;
}

bool meansMissing(DWORD error) {
  return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND || error == ERROR_INVALID_NAME ||
         error == ERROR_INVALID_DRIVE;
}

bool meansHeld(DWORD error) {
  return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION || error == ERROR_USER_MAPPED_FILE;
}

std::string describeSystemError(DWORD error) {
  if (meansHeld(error)) return std::string(heldCause);
  // The common causes read as on the other systems, and in the language of the rest of the message.
  if (meansMissing(error)) return "No such file or directory";
  if (error == ERROR_ACCESS_DENIED) return "Permission denied";
  if (error == ERROR_DIRECTORY) return "Not a directory";
  if (error == ERROR_FILENAME_EXCED_RANGE) return "File name too long";
  if (error == ERROR_DISK_FULL || error == ERROR_HANDLE_DISK_FULL) return "No space left on device";
  std::array<wchar_t, 512> words{};
  const DWORD length =
      FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                     nullptr, error, 0, words.data(), static_cast<DWORD>(words.size()), nullptr);
  std::string text(trimmed(utf8Text({words.data(), length})));
  if (text.ends_with('.')) text.pop_back();
  return text.empty() ? "Windows error " + std::to_string(error) : text;
}

Result<> resultOfError(DWORD error) { return error == ERROR_SUCCESS ? Result<>() : fail(describeSystemError(error)); }

DWORD retryWhileHeld(const std::function<DWORD()>& attempt) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  for (;; Sleep(20)) {
    const DWORD error = attempt();
    if (!meansHeld(error) || std::chrono::steady_clock::now() >= end) return error;
  }
}

DWORD retryWhileHeld(const Path& file, HeldFiles::Use use, const std::function<DWORD()>& attempt) {
  DWORD error = attempt();
  if (meansHeld(error) && !HeldFiles::has(file)) error = retryWhileHeld(attempt);
  if (meansHeld(error)) HeldFiles::add(file, use);
  return error;
}

}  // namespace fb
