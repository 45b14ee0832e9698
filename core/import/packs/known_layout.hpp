// Layouts that many sheets share, so that their grid and their clips are known.
#pragma once

#include "model/project.hpp"

namespace fb {

/// A clip, or with several facings a set of directions, each on the next row.
struct LayoutAction {
  std::string name;
  int row = 0;
  std::vector<int> columns;
  std::vector<Facing> facings;
  bool once = false;
  PlayOrder playOrder = PlayOrder::Forward;
  Flicks frameTime = defaultFrameTime;
};

struct KnownLayout {
  std::string name, shortName;
  Grid grid;
  std::vector<LayoutAction> actions;  ///< Only those that have ink.
  bool isOneAction = false;           ///< A character has several such files.
  std::string note;                   ///< Says what ink none of the actions shows, if there is any.
};

/// Judges by the image's size, by which cells hold ink, and by which rows mirror each other. The name only helps.
std::optional<KnownLayout> recogniseLayout(const Bitmap& pixels, const Path& file);
/// Returns none unless the sheet is also sliced as its layout is.
std::optional<KnownLayout> layoutOfSheet(const Sheet& sheet, const Bitmap& pixels);
/// For an artist who says that the sheet has a layout: where none is recognised, its columns and rows choose one.
std::optional<KnownLayout> insistedLayoutOfSheet(const Sheet& sheet, const Bitmap& pixels);
/// In a project of several sheets, the names of a whole character's clips start with the file's.
void addLayoutClips(Project& project, SheetId sheet, const KnownLayout& layout);

}  // namespace fb
