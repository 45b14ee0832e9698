#include "support/test_programs.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace support {
namespace {

std::string shellWord(const std::string& word) {
  std::string text = " '";
  for (const char c : word) text += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return text + '\'';
}

}  // namespace

int exitCodeOf(const std::vector<std::string>& words, const std::filesystem::path& log,
               const std::filesystem::path& folder) {
  std::string command = folder.empty() ? "" : "cd" + shellWord(folder) + " &&";
  for (const std::string& word : words) command += shellWord(word);
  // NOLINTNEXTLINE(bugprone-command-processor): the test writes the command, and its words are quoted.
  const int status = std::system((command + " >" + shellWord(log) + " 2>&1").c_str());
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace support
