// Keeping the layers of Aseprite files apart.
#pragma once

#include "import/import.hpp"

namespace fb {

bool isAsepriteFile(const Path& file);
/// Counts the top-level layers. It is 0 for a file of another kind, and for one that cannot be read.
std::size_t countSourceLayers(const Path& file);

/// Puts the layers that the sheet's file now has into its outline. Returns what the user should know.
Result<std::vector<std::string>> readSourceLayers(Sheet& sheet);
/// Gives the project the layers of each sheet that is an Aseprite file. Refuses an import without any.
Result<> keepLayersApart(Imported& imported);
/// Where the project has the sheet's layers in another order than its file, this gives its clips the file's.
void keepSourceOrderInClips(Project& project, const Sheet& sheet);
/// Makes layers for those of `sheets` whose outlines list some. The project's other sheets keep a layer of their own.
void addLayersOfSheets(Project& project, std::span<const SheetId> sheets);

/// As `drawOver`, but it rounds as Aseprite does, so that translucent layers add up to exactly the flattened file.
void drawOverLikeAseprite(Bitmap& canvas, const Bitmap& top, Point at);

}  // namespace fb
