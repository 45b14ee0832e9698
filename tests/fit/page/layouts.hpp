// Messy sheets, made by laying out the frames of clean ones in the ways that artists and packers do.
#pragma once

#include "support/labelled_sheets.hpp"

namespace fit {

/// The frames of one sheet, in order and without a background. Those of a grid have one size.
using Frames = std::vector<fb::Bitmap>;

/// The frames that have ink. Large ones are shrunk, to keep the fit quick.
Frames framesOf(const support::LabelledSheet& sheet);
/// At half their size, where that leaves enough of them.
Frames halved(const Frames& frames);
/// A few of them, as large as a boss or a portrait is beside the rest.
Frames enlarged(const Frames& frames, std::mt19937& random);
/// Blurred and faint, as smoke and glows are.
Frames misty(const Frames& frames, std::mt19937& random);
/// An effect: the drawing, or sparks of its colours, flying apart.
Frames burstOf(const fb::Bitmap& drawing, std::mt19937& random);

/// Each takes some frames of each source.
using Sources = std::vector<const Frames*>;
/// Packed as closely as an atlas is, with a gap of 0 to 2 pixels.
support::LabelledSheet packedAtlas(const Sources& sources, std::mt19937& random);
/// A grid for each source, below or beside the one before. `room` is left above each, and at the left.
support::LabelledSheet severalGrids(const Sources& sources, fb::Size room, std::mt19937& random);
/// Trimmed frames in rows, at uneven distances.
support::LabelledSheet looseRows(const Sources& sources, fb::Size room, std::mt19937& random);

}  // namespace fit
