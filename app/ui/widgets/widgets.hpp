// Controls in the editor's look. Labels are drawn, never parsed, so any text is safe in them.
#pragma once

#include <optional>
#include <span>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/landmarks.hpp"

namespace fb {

/// Keeps the controls made during its life apart from others of the same name.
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
/// What is left of the current line, or of the window.
float freeWidth();
RectF freeArea();
void moveTo(PointF at);
/// Continues the line so that things of that total width end at its right edge.
void alignRight(float width);
/// An invisible control over `rect` that takes every mouse button, except where a later control lies on it.
/// Says whether it has the pointer.
bool hitArea(const char* id, RectF rect);
/// The width of each of `count` controls that share the rest of the line.
float sharedWidth(int count);

/// For the last control, after a moment's rest on it.
void tooltip(std::string_view text, std::string_view keys = {});
void label(std::string_view text, ImU32 colour = colour::text, Host::Font font = Host::Font::Body);
void paragraph(std::string_view text, ImU32 colour = colour::dim, Host::Font font = Host::Font::Small);
/// What an empty panel says: what it is for, and what to do next.
void emptyState(RectF area, const char* icon, std::string_view title, std::string_view hint);

enum class ButtonStyle : std::uint8_t { Plain, Quiet, On, Primary };
/// With no `width` it fits its text.
bool button(std::string_view text, ButtonStyle style = ButtonStyle::Plain, float width = 0);
float buttonWidth(std::string_view text);
/// `name` is its tooltip.
bool iconButton(const char* icon, std::string_view name, ButtonStyle style = ButtonStyle::Quiet,
                std::string_view keys = {});
bool checkbox(std::string_view text, bool checked);
/// These return the newly chosen option.
std::optional<int> segments(std::span<const char* const> options, int current, float width);
std::optional<int> choice(const char* id, std::span<const char* const> options, int current, float width);

/// A button that opens a menu. If it returns true, add items and call `ImGui::EndPopup`.
bool beginDropdown(const char* id, std::string_view shown, float width, ButtonStyle style = ButtonStyle::Plain);
bool menuItem(std::string_view text, std::string_view keys = {}, bool checked = false, bool enabled = true);

struct RowDrop {
  int id = 0;
  bool above = false;
};
/// Lets the last control, a row of a list, be dragged as `payload`. Returns the row that was dropped on it.
std::optional<RowDrop> reorderByDragging(const char* payload, int id, std::string_view title, RectF row);

/// The inspector's headings, and the name in front of a line of controls.
void section(std::string_view title);
void property(std::string_view name);

}  // namespace fb
