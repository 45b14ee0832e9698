#include "desktop/system/messages.hpp"

#include <cstdio>

#include "platform/windows/win32.hpp"

namespace fb {
namespace {

/// A program without a console of its own still gets the file or pipe that its output was sent to.
bool printToRedirection(const std::string& text, bool isError) {
  HANDLE stream = GetStdHandle(isError ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
  DWORD ignored = 0;
  if (GetFileType(stream) == FILE_TYPE_UNKNOWN || GetConsoleMode(stream, &ignored)) return false;
  return WriteFile(stream, text.data(), static_cast<DWORD>(text.size()), &ignored, nullptr);
}

bool printToParentsConsole(const std::string& text) {
  const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);  // It also fails if the console is ours already.
  HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                               OPEN_EXISTING, 0, nullptr);
  // The shell does not wait for a program with windows, so its next prompt is on the line already.
  const std::wstring wide = L'\n' + wideText(text);
  DWORD ignored = 0;
  const bool printed = WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &ignored, nullptr);
  if (console != INVALID_HANDLE_VALUE) CloseHandle(console);
  if (attached) FreeConsole();
  return printed;
}

bool printToStarter(const std::string& text, bool isError) {
  return printToRedirection(text, isError) || printToParentsConsole(text);
}

void showMessageBox(const std::string& text, bool isError) {
  MessageBoxW(nullptr, wideText(text).c_str(), L"Flipbook",
              MB_OK | MB_SETFOREGROUND | (isError ? MB_ICONERROR : MB_ICONINFORMATION));
}

}  // namespace

void printForUser(const std::string& text, bool isError) {
  if (!printToStarter(text, isError)) showMessageBox(text, isError);
}

void reportFailedStart(const std::string& cause) {
  printToStarter("flipbook: " + cause + '\n', true);
  // Windows always has a display, so OpenGL is what can be missing.
  showMessageBox(
      "Flipbook cannot start: " + cause +
          ".\n\nInstall the newest graphics driver from the maker of your computer or its graphics card. In a virtual "
          "machine, turn on 3D acceleration. Over Remote Desktop, try at the computer itself.\n\n"
          "flipbook-cli.exe works without OpenGL.",
      true);
}

}  // namespace fb
