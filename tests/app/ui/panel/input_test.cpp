#include "ui/panel/input.hpp"

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_stdlib.h>
#include <rapidcheck/gtest.h>

#include <cctype>
#include <functional>

namespace fb {
namespace {

/// A queue that feeds a bare ImGui, with `draw` in a window that fills the display.
class QueueRig {
 public:
  QueueRig() : context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {400, 300};
    io.Fonts->Build();
    frame();
  }
  QueueRig(const QueueRig&) = delete;
  QueueRig& operator=(const QueueRig&) = delete;
  ~QueueRig() { ImGui::DestroyContext(context_); }

  void frame(float seconds = 0.001f) {
    input = queue.feedImGui(false);
    ImGui::GetIO().DeltaTime = seconds;
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("rig", nullptr, ImGuiWindowFlags_NoDecoration);
    draw();
    ImGui::End();
    ImGui::Render();
  }
  void drain(float secondsEach = 0.001f) {
    while (queue.busy()) frame(secondsEach);
  }

  void click(PointF at, double seconds = 0) {
    queue.push(MouseMove{at});
    queue.push(MouseButton{.down = true, .seconds = seconds});
    queue.push(MouseButton{.down = false, .seconds = seconds});
  }
  void tap(Key which, char32_t typed = 0) {
    queue.push(KeyChange{.key = which, .place = which, .down = true});
    if (typed) queue.push(TypedCharacter{typed});
    queue.push(KeyChange{.key = which, .place = which});
  }
  void type(std::string_view text) {
    for (const char letter : text) tap(key(static_cast<char>(std::toupper(letter))), letter);
  }

  InputQueue queue;
  FrameInput input;
  std::function<void()> draw = [] {};

