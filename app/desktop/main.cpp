#include "desktop/frame_loop.hpp"
#include "desktop/launch_options.hpp"
#include "desktop/system/messages.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/files/samples.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  using namespace fb;
  useUtf8StandardStreams();
  const auto files = readLaunchOptions(programArguments(argc, argv));
  if (!files) return files.error();

  Editor editor(EditorPaths{.settingsFile = settingsFolder() / "settings.json",
                            .samples = findSamples(executablePath().parent_path()),
                            .recovery = stateFolder() / "recovery",
                            .godotProjects = godotDataFolder() / "projects.cfg"});
  editor.setProgressBarDelay(std::chrono::milliseconds(150));
  const auto opened = DesktopWindow::open(editor.settings().window, editor.settings().maximised);
  if (!opened) {
    reportFailedStart(describe(opened.error()));
    return 1;
  }
  DesktopWindow& window = **opened;
  if (!files->empty()) openFiles(editor, *files);

  editor.filePicker = window.native().filePicker();
  DesktopHost host(window);
  App app(editor, host);
  FrameLoop(editor, app, host, window).run();
  editor.saveSettings();
  return 0;
}
