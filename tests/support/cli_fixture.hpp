#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "base/path.hpp"
#include "cli/cli.hpp"

namespace support {

/// An argument of the command line. A path is spelt as the system does, so with backslashes on Windows.
struct Argument {
  std::string text;

  Argument(const char* word) : text(word) {}
  Argument(std::string word) : text(std::move(word)) {}
  Argument(fb::Path path) {
    const std::u8string native = path.make_preferred().u8string();
    text.assign(native.begin(), native.end());
  }
};

inline std::vector<std::string> arguments(std::initializer_list<Argument> words) {
  std::vector<std::string> texts;
  for (const Argument& word : words) texts.push_back(word.text);
  return texts;
}

class CliFixture : public testing::Test {
 protected:
  /// Returns the exit code, and leaves what the command prints in `out` and `err`.
  int run(const std::vector<std::string>& args) {
    std::istringstream in;
    std::ostringstream results, messages;
    const int code = fb::runCli(args, in, results, messages);
    out = results.str();
    err = messages.str();
    return code;
  }
  int run(std::initializer_list<Argument> args) { return run(arguments(args)); }

  std::string out, err;
};

}  // namespace support
