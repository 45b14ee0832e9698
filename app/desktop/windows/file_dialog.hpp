#pragma once

#include "editor/files/file_picker.hpp"
#include "platform/windows/win32.hpp"

namespace fb {

/// Shows the system's dialog over `owner`, which takes no input meanwhile. COM must have been started on this thread.
Result<PickedFiles> showFileDialog(HWND owner, const FilePickerOptions& options);

}  // namespace fb
