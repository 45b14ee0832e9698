// Drives the real editor on a display of its own, with no window manager.
#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

#include "base/text.hpp"
#include "image/image_file.hpp"
#include "platform/files.hpp"
#include "support/test_files.hpp"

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

struct WindowOptions {
  Words files;
  fb::Size screen{1280, 720};  ///< The window fills a screen of 1280x720 times `scale`.
  int scale = 1;
  fb::Path home;  ///< For settings that outlast a run. If empty, a temporary folder.
};

/// Points are in the screen's pixels. A click, a drag, a turn of the wheel, a key or a typed text is one action.
class RealWindow {
 public:
  enum class Button : std::uint8_t { Left = 1, Middle, Right };

  /// Returns once the editor has drawn itself and has the keyboard.
  explicit RealWindow(const WindowOptions& options = {})
      : size_(options.screen),
        home_(options.home.empty() ? folder_ / "home" : options.home),
        server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", folder_.path(),
                 "-screen", "0", fmt::format("{}x{}x24", size_.w, size_.h)},
                {}),
        display_("DISPLAY=:" + server_.readLine()) {
    if (display_.ends_with(':')) throw std::runtime_error("Xvfb did not start");
    startEditor(options);
    const bool shown = waitUntil([&] { return exitCode() || pixel({size_.w / 2, size_.h / 2}) != black; });
    if (!shown || exitCode()) throw std::runtime_error("the editor did not show its window");
    window_ = xdotool({"search", "--sync", "--onlyvisible", "--class", "Flipbook"});
    xdotool({"windowfocus", "--sync", window_});
  }

  void moveTo(fb::Point to) { xdotool({"mousemove", std::to_string(to.x), std::to_string(to.y)}); }

  /// `held` names modifiers as xdotool does: `shift`, `ctrl+alt`.
  void click(fb::Point at, const std::string& held = "", Button button = Button::Left) {
    act(at, held, {"click", "--delay", "0", number(button)});
  }
  void doubleClick(fb::Point at) { act(at, "", {"click", "--repeat", "2", "--delay", "10", "1"}); }
  /// Positive is away from the user.
  void wheel(fb::Point at, int notches, const std::string& held = "") {
    act(at, held, {"click", "--repeat", std::to_string(std::abs(notches)), "--delay", "0", notches > 0 ? "4" : "5"}, 0);
  }

  void drag(fb::Point from, fb::Point to, const std::string& held = "", Button button = Button::Left) {
    constexpr int steps = 4;
    Words words = {"mousedown", number(button)};
    for (int step = 1; step <= steps; ++step) {
      words.insert(words.end(), {"sleep", "0.02", "mousemove", std::to_string(from.x + (to.x - from.x) * step / steps),
                                 std::to_string(from.y + (to.y - from.y) * step / steps)});
    }
    words.insert(words.end(), {"mouseup", number(button)});
    act(from, held, words);
  }

  /// As xdotool names it: `ctrl+s`, `Return`, `space`.
  void key(const std::string& chord) {
    countAction(2 * (1 + std::ranges::count(chord, '+')));
    xdotool({"key", chord});
  }

  /// With `letGo`, one action.
  void hold(const std::string& name) {
    countAction(1);
    xdotool({"keydown", name});
  }

  void letGo(const std::string& name) { xdotool({"keyup", name}); }

  /// For a character that no key has, xdotool borrows a key for a moment, which a busy editor may miss.
  void type(const std::string& text) {
    countAction(2 * std::ranges::count_if(text, [](unsigned char byte) { return byte < 0x80; }));
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    xdotool({"type", "--delay", ascii ? "2" : "600", "--", text});
  }

  /// A place that the editor has named, once it shows and the editor has handled the input so far.
  fb::Rect landmark(const std::string& name) {
    fb::Rect rect;
    const auto shown = [&] {
      std::istringstream lines(readText(folder_ / "landmarks"));
      int presses = 0;
      if (!(lines >> presses) || presses < pressesAwaited_) return false;
      pressesSeen_ = presses;
      for (std::string found; lines >> rect.x >> rect.y >> rect.w >> rect.h && std::getline(lines >> std::ws, found);) {
        if (found == name) return true;
      }
      return false;
    };
    if (!waitUntil(shown)) throw std::runtime_error("nothing on screen is called " + name);
    return rect;
  }
  /// A point within a landmark, by shares of its width and height.
  fb::Point at(const std::string& name, double x = 0.5, double y = 0.5) {
    const fb::Rect rect = landmark(name);
    return {rect.x + static_cast<int>(rect.w * x), rect.y + static_cast<int>(rect.h * y)};
  }
  void click(const std::string& name, const std::string& held = "") { click(at(name), held); }

  int actions() const { return actions_; }
  const fb::Path& home() const { return home_; }
  std::string title() { return xdotool({"getwindowname", window_}); }
  double cpuSeconds() const { return editor_->cpuSeconds(); }
  std::optional<int> exitCode() { return editor_->exitCode(); }

  [[nodiscard]] static bool waitUntil(const std::function<bool()>& holds,
                                      std::chrono::milliseconds patience = std::chrono::seconds(30)) {
    const auto end = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
      if (std::chrono::steady_clock::now() > end) return false;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
  }

  fb::Bitmap screenshot() const {
    // Xvfb keeps its screen as an XWD file, which ends with the pixels: blue, green, red and a spare byte.
    fb::Bitmap screen(size_);
    const auto bytes = static_cast<std::streamsize>(screen.pixels().size_bytes());
    std::ifstream file(folder_ / "Xvfb_screen0", std::ios::binary);
    file.seekg(-bytes, std::ios::end).read(reinterpret_cast<char*>(screen.pixels().data()), bytes);
    EXPECT_TRUE(file) << "the screen cannot be read";
    for (fb::Rgba& colour : screen.pixels()) colour = {colour.b, colour.g, colour.r, 255};
    return screen;
  }
  fb::Rgba pixel(fb::Point at) const { return screenshot().at(at.x, at.y); }
  void saveScreenshot(const fb::Path& png) const { EXPECT_TRUE(fb::writeFile(png, fb::encodePng(screenshot()))); }

 private:
  static constexpr fb::Rgba black{0, 0, 0, 255};
  static std::string number(Button button) { return std::to_string(static_cast<int>(button)); }

  void startEditor(const WindowOptions& options) {
    std::filesystem::create_directories(home_);
    Words variables = {"--chdir=" + home_.string(),
                       display_,
                       "XDG_SESSION_TYPE=x11",  // Or it would open on a Wayland desktop.
                       "LC_ALL=C.UTF-8",
                       "HOME=" + home_.string(),
                       fmt::format("FLIPBOOK_SCALE={}", options.scale),
                       "FLIPBOOK_LANDMARKS=" + (folder_ / "landmarks").string()};
    for (const char* kind : {"CONFIG", "STATE", "CACHE", "DATA"}) {
      variables.push_back(fmt::format("XDG_{}_HOME={}/.{}", kind, home_.string(), fb::lowerAscii(kind)));
    }
    Words command = options.files;
    const char* other = std::getenv("FLIPBOOK_EDITOR");  // Such as an installed one.
    command.insert(command.begin(), other != nullptr ? other : FLIPBOOK_BIN_DIR "/flipbook");
    editor_.emplace(command, variables);
  }

  /// The editor takes no input while it shows a progress bar, and publishes its landmarks only after that.
  void countAction(std::ptrdiff_t leastPresses) {
    landmark("menu/File");
    ++actions_;
    pressesAwaited_ = std::max(pressesAwaited_, pressesSeen_) + static_cast<int>(leastPresses);
  }

  void act(fb::Point at, const std::string& held, Words words, int leastPresses = 2) {
    countAction(leastPresses + (held.empty() ? 0 : 2));
    moveTo(at);
    if (!held.empty()) xdotool({"keydown", held});
    xdotool(std::move(words));
    if (!held.empty()) xdotool({"keyup", held});
  }

  std::string xdotool(Words words) {
    words.insert(words.begin(), "xdotool");
    ChildProcess tool(words, {display_, "LC_ALL=C.UTF-8"});
    std::string answer = tool.readLine();
    EXPECT_EQ(tool.exitCode(true), 0) << testing::PrintToString(words);
    return answer;
  }

  TempFolder folder_;
  fb::Size size_;
  fb::Path home_;
  ChildProcess server_;
  std::string display_;
  std::optional<ChildProcess> editor_;
  std::string window_;
  int actions_ = 0;
  int pressesAwaited_ = 0, pressesSeen_ = 0;
};

}  // namespace support
