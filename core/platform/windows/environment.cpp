// What the program is started with, and the user's folders.
#include "platform/windows/win32.hpp"
// These need windows.h before them.
#include <shellapi.h>
#include <shlobj.h>

#include <span>

namespace fb {
namespace {

/// The variable comes first, so that a script or a test can send a program elsewhere, as on the other systems.
Path userFolder(const char* variable, REFKNOWNFOLDERID known) {
  Path folder = pathFromUtf8(environmentVariable(variable).value_or(""));
  if (isAbsolute(folder)) return folder;
  wchar_t* found = nullptr;
  const bool isKnown = SHGetKnownFolderPath(known, KF_FLAG_DONT_VERIFY, nullptr, &found) == S_OK;
  folder = isKnown ? pathFromSystem(found) : executablePath().parent_path();
  CoTaskMemFree(found);
  return folder;
}

Path roamingData() { return userFolder("APPDATA", FOLDERID_RoamingAppData); }

}  // namespace

/// Those of `main` are in the user's code page, which lacks most scripts.
std::vector<std::string> programArguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (words == nullptr) return {};
  std::vector<std::string> arguments;
  for (const wchar_t* word : std::span(words, static_cast<std::size_t>(count)).subspan(1))
    arguments.push_back(utf8Text(word));
  LocalFree(static_cast<void*>(words));
  // Windows PowerShell passes a folder that it has completed as `"my game\"`, in which `\"` would count as a quote.
  const bool endsInFolder = !arguments.empty() && arguments.back().contains(' ') && arguments.back().ends_with('"') &&
                            std::wstring_view(GetCommandLineW()).ends_with(L"\\\"");
  if (endsInFolder) arguments.back().back() = '\\';
  return arguments;
}

bool shellExpandsWildcards() { return false; }

std::optional<std::string> environmentVariable(const char* name) {
  const std::wstring wideName = wideText(name);
  if (GetEnvironmentVariableW(wideName.c_str(), nullptr, 0) == 0) return std::nullopt;
  return utf8Text(textFromCall(
      [&](wchar_t* buffer, DWORD room) { return GetEnvironmentVariableW(wideName.c_str(), buffer, room); }));
}

Path executablePath() {
  return pathFromSystem(
      textFromCall([](wchar_t* buffer, DWORD room) { return GetModuleFileNameW(nullptr, buffer, room); }));
}

bool usesCommandKey() { return false; }

Path homeFolder() { return userFolder("USERPROFILE", FOLDERID_Profile); }
Path settingsFolder() { return roamingData() / "Flipbook"; }
Path stateFolder() { return userFolder("LOCALAPPDATA", FOLDERID_LocalAppData) / "Flipbook"; }
Path cacheFolder() { return stateFolder() / "cache"; }
Path godotDataFolder() { return roamingData() / "Godot"; }

}  // namespace fb
