#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "cli/cli.hpp"

namespace support {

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

  std::string out, err;
};

}  // namespace support
