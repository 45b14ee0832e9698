// The steps that change the disk.
#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "base/windows_path.hpp"
#include "platform/disk.hpp"
#include "platform/windows/win32.hpp"

namespace fb {
namespace {

/// A `\\?\` path would make a file even of the name `con`, which few programs could then open or delete.
Result<> checkNewName(const Path& path) {
  const std::string text = utf8(path);
  const auto problem = windows_path::problemWithName(text.substr(text.rfind('/') + 1));
  return problem ? fail(*problem) : Result<>();
}

/// Tries what a rename onto the file needs: the right to delete it, and that no one has it open.
DWORD errorOfTakingFile(const Path& file) {
  const DWORD error = errorUnless(
      openHandle(file, DELETE, 0, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS) != nullptr);
  return meansMissing(error) ? ERROR_SUCCESS : error;
}

bool isReadOnly(DWORD attributes) {
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
}

/// Returns the file's permissions if it has its own. Otherwise a new file gets the same ones from the folder.
std::vector<std::byte> ownPermissions(const std::wstring& file) {
  DWORD size = 0, revision = 0;
  GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> descriptor(size);
  SECURITY_DESCRIPTOR_CONTROL control = 0;
  const bool isRead =
      size > 0 && GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size) != FALSE &&
      GetSecurityDescriptorControl(descriptor.data(), &control, &revision) != FALSE;
  if (!isRead || (control & SE_DACL_PROTECTED) == 0) descriptor.clear();
  return descriptor;
}

DWORD writeThrough(const Handle& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
    DWORD written = 0;
    if (WriteFile(file.get(), bytes.data(), wanted, &written, nullptr) == FALSE) return GetLastError();
    bytes.remove_prefix(written);
  }
  const DWORD error = errorUnless(FlushFileBuffers(file.get()) != FALSE);
  return error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED ? ERROR_SUCCESS : error;
}

}  // namespace

Result<Path> writeBeside(const Path& target, std::string_view prefix, std::string_view bytes) {
  const std::wstring old = systemPath(target);
  const DWORD attributes = GetFileAttributesW(old.c_str());
  const bool replaces = attributes != INVALID_FILE_ATTRIBUTES;
  if (const auto named = checkNewName(target); !named && !replaces) return std::unexpected(named.error());
  if (isReadOnly(attributes)) return fail("it is read-only");
  std::vector<std::byte> permissions = replaces ? ownPermissions(old) : std::vector<std::byte>();
  SECURITY_ATTRIBUTES security{sizeof(SECURITY_ATTRIBUTES), permissions.empty() ? nullptr : permissions.data(), FALSE};
  constexpr DWORD keptAttributes = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED;

  std::random_device random;
  Path temporary = target.parent_path() / fmt::format("{}{:08x}{:08x}.tmp", prefix, random(), random());
  const std::wstring name = systemPath(temporary);
  HANDLE made = CreateFileW(name.c_str(), GENERIC_WRITE, shareEverything, &security, CREATE_NEW,
                            replaces ? attributes & keptAttributes : 0, nullptr);
  if (made == INVALID_HANDLE_VALUE) return fail(describeSystemError(GetLastError()));
  const DWORD error = writeThrough(Handle(made), bytes);
  if (error == ERROR_SUCCESS) return temporary;
  DeleteFileW(name.c_str());
  return fail(describeSystemError(error));
}

/// `disk::replace` writes through, so nothing is left to do.
void syncFolder(const Path& /*folder*/) {}

Result<> disk::makeFolder(const Path& folder) {
  std::vector<Path> missing;
  for (Path part = absolutePath(folder); !isFolder(part); part = part.parent_path()) {
    if (isRoot(part)) return fail(fmt::format("{} cannot be reached", utf8(part)));
    if (auto named = checkNewName(part); !named) return named;
    missing.insert(missing.begin(), part);
  }
  for (const Path& part : missing) {
    const DWORD error = errorUnless(CreateDirectoryW(systemPath(part).c_str(), nullptr) != FALSE);
    if (error != ERROR_SUCCESS && !isFolder(part))
      return resultOfError(error == ERROR_ALREADY_EXISTS ? ERROR_DIRECTORY : error);
  }
  return {};
}

Result<> disk::remove(const Path& path) {
  if (path.empty()) return {};
  const std::wstring name = systemPath(path);
  const DWORD attributes = GetFileAttributesW(name.c_str());
  const bool asFolder = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  if (isReadOnly(attributes) && !asFolder)
    SetFileAttributesW(name.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
  const DWORD error = retryWhileHeld(path, HeldFiles::Use::Change, [&] {
    return errorUnless((asFolder ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str())) != FALSE);
  });
  return resultOfError(meansMissing(error) ? ERROR_SUCCESS : error);
}

Result<> disk::replace(const Path& file, const Path& target) {
  const std::wstring from = systemPath(file), to = systemPath(target);
  int refusals = 0;
  const DWORD last = retryWhileHeld(target, HeldFiles::Use::Change, [&]() -> DWORD {
    const DWORD error =
        errorUnless(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE);
    // Windows says "access denied" also for a target that is open, or was a moment ago.
    const bool mayBeHeld = error == ERROR_ACCESS_DENIED && (meansHeld(errorOfTakingFile(target)) || ++refusals < 10);
    return mayBeHeld ? ERROR_SHARING_VIOLATION : error;
  });
  return resultOfError(last);
}

Result<> disk::waitUntilFree(const Path& file) {
  const DWORD error = retryWhileHeld(file, HeldFiles::Use::Change, [&] { return errorOfTakingFile(file); });
  return resultOfError(meansHeld(error) ? error : ERROR_SUCCESS);
}

}  // namespace fb
