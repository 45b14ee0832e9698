// The names by which a file is reached.
#include "base/cancellation.hpp"
#include "base/windows_path.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

namespace fb {
namespace {

/// Returns the current folder, or for a path such as `D:name` that of its drive.
std::string currentFolderFor(std::string_view path) {
  const std::string_view root = windows_path::root(path);
  const std::wstring dot = wideText(root.ends_with(':') ? root : "") + L".";
  return windows_path::plain(utf8Text(
      textFromCall([&](wchar_t* buffer, DWORD room) { return GetFullPathNameW(dot.c_str(), room, buffer, nullptr); })));
}

/// Returns what the folder's listing calls the file, or none if it is not there.
std::optional<WIN32_FIND_DATAW> listedAs(const Path& path) {
  if (path.filename().native().find_first_of(L"*?<>\"") != std::wstring::npos) return std::nullopt;  // All wildcards.
  WIN32_FIND_DATAW found{};
  HANDLE search =
      FindFirstFileExW(systemPath(path).c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
  if (search == INVALID_HANDLE_VALUE) return std::nullopt;
  FindClose(search);
  return found;
}

/// `text` starts with `path`. A short name such as `PROGRA~1` stays, or the path would no longer start like the others
/// that have it.
void respellLastName(const Path& path, std::wstring& text) {
  const std::wstring name = path.filename().native();
  const auto listed = listedAs(path);
  if (listed && CompareStringOrdinal(listed->cFileName, -1, name.c_str(), -1, TRUE) == CSTR_EQUAL)
    text.replace(path.native().size() - name.size(), name.size(), listed->cFileName);
}

/// It is empty if the file is missing, or on one of the few kinds of drive that cannot tell.
Path finalPath(const Path& path) {
  const Handle handle = openToAsk(path);
  if (!handle) return {};
  return pathFromSystem(textFromCall(
      [&](wchar_t* buffer, DWORD room) { return GetFinalPathNameByHandleW(handle.get(), buffer, room, 0); }));
}

}  // namespace

Path absolutePath(const Path& path) {
  std::string text = utf8(path);
  if (!windows_path::isAbsolute(text)) text = windows_path::joined(currentFolderFor(text), text);
  return pathFromUtf8(windows_path::normal(text));
}

Path realPath(const Path& path) {
  checkpoint(costOfFileAccess);
  const Path full = absolutePath(path);
  // An ordinary file is not opened for this: its folder is.
  const auto listed = isRoot(full) ? std::nullopt : listedAs(full);
  const bool isOrdinary = listed && !isListedAsLink(*listed);
  std::wstring rest = isOrdinary ? L"\\" + std::wstring(listed->cFileName) : L"";
  for (Path part = isOrdinary ? full.parent_path() : full;; part = part.parent_path()) {
    if (const Path real = finalPath(part); !real.empty()) return absolutePath(real.native() + rest);
    if (isRoot(part)) return disk::spelling(full);
    rest.insert(0, L"\\" + part.filename().native());
  }
}

Path disk::spelling(const Path& path) {
  if (isRoot(path)) return path;
  // A project may have thousands of frames in one folder, so the folder's spelling is kept for a moment.
  thread_local std::wstring lastFolder, lastSpelled;
  thread_local ULONGLONG keptUntil = 0;
  const Path folder = path.parent_path();
  if (folder.native() != lastFolder || GetTickCount64() > keptUntil) {
    lastFolder = lastSpelled = folder.native();
    for (Path part = folder; !isRoot(part); part = part.parent_path()) respellLastName(part, lastSpelled);
    keptUntil = GetTickCount64() + 50;
  }
  std::wstring spelled = lastSpelled + path.native().substr(lastSpelled.size());
  respellLastName(path, spelled);
  return spelled;
}

bool disk::isLink(const Path& path) {
  const DWORD attributes = GetFileAttributesW(systemPath(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return false;
  const auto listed = listedAs(path);
  return listed && isListedAsLink(*listed);
}

Path disk::linkTarget(const Path& link) { return finalPath(link); }

bool disk::isOneFile(const Path& a, const Path& b) {
  const Status one = statusOf(a), other = statusOf(b);
  if (one.kind == Kind::Missing || one.kind != other.kind || one.size != other.size) return false;
  if (realPath(a) == realPath(b)) return true;
  if (one.written != other.written) return false;
  const auto first = informationOf(a), second = first ? informationOf(b) : std::nullopt;
  if (!first || !second) return false;
  const auto identity = [](const BY_HANDLE_FILE_INFORMATION& file) {
    return std::pair(file.dwVolumeSerialNumber, joinHalves(file.nFileIndexHigh, file.nFileIndexLow));
  };
  // Some network and cloud drives give all their files one number, so only a file with several names is known by it.
  return identity(*first) == identity(*second) && first->nNumberOfLinks > 1;
}

}  // namespace fb
