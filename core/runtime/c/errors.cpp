#include "errors.hpp"

#include <flipbook/flipbook.h>

#include <algorithm>
#include <array>

namespace flipbook::c {
namespace {

/// Its size is fixed, so that running out of memory can be reported too.
using Message = std::array<char, 4096>;
thread_local Message message;

bool isInsideCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

bool fail(std::initializer_list<std::string_view> pieces) noexcept {
  Message joined;  // A piece may be the old message.
  std::size_t size = 0;
  for (const std::string_view piece : pieces) {
    std::size_t kept = std::min(piece.size(), joined.size() - 1 - size);
    while (kept > 0 && kept < piece.size() && isInsideCharacter(piece[kept])) --kept;
    size += piece.copy(joined.data() + size, kept);
    if (kept < piece.size()) break;
  }
  *std::copy_n(joined.begin(), size, message.begin()) = 0;
  return false;
}

bool failUnknown(std::string_view kind, const char* name) noexcept {
  return fail({"there is no ", kind, " named \"", name != nullptr ? name : "", "\""});
}

bool failUnknownId(std::string_view kind) noexcept { return fail({"there is no ", kind, " with that id"}); }

}  // namespace flipbook::c

const char* flipbook_error() { return flipbook::c::message.data(); }
