// Controls in the editor's look. Labels are drawn, never parsed, so any text is safe in them.
#pragma once

#include <optional>
#include <span>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace fb {

/// Pushes an ImGui id for as long as it lives, so that controls of the same name stay distinct.
class IdScope {
 public:
  template <class Id>
  explicit IdScope(Id id) {
    ImGui::PushID(static_cast<int>(id));
  }
  explicit IdScope(const char* id) { ImGui::PushID(id); }
  ~IdScope() { ImGui::PopID(); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
};

PointF mouse();
RectF itemRect();
float controlHeight();
/// These return what is left of the current line, and of the window.
float freeWidth();
RectF freeArea();
void moveTo(PointF at);
/// Continues the line so that things of that total width end at its right edge.
void alignRight(float width);
/// Adds an invisible control over `rect` that takes every mouse button, except under a later control. Returns whether
/// it is hovered.
bool hitArea(const char* id, RectF rect);
/// Returns the width of each of `count` controls that share the rest of the line.
float sharedWidth(int count);

/// Shows a tooltip once the pointer has rested on the last control.
void tooltip(std::string_view text, std::string_view keys = {});
void label(std::string_view text, ImU32 colour = colour::text, Host::Font font = Host::Font::Body);
void paragraph(std::string_view text, ImU32 colour = colour::dim, Host::Font font = Host::Font::Small);
/// Fills an empty panel with what it is for, and what to do next.
void emptyState(RectF area, const char* icon, std::string_view title, std::string_view hint);

enum class ButtonStyle : std::uint8_t { Plain, Quiet, On, Primary };
/// Without a `width`, the button fits its text.
bool button(std::string_view text, ButtonStyle style = ButtonStyle::Plain, float width = 0);
float buttonWidth(std::string_view text);
/// `name` is its tooltip.
bool iconButton(const char* icon, std::string_view name, ButtonStyle style = ButtonStyle::Quiet,
                std::string_view keys = {});
bool checkbox(std::string_view text, bool checked);
/// This and `choice` return the newly chosen option.
std::optional<int> segments(std::span<const char* const> options, int current, float width);
/// Without a `current` option it says "mixed".
std::optional<int> choice(const char* id, std::span<const char* const> options, std::optional<int> current,
                          float width);

/// A button that opens a menu. If it returns true, add items and call `ImGui::EndPopup`.
bool beginDropdown(const char* id, std::string_view shown, float width, ButtonStyle style = ButtonStyle::Plain);
bool menuItem(std::string_view text, std::string_view keys = {}, bool checked = false, bool enabled = true);

struct RowDrop {
  int id = 0;
  bool above = false;
};
/// Lets the last control, a row of a list, be dragged as `payload`. Returns the row that was dropped on it.
std::optional<RowDrop> reorderByDragging(const char* payload, int id, std::string_view title, RectF row);

/// These draw a heading in the inspector, and the name in front of a line of controls.
void section(std::string_view title);
void property(std::string_view name);

}  // namespace fb
