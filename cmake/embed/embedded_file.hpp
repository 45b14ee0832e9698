#pragma once
#include <span>
#include <string_view>

namespace flipbook::embedded {

/// A file that cmake/embed.cmake compiled in. Both views last as long as the program.
struct File {
  std::string_view path;  ///< Relative, with `/`.
  std::string_view bytes;
};

}  // namespace flipbook::embedded
