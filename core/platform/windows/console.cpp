// The standard streams. A pipe or a file gets our bytes as they are. A console gets UTF-16, which it shows whatever its
// code page; to change that would also change it for the programs that come after.
#include <fcntl.h>
#include <io.h>

#include <array>
#include <clocale>
#include <cstdio>
#include <iostream>

#include "base/encoding.hpp"
#include "platform/windows/win32.hpp"

namespace fb {
namespace {

bool isConsole(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE;
}

/// It keeps back only the start of a character whose other bytes are yet to come.
class ConsoleWriter : public std::streambuf {
 public:
  explicit ConsoleWriter(DWORD stream) : console_(GetStdHandle(stream)) {}

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    waiting_.append(bytes, static_cast<std::size_t>(count));
    std::size_t whole = 0;
    while (whole < waiting_.size()) {
      const std::size_t length = characterLength(std::string_view(waiting_).substr(whole));
      if (length == 0 && waiting_.size() - whole < 4 && waiting_.back() != '\n') break;
      whole += length == 0 ? 1 : length;
    }
    const std::wstring text = wideText(std::string_view(waiting_).substr(0, whole));
    waiting_.erase(0, whole);
    DWORD written = 0;
    const auto length = static_cast<DWORD>(text.size());
    return length == 0 || WriteConsoleW(console_, text.data(), length, &written, nullptr) != FALSE ? count : 0;
  }

  int_type overflow(int_type character) override {
    if (character == traits_type::eof()) return traits_type::not_eof(character);
    const char byte = traits_type::to_char_type(character);
    return xsputn(&byte, 1) == 1 ? character : traits_type::eof();
  }

 private:
  HANDLE console_;
  std::string waiting_;
};

class ConsoleReader : public std::streambuf {
 protected:
  int_type underflow() override {
    std::wstring typed;
    std::array<wchar_t, 1024> piece{};
    for (DWORD count = 0; !typed.ends_with(L'\n'); typed.append(piece.data(), count)) {
      const auto room = static_cast<DWORD>(piece.size());
      if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), piece.data(), room, &count, nullptr) == FALSE || count == 0)
        break;
    }
    constexpr wchar_t controlZ = 0x1A;
    if (typed.empty() || typed.front() == controlZ) return traits_type::eof();
    line_ = utf8Text(typed);
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_.front());
  }

 private:
  std::string line_;
};

}  // namespace

void useUtf8StandardStreams() {
  // With Microsoft's library, this is what makes a `Path` of a `std::string` read it as UTF-8.
  std::setlocale(LC_CTYPE, ".UTF8");
  SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);  // A drive without a disk is an error, and not a dialog.
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
  }
  // The streams are used until the process ends, so their buffers are never freed.
  if (isConsole(STD_INPUT_HANDLE)) std::cin.rdbuf(new ConsoleReader);
  if (isConsole(STD_OUTPUT_HANDLE)) std::cout.rdbuf(new ConsoleWriter(STD_OUTPUT_HANDLE));
  if (isConsole(STD_ERROR_HANDLE)) std::cerr.rdbuf(new ConsoleWriter(STD_ERROR_HANDLE));
}

bool standardErrorIsTerminal() { return isConsole(STD_ERROR_HANDLE); }

}  // namespace fb
