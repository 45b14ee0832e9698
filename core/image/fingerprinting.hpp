// Taking fingerprints, and spelling their thumbnails as text.
#pragma once

#include <optional>
#include <string>

#include "image/fingerprint.hpp"

namespace fb {

constexpr int thumbnailSide = 10;  ///< Project files depend on it.

Fingerprint fingerprintOf(const Bitmap& sheet, Rect cell);
/// Everything but the thumbnail, which takes longest.
Fingerprint hashesOf(const Bitmap& sheet, Rect cell);
/// Without the outline too.
Fingerprint colourHashOf(const Bitmap& sheet, Rect cell);

Size thumbnailSize(Rect ink);
/// `area` of the sheet, shrunk to `size`. What lies outside `cell` counts as transparent.
std::vector<Rgba> thumbnailOf(const Bitmap& sheet, Rect cell, Rect area, Size size);
Bitmap thumbnailBitmap(const Fingerprint& print);

/// Three letters for a pixel, or `.` for a transparent one.
std::string thumbnailToText(std::span<const Rgba> thumbnail);
std::optional<std::vector<Rgba>> thumbnailFromText(std::string_view text, Size size);

}  // namespace fb
