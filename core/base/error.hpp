#pragma once

#include <expected>
#include <string>

namespace fb {

/// What went wrong, and where. `describe` is the one place where it becomes words.
struct Error {
  std::string file;   ///< UTF-8; empty if no file is to blame.
  std::string place;  ///< Such as `line 3, column 7` or `clips[2].name`; may be empty.
  std::string cause;
};

template <class T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(std::string cause) { return std::unexpected(Error{.cause = std::move(cause)}); }

/// Returns one line: `file: place: cause`.
std::string describe(const Error& error);

}  // namespace fb
