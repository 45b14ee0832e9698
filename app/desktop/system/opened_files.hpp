// On macOS, a file that is double-clicked or dropped on the icon is no argument: it is sent to the running program.
#pragma once

#include <vector>

#include "base/path.hpp"

namespace fb {

#ifdef __APPLE__
/// Call before `glfwInit`, during which the file that started the editor arrives.
void listenForOpenedFiles();
/// Returns those that have arrived since the last call.
std::vector<Path> takeOpenedFiles();
#else
inline void listenForOpenedFiles() {}
inline std::vector<Path> takeOpenedFiles() { return {}; }
#endif

}  // namespace fb
