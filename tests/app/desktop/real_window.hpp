// Drives the real editor on a display of its own, with no window manager. If FLIPBOOK_EDITOR names an .exe, that runs
// under Wine. If FLIPBOOK_SCREENSHOTS names a folder, each test leaves its last picture there.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <chrono>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

#include "app/desktop/wine.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "platform/files.hpp"
#include "support/test_files.hpp"

namespace support {

struct WindowOptions {
  Words files;
  /// This gives a window of 1280x720. Windows keeps room for a title bar and borders.
  fb::Size screen = isUnderWine() ? fb::Size{1320, 780} : fb::Size{1280, 720};
  int dotsPerInch = 96;  ///< Only under Wine.
  fb::Path home;         ///< For settings that outlast a run. If empty, a temporary folder.
  fb::Size window;       ///< If given, the window has this size, on a screen that just holds it. Settings start anew.

  fb::Size screenSize() const {
    if (window.w == 0) return screen;
    return isUnderWine() ? fb::Size{window.w + 40, window.h + 60} : window;
  }
};

/// Points are in the window's pixels. A click, a drag, a turn of the wheel, a key or a typed text is one action.
class RealWindow {
 public:
  enum class Button : std::uint8_t { Left = 1, Middle, Right };

  /// Returns once the editor has drawn itself and has the keyboard.
  explicit RealWindow(const WindowOptions& options = {})
      : size_(options.screenSize()),
        home_(options.home.empty() ? folder_ / "home" : options.home),
        server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", folder_.path(),
                 "-screen", "0", fmt::format("{}x{}x24", size_.w, size_.h)},
                {}),
        display_("DISPLAY=:" + server_.readLine()) {
    if (display_.ends_with(':')) throw std::runtime_error("Xvfb did not start");
    startEditor(options);
    const bool shown = waitUntil([&] { return exitCode() || wholeScreen().at(size_.w / 2, size_.h / 2) != black; });
    if (!shown || exitCode()) throw std::runtime_error("the editor did not show its window");
    window_ = xdotool({"search", "--sync", "--onlyvisible", "--class", "Flipbook"});
    xdotool({"windowfocus", "--sync", window_});
    ChildProcess geometry({"xdotool", "getwindowgeometry", "--shell", window_}, {display_});
    geometry.readLine();
    for (int* number : {&area_.x, &area_.y, &area_.w, &area_.h}) {
      const std::string line = geometry.readLine();
      *number = std::stoi(line.substr(line.find('=') + 1));
    }
  }
  RealWindow(const RealWindow&) = delete;
  RealWindow& operator=(const RealWindow&) = delete;
  ~RealWindow() {
    const char* folder = std::getenv("FLIPBOOK_SCREENSHOTS");
    const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
    if (folder && !exitCode()) saveScreenshot(fb::Path(folder) / (test + ".png"));
  }

  void moveTo(fb::Point to) { xdotool({"mousemove", std::to_string(area_.x + to.x), std::to_string(area_.y + to.y)}); }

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
      words.insert(words.end(),
                   {"sleep", "0.02", "mousemove", std::to_string(area_.x + from.x + (to.x - from.x) * step / steps),
                    std::to_string(area_.y + from.y + (to.y - from.y) * step / steps)});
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

  /// Answers the dialog for files, be it the editor's or the system's. With no `file` it takes the name that is
  /// suggested.
  void chooseFile(const fb::Path& file = {}) {
    if (isUnderWine()) return useSystemDialog(asEditorSpells(file), {"Return"});
    if (!file.empty()) type(file);
    key("Return");
  }

  /// Has the editor's own browser show the folder.
  void browseTo(const fb::Path& folder) {
    if (isUnderWine()) return useSystemDialog(asEditorSpells(folder), {"Return", "alt+b"});
    chooseFile(folder);
  }

  /// Waits for a dialog of the system, and types `text` and then `keys` into it.
  void useSystemDialog(const std::string& text, const Words& keys) {
    if (!waitUntil([&] { return systemDialogs() > 0; })) throw std::runtime_error("the system shows no dialog");
    actions_ += static_cast<int>(keys.size()) + (text.empty() ? 0 : 1);
    if (!text.empty()) {
      xdotool({"key", "Home", "shift+End"});  // Wine does not select the name that is there.
      xdotool({"type", "--delay", "2", "--", text});
    }
    for (const std::string& chord : keys) xdotool({"key", chord});
  }

  int systemDialogs() const {
    const ChildProcess search({"xdotool", "search", "--onlyvisible", "--class", "Flipbook"}, {display_});
    int count = 0;
    for (std::string found; !(found = search.readLine()).empty();) count += found != window_ ? 1 : 0;
    return count;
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
  fb::Rect areaOnScreen() const { return area_; }
  void kill() { editor_->killAtOnce(); }
  void logOffFromWindows() const { wine_->run({"wineboot", "--end-session"}); }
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

  fb::Bitmap screenshot() const { return wholeScreen().cropped(area_); }
  fb::Bitmap wholeScreen() const {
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
    if (options.window.w > 0) {
      const fb::Path settings = home_ / (isUnderWine() ? "AppData/Roaming/Flipbook" : ".config/flipbook");
      std::filesystem::create_directories(settings);
      std::ofstream(settings / "settings.json")
          << fmt::format(R"({{"window": [{}, {}]}})", options.window.w, options.window.h);
    }
    Words variables = {"--chdir=" + home_.string(),
                       display_,
                       "XDG_SESSION_TYPE=x11",  // Or it would open on a Wayland desktop.
                       "LC_ALL=C.UTF-8",
                       "HOME=" + home_.string(),
                       "FLIPBOOK_LANDMARKS=" + asEditorSpells(folder_ / "landmarks")};
    for (const char* kind : {"CONFIG", "STATE", "CACHE", "DATA"}) {
      variables.push_back(fmt::format("XDG_{}_HOME={}/.{}", kind, home_.string(), fb::lowerAscii(kind)));
    }
    Words command(options.files.size());
    std::ranges::transform(options.files, command.begin(), asEditorSpells);
    const char* other = std::getenv("FLIPBOOK_EDITOR");  // Such as an installed one.
    command.insert(command.begin(), other != nullptr ? other : FLIPBOOK_BIN_DIR "/flipbook");
    if (isUnderWine()) {
      wine_.emplace(home_, display_, options.dotsPerInch);
      command.insert(command.begin(), "wine");
    } else {
      variables.emplace_back("FLIPBOOK_SCALE=1");
    }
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
  std::optional<WineSession> wine_;
  std::optional<ChildProcess> editor_;
  fb::Rect area_;
  std::string window_;
  int actions_ = 0;
  int pressesAwaited_ = 0, pressesSeen_ = 0;
};

}  // namespace support
