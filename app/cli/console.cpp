#include "cli/console.hpp"

#include <ostream>

namespace fb {

void Console::notice(const Path& file, std::string text) const { notice(fail(file, std::move(text)).error()); }

void Console::notice(const Error& error) const { err << describe(error) << '\n'; }

Result<> Console::noticeAllButLast(std::span<const Error> errors) const {
  for (const Error& error : errors.first(errors.size() - 1)) notice(error);
  return std::unexpected(errors.back());
}

}  // namespace fb
