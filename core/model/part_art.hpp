// Going through the art of all parts.
#pragma once

#include "model/project.hpp"

namespace fb {

/// A part's art for one sheet. It points into a `LayerStack`.
struct ArtOfPart {
  const Layer* layer = nullptr;
  const Part* part = nullptr;
  SheetId sheet = SheetId::None;
  const PartArt* art = nullptr;

  std::string name() const { return layer->name + '/' + part->name; }
};

/// Lists the art that parts name, for one sheet or for all, in the order of the stack.
std::vector<ArtOfPart> listPartArt(const LayerStack& stack, SheetId sheet = SheetId::None);
/// Lists the files of the parts that have images of their own. Each is listed once.
std::vector<Path> partFiles(const Project& project);

/// An unknown part changes nothing.
void setPartArt(Project& project, PartId part, SheetId sheet, PartArt art);

}  // namespace fb
