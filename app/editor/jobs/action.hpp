#pragma once

#include <functional>

namespace fb {

class Editor;

/// Something to do to the editor, on the window's thread.
using Action = std::function<void(Editor&)>;

}  // namespace fb
