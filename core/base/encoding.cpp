#include "base/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

namespace fb {

Result<std::string> decodeText(std::string_view bytes) {
  const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  const char* encoding = wide ? "UTF-16" : "UTF-8";
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return fail(fmt::format("cannot be decoded as {}", encoding));

  std::string text(bytes.size() + (wide ? bytes.size() / 2 : 0), '\0');
  char* from = const_cast<char*>(bytes.data());
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  const bool endsInCharacter = errno == EINVAL;
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread == 0) return text;
  return std::unexpected(Error{.place = fmt::format("line {}", std::ranges::count(text, '\n') + 1),
                               .cause = endsInCharacter ? "cut off: the text ends within a character"
                                                        : fmt::format("is not {} text: save it as UTF-8", encoding)});
}

}  // namespace fb
