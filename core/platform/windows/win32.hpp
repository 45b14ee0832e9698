// What the files of this folder share: the Windows API, and our paths and errors in its terms.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <functional>
#include <memory>
#include <optional>

#include "base/wide_text.hpp"
#include "platform/held_files.hpp"
#include "platform/system.hpp"

namespace fb {

/// Returns the absolute `\\?\` form, which every call to the system needs so that a path may be of any length.
std::wstring systemPath(const Path& path);
Path pathFromSystem(std::wstring_view path);
/// For the calls that fill a buffer and return the length, or the room that they need. It is empty if the call fails.
std::wstring textFromCall(const std::function<DWORD(wchar_t* buffer, DWORD room)>& call);

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

constexpr DWORD shareEverything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Returns null on failure, and `GetLastError` then says why.
Handle openHandle(const Path& path, DWORD access, DWORD sharing, DWORD creation = OPEN_EXISTING, DWORD flags = 0);
/// Opens a file or folder to ask about it. Even such a handle makes a rename onto the file fail, so ask by name where
/// that will do.
Handle openToAsk(const Path& path);
std::optional<BY_HANDLE_FILE_INFORMATION> informationOf(const Path& path);

/// The files of OneDrive and its like are reparse points too, but stand for no other name.
inline bool isListedAsLink(const WIN32_FIND_DATAW& found) {
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

constexpr std::uint64_t joinHalves(DWORD high, DWORD low) { return (std::uint64_t{high} << 32U) | low; }

/// Returns `ERROR_SUCCESS` after a call that succeeded, and else the thread's last error.
inline DWORD errorUnless(bool succeeded) { return succeeded ? ERROR_SUCCESS : GetLastError(); }
bool meansMissing(DWORD error);
bool meansHeld(DWORD error);
std::string describeSystemError(DWORD error);
Result<> resultOfError(DWORD error);

/// Repeats `attempt` for up to two seconds while its error says that another program holds the file. Virus scanners
/// and search indexers open every new file for a moment. Returns the last error.
DWORD retryWhileHeld(const std::function<DWORD()>& attempt);
/// The same, and it keeps `HeldFiles` up to date.
DWORD retryWhileHeld(const Path& file, HeldFiles::Use use, const std::function<DWORD()>& attempt);

}  // namespace fb
