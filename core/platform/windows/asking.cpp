// What is on the disk. Files are asked about by name, without a handle, which would stand in other programs' way.
#include "platform/windows/win32.hpp"
// This needs windows.h before it.
#include <winternl.h>

#include "base/cancellation.hpp"
#include "platform/disk.hpp"

namespace fb {
namespace {

disk::Kind kindOfAttributes(DWORD attributes) {
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? disk::Kind::Folder : disk::Kind::File;
}

std::uint64_t ticksOf(FILETIME time) { return joinHalves(time.dwHighDateTime, time.dwLowDateTime); }

/// Several of the system's structures have these fields.
template <class Facts>
disk::Status statusOfFacts(const Facts& facts) {
  constexpr std::int64_t microsecondsFrom1601To1970 = 11'644'473'600'000'000;
  const disk::Kind kind = kindOfAttributes(facts.dwFileAttributes);
  return {kind, kind == disk::Kind::File ? joinHalves(facts.nFileSizeHigh, facts.nFileSizeLow) : 0,
          static_cast<std::int64_t>(ticksOf(facts.ftLastWriteTime) / 10) - microsecondsFrom1601To1970};
}

disk::Entry entryOfListing(const Path& folder, const WIN32_FIND_DATAW& found) {
  constexpr DWORD systemsOwn = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
  const Path path = folder / found.cFileName;
  const bool isLink = isListedAsLink(found);
  return {path, isLink ? disk::statusOf(path).kind : kindOfAttributes(found.dwFileAttributes), isLink,
          found.cFileName[0] == L'.' || (found.dwFileAttributes & systemsOwn) == systemsOwn};
}

/// What `NtQueryFullAttributesFile` fills in. Only the headers for drivers declare the two.
struct FullAttributes {
  std::uint64_t created, accessed, written, changed, allocated, size;
  ULONG attributes;
};

/// Of the calls that need no handle, only this one tells the time of the last change, which no program puts back.
std::optional<FullAttributes> fullAttributesOf(const Path& path) {
  using Query = NTSTATUS(NTAPI*)(OBJECT_ATTRIBUTES*, FullAttributes*);
  static const auto query = reinterpret_cast<Query>(
      reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "NtQueryFullAttributesFile")));
  std::wstring text = systemPath(path);
  text[1] = L'?';  // The kernel's form of `\\?\` is `\??\`.
  const std::size_t bytes = text.size() * sizeof(wchar_t);
  if (path.empty() || query == nullptr || bytes > 0xFFFF) return std::nullopt;
  UNICODE_STRING name{static_cast<USHORT>(bytes), static_cast<USHORT>(bytes), text.data()};
  OBJECT_ATTRIBUTES object{
      .Length = sizeof(OBJECT_ATTRIBUTES), .ObjectName = &name, .Attributes = OBJ_CASE_INSENSITIVE};
  FullAttributes found{};
  return query(&object, &found) >= 0 ? std::optional(found) : std::nullopt;
}

struct SearchCloser {
  void operator()(HANDLE search) const { FindClose(search); }
};

}  // namespace

disk::Status disk::statusOf(const Path& path) {
  WIN32_FILE_ATTRIBUTE_DATA facts{};
  if (path.empty() || GetFileAttributesExW(systemPath(path).c_str(), GetFileExInfoStandard, &facts) == FALSE) return {};
  if ((facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return statusOfFacts(facts);
  if (!isLink(path)) return statusOfFacts(facts);
  const auto target = informationOf(path);
  return target ? statusOfFacts(*target) : Status();
}

Result<std::vector<disk::Entry>> disk::list(const Path& folder) {
  if (folder.empty()) return fail(describeSystemError(ERROR_PATH_NOT_FOUND));
  WIN32_FIND_DATAW found{};
  HANDLE first = FindFirstFileExW(systemPath(folder / "*").c_str(), FindExInfoBasic, &found, FindExSearchNameMatch,
                                  nullptr, FIND_FIRST_EX_LARGE_FETCH);
  std::vector<Entry> listed;
  if (first == INVALID_HANDLE_VALUE) {
    const DWORD error = GetLastError();
    if (error == ERROR_FILE_NOT_FOUND && isFolder(folder)) return listed;  // An empty drive has not even `.`.
    return fail(describeSystemError(isFile(folder) ? ERROR_DIRECTORY : error));
  }
  const std::unique_ptr<void, SearchCloser> search(first);
  for (bool more = true; more; more = FindNextFileW(search.get(), &found) != FALSE) {
    checkpoint(256);
    const std::wstring_view name = found.cFileName;
    if (name != L"." && name != L"..") listed.push_back(entryOfListing(folder, found));
  }
  if (const DWORD error = GetLastError(); error != ERROR_NO_MORE_FILES) return fail(describeSystemError(error));
  return listed;
}

std::vector<Path> disk::roots() {
  std::vector<Path> drives;
  const DWORD present = GetLogicalDrives();
  for (unsigned i = 0; i < 26; ++i) {
    if ((present >> i & 1U) != 0) drives.push_back(pathFromUtf8(static_cast<char>('A' + i) + std::string(":/")));
  }
  return drives;
}

FileVersion fileVersion(const Path& file) {
  auto found = fullAttributesOf(file);
  if (found && (found->attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) found = fullAttributesOf(realPath(file));
  return found ? FileVersion{found->created, found->size, found->written, found->changed} : FileVersion();
}

}  // namespace fb
