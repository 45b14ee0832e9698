// A layered character: a stack of layers, each wearing one of its parts or nothing.
#pragma once

#include <map>

#include "model/clip.hpp"
#include "model/skin.hpp"

namespace fb {

enum class PartId : int { None = 0 };  ///< Unique among the parts of all layers.

/// What is remembered of a part's drawing: two hashes of 24 bits, which are 0 without ink.
struct PartPrint {
  std::uint32_t colours = 0;  ///< The same wherever the ink lies in its cell.
  std::uint32_t shape = 0;    ///< The ink's outline and place, whatever its colours.
  auto operator<=>(const PartPrint&) const = default;
};

/// A part's image as last seen, by the cells of its sheet. It lets the two be revised apart.
struct PartCells {
  std::optional<Grid> grid;             ///< The sheet's grid at that time.
  std::map<CellKey, PartPrint> prints;  ///< Of the drawing that goes with each cell, if it has ink.
  /// For a cell whose drawing lies elsewhere in the part's image: its corner there, or none if it has no drawing.
  std::map<CellKey, std::optional<Point>> moved;
  bool operator==(const PartCells&) const = default;
};

/// Where a part's drawings for one sheet come from. They are laid out like that sheet.
struct PartArt {
  Path image;               ///< Empty for a layer of the sheet's own source.
  std::string sourceLayer;  ///< The layer of an Aseprite file; empty for the whole picture.
  Shared<PartCells> seen;   ///< Only for an `image`.
  bool operator==(const PartArt&) const = default;
};

struct Part {
  PartId id = PartId::None;
  std::string name;          ///< Unique in its layer, and not empty.
  bool showsSheets = false;  ///< It is the sheets' own drawings, wherever `art` has no other.
  std::map<SheetId, PartArt> art;
  std::vector<Skin::Swap> swaps;
  bool operator==(const Part&) const = default;
};

struct Layer {
  LayerId id = LayerId::None;
  std::string name;  ///< Unique and not empty.
  std::vector<Part> parts;
  PartId worn = PartId::None;  ///< What the preview shows and an export starts with.
  bool operator==(const Layer&) const = default;
};

/// A character without layers has an empty stack.
struct LayerStack {
  std::vector<Layer> layers;                  ///< Back to front.
  std::map<Facing, LayerOrder> facingOrders;  ///< For every clip of a direction set that faces that way.
  bool operator==(const LayerStack&) const = default;

  const Layer* findLayer(LayerId id) const;
  const Layer* findLayer(std::string_view name) const;
  const Part* findPart(PartId id) const;
};

/// Returns the part's art for a sheet: none if it has no drawings there, and an empty one if it shows the sheet itself.
/// A sheet that no part has drawings for is shown by the parts of the backmost layer, so that no clip is blank.
std::optional<PartArt> artOf(const LayerStack& stack, const Part& part, SheetId sheet);

/// Lists every layer once. One that `order` lacks, such as a newer one, goes just in front of the layer that is behind
/// it in the stack.
LayerOrder completeOrder(const LayerStack& stack, const LayerOrder& order);
/// Returns the frame's order, else the clip's, else that of the way it faces, else the stack's. `frame` may be null.
LayerOrder layerOrderOf(const LayerStack& stack, const Clip& clip, const Frame* frame);

}  // namespace fb
