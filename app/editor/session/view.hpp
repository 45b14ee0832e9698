#pragma once

#include <optional>
#include <string>

#include "edits/marks.hpp"

namespace fb {

enum class WorkspaceId : std::uint8_t { Animate, States };
enum class SheetTool : std::uint8_t { Pick, Grid, FreeCells, Region, Background };
enum class Typing : std::uint8_t { Nothing, TotalTime, MarkNameEverywhere };
enum class ZoomRequest : std::uint8_t { None, In, Out, Fit };

/// How the open project is shown. None of it is saved.
struct View {
  WorkspaceId workspace = WorkspaceId::Animate;
  SheetTool tool = SheetTool::Pick;
  bool allDirections = false;
  std::size_t skin = 0;             ///< 0 is the original, 1 the project's first.
  std::optional<MarkKind> placing;  ///< What the next click or drag in the preview makes.
  bool namingMark = false;          ///< True until the inspector has focused the mark's name field.
  Typing typing = Typing::Nothing;  ///< The field that the inspector is asked to focus.
  ClipId renaming = ClipId::None;
  bool showsWarnings = false;            ///< The warnings show in place of the inspector.
  std::string visitedWarning;            ///< The key of the warning that the user went to last.
  ZoomRequest zoom = ZoomRequest::None;  ///< Applies to the view under the pointer, for one frame.
};

}  // namespace fb
