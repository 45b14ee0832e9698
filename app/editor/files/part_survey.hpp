// Looks at files to tell whether they are parts. It decodes them, so call it in a job.
#pragma once

#include "edits/part_adding.hpp"
#include "import/import.hpp"

namespace fb {

/// What an image of a sheet's size seems to be.
enum class PartLikeness : std::uint8_t {
  Part,    ///< It keeps to the sheet's cells, with far less ink, or with less and a name such as `hat`.
  Skin,    ///< It has the sheet's outlines.
  Unsure,  ///< It could as well be another sheet.
};

struct PartSurvey {
  std::vector<PartFile> fitting;
  std::vector<PartLikeness> likeness;  ///< One for each of `fitting`.
  std::vector<Path> misfits;
  std::vector<Error> problems;  ///< One for each of `misfits`.
  std::vector<Path> known;      ///< Those that are sheets or parts already.

  std::size_t count(PartLikeness kind) const { return std::ranges::count(likeness, kind); }
};

/// Folders stand for the images in them. Where several sheets have a file's size, it belongs to the one that it is
/// named after, or else to `shown`.
Result<PartSurvey> surveyParts(const std::vector<Path>& inputs, const Project& project, const SheetPixels& pixels,
                               SheetId shown);

struct LayeredCharacter {
  Imported body;
  PartSurvey parts;
};

/// Finds a body and its parts among sheets of one size. The body is the one that is named so, or else the fullest.
/// Returns none for loose frames, and for sheets that are all about as full.
std::optional<LayeredCharacter> findLayeredCharacter(const std::vector<Path>& inputs);

}  // namespace fb
