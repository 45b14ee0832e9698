// Controls that are typed into.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace fb {

struct NumberField {
  const char* id = "";
  std::string_view prefix;  ///< Shown in front of the number. Dragging it changes the number.
  float width = 0;          ///< 0 takes the rest of the line.
  double least = 0, most = 1e6;
  int decimals = 0;
  double step = 1;  ///< The change for the Up and Down keys, and for dragging.
  std::string_view suffix;
};

/// Returns the number each time it changes, even while it is being typed. Without a `value` the field says "mixed".
std::optional<double> numberField(const NumberField& field, std::optional<double> value);

struct TextField {
  const char* id = "";
  const char* hint = "";
  float width = 0;
  bool takeFocus = false;
  bool catchTab = false;
};

struct TextOutcome {
  std::string text;
  bool changed = false;  ///< The text changed in this frame.
  bool ended = false;    ///< Typing ended by Enter, Tab, a click elsewhere or Escape, which restores the text.
  bool entered = false;
  bool tabbed = false;
};

TextOutcome textField(const TextField& field, const std::string& value);

}  // namespace fb
