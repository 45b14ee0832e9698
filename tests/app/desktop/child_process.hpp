#pragma once

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

namespace support {

using Words = std::vector<std::string>;

/// A program that never outlives this object, or the test if that crashes. No shell sees its arguments.
class ChildProcess {
 public:
  /// `variables` are `NAME=VALUE`.
  ChildProcess(const Words& command, const Words& variables) {
    Words words = {"env"};
    words.insert(words.end(), variables.begin(), variables.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) == 0) id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start a process");
    if (id_ == 0) {
      prctl(PR_SET_PDEATHSIG, SIGTERM);
      dup2(ends[1], STDOUT_FILENO);
      execvp(arguments[0], arguments.data());
      _exit(127);
    }
    close(ends[1]);
    output_ = ends[0];
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() {
    if (!exitCode()) {
      kill(id_, SIGTERM);
      waitpid(id_, nullptr, 0);
    }
    close(output_);
  }

  /// The next line of its output, without the line break.
  std::string readLine() const {
    std::string line;
    for (char letter = 0; read(output_, &letter, 1) == 1 && letter != '\n';) line += letter;
    return line;
  }

  void killAtOnce() {
    kill(id_, SIGKILL);
    exitCode(true);
  }

  /// None while it runs, unless told to wait; -1 if a signal ended it.
  std::optional<int> exitCode(bool wait = false) {
    int status = 0;
    if (!code_ && waitpid(id_, &status, wait ? 0 : WNOHANG) == id_)
      code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return code_;
  }

  double cpuSeconds() const {
    clockid_t clock{};
    timespec used{};
    EXPECT_TRUE(clock_getcpuclockid(id_, &clock) == 0 && clock_gettime(clock, &used) == 0) << "the process has gone";
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
  }

 private:
  pid_t id_ = -1;
  int output_ = -1;
  std::optional<int> code_;
};

}  // namespace support
