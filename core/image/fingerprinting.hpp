// Taking fingerprints, and spelling their thumbnails as text.
#pragma once

#include <optional>
#include <string>

#include "image/fingerprint.hpp"

namespace fb {

constexpr int thumbnailSide = 10;  ///< Project files depend on it.

Fingerprint fingerprintOf(const Bitmap& sheet, Rect cell);
/// Returns a fingerprint without the thumbnail, which takes longest.
Fingerprint hashesOf(const Bitmap& sheet, Rect cell);
/// Returns a fingerprint without the thumbnail and the outline.
Fingerprint colourHashOf(const Bitmap& sheet, Rect cell);

Size thumbnailSize(Rect ink);
/// Shrinks `area` of the sheet to `size`. Pixels outside `cell` count as transparent.
std::vector<Rgba> thumbnailOf(const Bitmap& sheet, Rect cell, Rect area, Size size);
Bitmap thumbnailBitmap(const Fingerprint& print);

/// Writes three letters for each pixel, or `.` for a transparent one.
std::string thumbnailToText(std::span<const Rgba> thumbnail);
std::optional<std::vector<Rgba>> thumbnailFromText(std::string_view text, Size size);

}  // namespace fb
