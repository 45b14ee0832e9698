#include <fmt/format.h>

#include "desktop/frame_loop.hpp"
#include "desktop/launch_options.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  using namespace fb;
  const auto files = readLaunchOptions(argc, argv);
  if (!files) return files.error();

  Editor editor(EditorPaths{.settingsFile = settingsFolder() / "settings.json",
                            .samples = executablePath().parent_path().parent_path() / "share/flipbook/samples",
                            .recovery = stateFolder() / "recovery",
                            .godotProjects = godotDataFolder() / "projects.cfg"});
  editor.setProgressBarDelay(std::chrono::milliseconds(150));
  const auto opened = DesktopWindow::open(editor.settings().window);
  if (!opened) {
    fmt::print(stderr, "flipbook: {}\n", describe(opened.error()));
    return 1;
  }
  DesktopWindow& window = **opened;
  if (!files->empty()) openFiles(editor, *files);

  DesktopHost host(window);
  App app(editor, host);
  FrameLoop(editor, app, host, window).run();

  editor.settings().window = window.layoutSize();
  editor.saveSettings();
  return 0;
}
