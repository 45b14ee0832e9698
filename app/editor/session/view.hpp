#pragma once

#include <memory>
#include <optional>
#include <string>

#include "edits/layer_order_edits.hpp"
#include "edits/marks.hpp"

namespace fb {

enum class WorkspaceId : std::uint8_t { Animate, States };
enum class SheetTool : std::uint8_t { Pick, Grid, FreeCells, Region, Background, Cut, Merge, SetAside };
enum class Typing : std::uint8_t { Nothing, TotalTime, MarkNameEverywhere };
enum class ZoomRequest : std::uint8_t { None, In, Out, Fit };
/// How the preview shows root motion: not at all, by moving the character, or with each frame laid out where it stands.
enum class PreviewMode : std::uint8_t { InPlace, Travelling, Steps };

/// How the list of layers is shown.
struct LayersView {
  enum class Request : std::uint8_t { None, RenameLayer, RenamePart, SwapColours };

  LayerId chosen = LayerId::None;             ///< The layer whose parts show. `chosenLayer` picks one if this is gone.
  OrderScope scope = OrderScope::Everywhere;  ///< Where a reorder applies.
  /// What was clicked last in the list, if nothing has been selected since. Delete and F2 then act on that.
  enum class Focus : std::uint8_t { None, Layer, Part } focus = Focus::None;
  Request request = Request::None;     ///< Set until the list has opened the field or the colours.
  std::map<LayerId, PartId> takenOff;  ///< What a hidden layer wears when it is shown again.
};

struct Mending;

/// How the open project is shown. None of it is saved.
struct View {
  WorkspaceId workspace = WorkspaceId::Animate;
  SheetTool tool = SheetTool::Pick;
  std::shared_ptr<const Mending> mending;  ///< What the mending tools remember. Null until one is used.
  LayersView layers;
  PreviewMode previewMode = PreviewMode::InPlace;
  bool allDirections = false;
  std::size_t skin = 0;              ///< 0 is the original, 1 the project's first.
  std::optional<MarkKind> placing;   ///< What the next click or drag in the preview makes.
  bool namingMark = false;           ///< True until the inspector has focused the mark's name field.
  Path madeLike;                     ///< The project that this one was just made like, while following it is offered.
  std::optional<Project> takenOver;  ///< The project as it was made like another, if that was in this session.
  Typing typing = Typing::Nothing;   ///< The field that the inspector is asked to focus.
  /// The value whose name, or else whose content, the inspector is to focus. It is cleared once that is done.
  struct ValueFocus {
    std::string name;
    bool onName = false;
  } valueFocus;
  ClipId renaming = ClipId::None;
  bool showsWarnings = false;            ///< The warnings show in place of the inspector.
  std::string visitedWarning;            ///< The key of the warning that the user went to last.
  ZoomRequest zoom = ZoomRequest::None;  ///< Applies to the view under the pointer, for one frame.
};

}  // namespace fb
