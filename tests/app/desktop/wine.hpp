// Running flipbook.exe in the Wine prefix that WINEPREFIX names, which must be one that only the tests use.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "app/desktop/child_process.hpp"

namespace support {

inline bool isUnderWine() {
  const char* editor = std::getenv("FLIPBOOK_EDITOR");
  return editor != nullptr && std::string_view(editor).ends_with(".exe");
}

/// Under Wine, `/art/hero.png` is `Z:\art\hero.png`.
inline std::string asEditorSpells(const std::filesystem::path& path) {
  std::string text = path.string();
  if (!isUnderWine()) return text;
  std::ranges::replace(text, '/', '\\');
  return path.is_absolute() ? "Z:" + text : text;
}

/// Wine on one display, with the editor's folders of AppData kept in `home`. Its programs end with this object.
class WineSession {
 public:
  WineSession(const std::filesystem::path& home, const std::string& display, int dotsPerInch)
      : variables_{display, "LC_ALL=C.UTF-8"}, changesScale_(dotsPerInch != usualDotsPerInch) {
    const char* prefix = std::getenv("WINEPREFIX");
    if (prefix == nullptr) throw std::runtime_error("WINEPREFIX is not set; see scripts/check-windows-editor");
    for (const auto& user : std::filesystem::directory_iterator(std::filesystem::path(prefix) / "drive_c/users")) {
      for (const char* folder : {"AppData/Roaming/Flipbook", "AppData/Local/Flipbook"}) {
        const std::filesystem::path link = user.path() / folder;
        std::filesystem::create_directories(home / folder);
        std::filesystem::create_directories(link.parent_path());
        std::filesystem::remove(link);  // This refuses a real folder with something in it.
        std::filesystem::create_directory_symlink(home / folder, link);
      }
    }
    if (!changesScale_) return;
    setDotsPerInch(dotsPerInch);
    endPrograms();
  }
  WineSession(const WineSession&) = delete;
  WineSession& operator=(const WineSession&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): if no process can be started, the tests may as well end.
  ~WineSession() {
    if (changesScale_) setDotsPerInch(usualDotsPerInch);
    endPrograms();
  }

  void run(Words command) const {
    command.insert(command.begin(), "wine");
    EXPECT_EQ(ChildProcess(command, variables_).exitCode(true), 0) << command[1];
  }

 private:
  static constexpr int usualDotsPerInch = 96;

  void setDotsPerInch(int dots) const {
    run({"reg", "add", R"(HKCU\Control Panel\Desktop)", "/v", "LogPixels", "/t", "REG_DWORD", "/d",
         std::to_string(dots), "/f"});
  }

  /// Wine keeps its display and its scale until then.
  void endPrograms() const {
    for (const char* option : {"--kill", "--wait"}) ChildProcess({"wineserver", option}, variables_).exitCode(true);
  }

  Words variables_;
  bool changesScale_;
};

}  // namespace support
