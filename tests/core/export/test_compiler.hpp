// The compiler that the `cpp` format's headers are tried with.
#pragma once

#include "base/path.hpp"
#include "support/test_tools.hpp"

namespace support {

#define SKIP_WITHOUT_COMPILER() SKIP_WITHOUT_TOOL(FLIPBOOK_COMPILER, "--version")

/// Whether it compiles against the runtime with no warning. The compiler's messages go to `log`.
inline bool compiles(const fb::Path& source, const fb::Path& log) {
  return runProgram({FLIPBOOK_COMPILER, "-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-I",
                     fb::utf8(sourceFile("core/runtime/include")), fb::utf8(source)},
                    log);
}

}  // namespace support