 private:
  ImGuiContext* context_;
};

RC_GTEST_PROP(InputQueue, EveryClickAndKeyOfABurstArrivesInOrder, (const std::vector<std::uint8_t>& choices)) {
  QueueRig rig;
  std::string sent, seen;
  rig.draw = [&] {
    if (ImGui::Button("left", {100, 50})) seen += 'l';
    ImGui::SameLine();
    if (ImGui::Button("right", {100, 50})) seen += 'r';
    if (ImGui::IsKeyPressed(ImGuiKey_Delete)) seen += 'k';
  };
  rig.frame();
  for (const int choice : choices) {
    sent += "lrk"[choice % 3];
    if (sent.back() == 'k') {
      rig.tap(Key::Delete);
    } else {
      rig.click({sent.back() == 'l' ? 50.0f : 150.0f, 30});
    }
  }
  rig.drain();
  RC_ASSERT(seen == sent);
}

TEST(InputQueue, AFieldThatAKeyOpensGetsTheNextCharactersButNotThatKeys) {
  QueueRig rig;
  std::string name;
  std::vector<std::string> names;
  bool naming = false, focus = false;
  rig.draw = [&] {
    if (std::exchange(focus, false)) ImGui::SetKeyboardFocusHere();
    if (naming && ImGui::InputText("name", &name, ImGuiInputTextFlags_EnterReturnsTrue)) {
      names.push_back(std::exchange(name, ""));
      naming = false;
    }
    for (const KeyChange& change : rig.input.keys) {
      if (!naming && change.down && change.key == key('N')) naming = focus = true;
    }
  };
  rig.type("nrunn");
  rig.tap(Key::Backspace);
  rig.tap(Key::Enter);
  rig.type("nidle");
  rig.queue.push(TypedCharacter{U'ж'});
  rig.tap(Key::Enter);
  rig.drain();
  EXPECT_EQ(names, (std::vector<std::string>{"run", "idleж"}));
}

TEST(InputQueue, AHeldKeyRepeatsOnlyWhenTheSystemSaysSo) {
  QueueRig rig;
  std::string text;
  rig.draw = [&] { ImGui::InputText("text", &text); };
  rig.click({50, 15});
  rig.type("abcdefgh");
  for (const bool repeat : {false, true, true}) {
    rig.queue.push(KeyChange{.key = Key::Backspace, .place = Key::Backspace, .down = true, .repeat = repeat});
  }
  rig.drain();
  for (int frame = 0; frame < 20; ++frame) rig.frame(0.1f);
  EXPECT_EQ(text, "abcde");
  EXPECT_TRUE(rig.queue.isHeld(Key::Backspace));
}

TEST(InputQueue, DoubleClicksAreJudgedByWhenTheyHappened) {
  const auto doubleClicks = [](double gap, float frameTime, PointF second) {
    QueueRig rig;
    int count = 0;
    rig.draw = [&] { count += ImGui::IsMouseDoubleClicked(0); };
    rig.click({50, 50}, 7);
    rig.click(second, 7 + gap);
    rig.drain(frameTime);
    return count;
  };
  EXPECT_EQ(doubleClicks(0.1, 1.0f, {50, 50}), 1);
  EXPECT_EQ(doubleClicks(2.0, 0.001f, {50, 50}), 0);
  EXPECT_EQ(doubleClicks(0.1, 0.001f, {90, 50}), 0);
}

TEST(InputQueue, AnInstantDragIsDroppedOnATargetDrawnBeforeItsSource) {
  QueueRig rig;
  int drops = 0;
  rig.draw = [&] {
    ImGui::Button("target", {100, 50});
    if (ImGui::BeginDragDropTarget()) {
      drops += ImGui::AcceptDragDropPayload("thing") != nullptr;
      ImGui::EndDragDropTarget();
    }
    ImGui::Button("source", {100, 50});
    if (ImGui::BeginDragDropSource()) {
      ImGui::SetDragDropPayload("thing", nullptr, 0);
      ImGui::EndDragDropSource();
    }
  };
  rig.queue.push(MouseMove{{50, 90}});
  rig.queue.push(MouseButton{.down = true});
  rig.queue.push(MouseMove{{50, 30}});
  rig.queue.push(MouseButton{.down = false});
  rig.queue.push(MouseMove{{300, 200}});
  rig.drain();
  EXPECT_EQ(drops, 1);
}

TEST(InputQueue, MovesAndTurnsOfTheWheelAreMerged) {
  QueueRig rig;
  float wheel = 0;
  rig.draw = [&] { wheel = ImGui::GetIO().MouseWheel; };
  for (int x = 1; x <= 100; ++x) rig.queue.push(MouseMove{toFloat(Point{x, 5})});
  for (int notch = 0; notch < 3; ++notch) rig.queue.push(MouseWheel{{0, 1}});
  rig.frame();
  EXPECT_EQ(ImGui::GetMousePos().x, 100);
  rig.frame();
  EXPECT_EQ(wheel, 3);
  EXPECT_FALSE(rig.queue.busy());
}

TEST(InputQueue, LosingTheFocusReleasesEverything) {
  QueueRig rig;
  rig.queue.push(KeyChange{.key = key('Z'), .place = key('W'), .down = true, .modifiers = {.ctrl = true}});
  rig.queue.push(MouseButton{.button = 1, .down = true, .modifiers = {.ctrl = true}});
  rig.drain();
  ASSERT_TRUE(rig.queue.isHeld(key('W')) && ImGui::IsMouseDown(1) && ImGui::GetIO().KeyCtrl);
  rig.queue.push(FocusLost{});
  rig.drain();
  EXPECT_FALSE(rig.queue.isHeld(key('W')) || ImGui::IsMouseDown(1) || ImGui::GetIO().KeyCtrl);
}

TEST(InputQueue, DropsAndTheCloseButtonArriveOnce) {
  QueueRig rig;
  std::string seen;
  rig.draw = [&] {
    for (const Path& file : rig.input.dropped) seen += utf8(file) + ' ';
    if (rig.input.closeRequested) seen += "close";
  };
  rig.queue.push(DroppedFiles{{"a.png", "b.png"}});
  rig.queue.push(CloseRequest{});
  rig.drain();
  EXPECT_EQ(seen, "a.png b.png close");
}

TEST(InputQueue, AFieldTakesTheEditingKeysOfAMac) {
  QueueRig rig;
  rig.queue.keyboard = Keyboard::Mac;
  std::string text = "run fast";
  rig.draw = [&] { ImGui::InputText("name", &text); };
  const auto press = [&](Shortcut keys) {
    rig.queue.push(KeyChange{.key = keys.key, .down = true, .modifiers = keys.modifiers});
    rig.queue.push(KeyChange{.key = keys.key});
  };
  rig.frame();
  rig.click({200, 16});
  press(alt(Key::Left));
  rig.type("a");
  press(ctrl(Key::Right));
  rig.type("c");
  press(ctrl(Key::Left));
  rig.type("b");
  press(ctrl(key('Z')));
  press(ctrlShift(key('Z')));
  rig.drain();
  EXPECT_EQ(text, "brun afastc");
}

TEST(Shortcuts, HaveTheNamesThatMenusShow) {
  EXPECT_EQ(shortcutName(ctrlShift(key('S'))), "Ctrl+Shift+S");
  EXPECT_EQ(shortcutName(alt(Key::Left)), "Alt+Left");
  EXPECT_EQ(shortcutName(plain(Key::F12)), "F12");
  EXPECT_EQ(shortcutName(plain(Key::Space)), "Space");
  EXPECT_EQ(shortcutName(ctrl(Key::None)), "");
}

}  // namespace
}  // namespace fb
