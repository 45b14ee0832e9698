// Finds the parts whose art is gone, or no longer goes with their sheet.
#include <fmt/format.h>

#include "check/rules/table.hpp"
#include "import/part_cells.hpp"
#include "import/part_image.hpp"

namespace fb {
namespace {

Warning::Place placeOfPart(const ArtOfPart& art) { return {.sheet = art.sheet, .part = art.part->id}; }

std::string partAndFile(const ArtOfPart& art, const Path& file) {
  return fmt::format(R"({}, of the part "{}",)", utf8(file.filename()), art.name());
}

void warnOfUnreadParts(const CheckInput& input, Warnings& found, bool misfits) {
  for (const auto& [art, error] : input.parts.unread) {
    checkpoint(costOfFileAccess);
    if (isPartMisfit(error) != misfits) continue;
    found.push_back(
        {fmt::format("{} {}{}.", partAndFile(art, pathFromUtf8(error.file)),
                     misfits ? "" : "cannot be shown: ", describe({.place = error.place, .cause = error.cause})),
         placeOfPart(art)});
    found.back().file = pathFromUtf8(error.file);
  }
}

}  // namespace

void findLostParts(const CheckInput& input, Warnings& found) { warnOfUnreadParts(input, found, false); }
void findUnfittingParts(const CheckInput& input, Warnings& found) { warnOfUnreadParts(input, found, true); }

void findRearrangedParts(const CheckInput& input, Warnings& found) {
  for (const auto& [art, cells] : input.parts.rearranged) {
    checkpoint(costOfWarning);
    const auto forget = [part = art.part->id, sheet = art.sheet, image = art.art->image](Project& project) {
      setPartArt(project, part, sheet, {.image = image});
    };
    found.push_back(
        {fmt::format("{} is {}. If its drawings were meant to change frames, choose Take it as it lies in the editor.",
                     partAndFile(art, art.art->image),
                     describeMovedDrawings(*cells, *input.project.findSheet(art.sheet))),
         placeOfPart(art), Warning::Fix{"Take it as it lies", forget}});
  }
}

void findUnfollowedArt(const CheckInput& input, Warnings& found) {
  for (const SheetId id : input.parts.unfollowed) {
    found.push_back({fmt::format("{} has been revised, and its layers have not followed: choose Follow it now in the "
                                 "editor, or run flipbook-cli relink.",
                                 sheetName(*input.project.findSheet(id))),
                     {.sheet = id}});
  }
}

}  // namespace fb
