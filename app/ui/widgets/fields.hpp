// Controls that are typed into.
#pragma once

#include "ui/widgets/widgets.hpp"

namespace fb {

struct NumberField {
  const char* id = "";
  std::string_view prefix;  ///< Inside the field, in front; dragging it changes the number.
  float width = 0;          ///< 0 for the rest of the line.
  double least = 0, most = 1e6;
  int decimals = 0;
  double step = 1;  ///< For the Up and Down keys, and for dragging.
  std::string_view suffix;
};

/// Returns the number each time it changes, while it is still being typed. No `value` reads "mixed".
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
  bool changed = false;  ///< In this frame.
  bool ended = false;    ///< By Enter, Tab, Escape (which puts the first text back) or a click elsewhere.
  bool entered = false;
  bool tabbed = false;
};

TextOutcome textField(const TextField& field, const std::string& value);

}  // namespace fb
