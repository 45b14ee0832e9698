// What the editor says when it has no window.
#pragma once

#include <string>

namespace fb {

/// Prints to the terminal or pipe that started the editor. On Windows, where there may be none, a message box stands
/// in.
void printForUser(const std::string& text, bool isError);
/// Says why the window cannot open. On Windows that is always a message box too.
void reportFailedStart(const std::string& cause);

}  // namespace fb
