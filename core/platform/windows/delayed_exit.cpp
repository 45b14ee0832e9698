#include <atomic>

#include "platform/windows/win32.hpp"

namespace fb {
namespace {

std::atomic<int> exitDelays = 0;
std::atomic<bool> exitIsWaiting = false;

/// Windows calls this on a thread of its own, for Ctrl+C, Ctrl+Break and a console that is closed. After the last of
/// these it ends the process as soon as this returns, so it returns only when nothing is being written.
BOOL WINAPI onRequestToExit(DWORD event) {
  exitIsWaiting = true;
  while (exitDelays > 0 && exitIsWaiting) Sleep(5);
  const bool isDismissed = !exitIsWaiting;
  if (isDismissed && event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(1000);  // The program ends by itself.
  return isDismissed ? TRUE : FALSE;
}

}  // namespace

DelayedExit::DelayedExit() {
  [[maybe_unused]] static const BOOL caught = SetConsoleCtrlHandler(onRequestToExit, TRUE);
  ++exitDelays;
}

DelayedExit::~DelayedExit() {
  if (--exitDelays == 0 && exitIsWaiting) TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
}

bool DelayedExit::isWaiting() { return exitIsWaiting; }

void DelayedExit::dismiss() { exitIsWaiting = false; }

}  // namespace fb
