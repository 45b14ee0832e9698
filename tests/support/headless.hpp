// The real panels, driven through the real input queue, with no window.
#pragma once

#include <gmock/gmock.h>
#include <imgui.h>

#include "storage/project_file.hpp"
#include "support/stand_in_host.hpp"
#include "support/test_sheets.hpp"
#include "ui/app.hpp"
#include "ui/widgets/drawing.hpp"

namespace fb {

class Headless : public testing::Test {
 protected:
  Headless() {
    app.keepLandmarks();
    settle();
  }

  void frame(Flicks elapsed = std::chrono::milliseconds(1)) {
    host.shownText.clear();
    app.frame(windowSize, elapsed);
  }
  void settle() {
    while (app.input().busy()) frame();
    frame();
    frame();
    while (editor.session().hasPendingResults() && !editor.wantsToQuit()) frame({});
  }
  void pass(std::chrono::milliseconds time) {
    constexpr std::chrono::milliseconds step{50};
    for (; time.count() > 0; time -= step) frame(step);
  }

  void send(InputEvent event) {
    app.input().push(std::move(event));
    settle();
  }

  bool shows(const std::string& landmark) const { return app.landmarks().contains(landmark); }
  /// A point within a landmark, by shares of its width and height.
  PointF at(const std::string& landmark, float x = 0.5F, float y = 0.5F) const {
    if (!shows(landmark)) throw std::runtime_error("nothing on screen is called " + landmark);
    const RectF rect = app.landmarks().at(landmark);
    return toFloat(floored({rect.x + (rect.w * x), rect.y + (rect.h * y)}));
  }
  PointF pixel(float x, float y) const {
    return at("sheet/image", x / editor.sheet()->size.w, y / editor.sheet()->size.h);
  }
  PointF cell(int number) const {
    const PointF middle = centre(toFloat(*cellRect(*editor.sheet(), cellByNumber(*editor.sheet(), number))));
    return pixel(middle.x, middle.y);
  }

  void button(bool down, Modifiers held = {}, int which = 0) {
    app.input().push(MouseButton{which, down, held, seconds_});
  }
  void click(PointF where, Modifiers held = {}, int which = 0) {
    seconds_ += 1;
    app.input().push(MouseMove{where});
    button(true, held, which);
    button(false, held, which);
    send(KeyChange{});
  }
  void click(const std::string& landmark, Modifiers held = {}) { click(at(landmark), held); }
  void grab(PointF from, PointF to) {
    seconds_ += 1;
    app.input().push(MouseMove{from});
    button(true);
    settle();
    for (int step = 1; step <= 4; ++step) send(MouseMove{from + (to - from) * (step / 4.0F)});
  }
  void release() {
    button(false);
    settle();
  }
  void drag(PointF from, PointF to) {
    grab(from, to);
    release();
  }

  /// These queue input without running a frame, as when it comes faster than frames do.
  void queueKey(Shortcut shortcut) {
    app.input().push(KeyChange{shortcut.key, shortcut.key, true, false, shortcut.modifiers});
    app.input().push(KeyChange{shortcut.key, shortcut.key, false, false, {}});
  }
  void queueText(std::u32string_view text) {
    for (const char32_t character : text) app.input().push(TypedCharacter{character});
  }
  void press(Shortcut shortcut) {
    queueKey(shortcut);
    settle();
  }
  void press(Key which) { press(plain(which)); }
  void press(char letter) { press(key(letter)); }
  void type(std::string_view ascii) {
    queueText(std::u32string(ascii.begin(), ascii.end()));
    settle();
  }
  void enter(std::string_view ascii) {
    type(ascii);
    press(Key::Enter);
  }
  void fill(const std::string& field, std::string_view ascii) {
    click("field/" + field);
    enter(ascii);
  }

  /// Opens a project of that many 16-pixel cells, and no clips.
  void openGrid(int columns = 4, int rows = 3, int empty = 0) {
    Project project;
    project.sheets.emplace_back(
        Sheet{.id = SheetId{1},
              .image = support::writeSheet(folder / "sheet.png", support::figureSheet(columns, rows, 16, empty)),
              .size = {columns * 16, rows * 16},
              .grid = Grid{.cell = {16, 16}}});
    ASSERT_TRUE(saveProject(project, folder / "test.flipbook"));
    send(DroppedFiles{{folder / "test.flipbook"}});
  }
  void makeRowClip(int row, std::string_view name) {
    click("row/" + std::to_string(row));
    press('N');
    enter(name);
  }

  std::vector<int> cellNumbers() const {
    std::vector<int> numbers;
    for (const Frame& shown : editor.motion()->frames)
      numbers.push_back(cellNumber(*editor.sheet(), shown.cell.key).value_or(-1));
    return numbers;
  }
  std::vector<double> times() const {
    std::vector<double> all;
    for (const Frame& shown : editor.motion()->frames) all.push_back(flipbook::toMilliseconds(shown.duration));
    return all;
  }
  std::vector<std::string> clipNames() const {
    std::vector<std::string> names;
    for (const auto& clip : editor.project().clips) names.push_back(clip->name);
    return names;
  }
  std::size_t undoSteps() const { return editor.document().history().position(); }
  std::string projectText() const { return projectToText(editor.project(), folder / "test.flipbook"); }

  support::TempFolder folder;
  Size windowSize{1280, 720};
  StandInHost host;
  Editor editor{EditorPaths{.settingsFile = folder / "settings.json",
                            .samples = support::sourceFile("samples"),
                            .recovery = folder / "recovery"}};
  App app{editor, host};

 private:
  double seconds_ = 0;
};

using testing::ElementsAre;
using testing::HasSubstr;

}  // namespace fb
