// The smallest units that drawings are built from: connected ink, cut where it narrows to a neck.
#pragma once

#include <array>

#include "image/ink.hpp"

namespace fb {

/// The pixels in each of 27 ranges of colour.
using ColourCounts = std::array<float, 27>;

/// How a piece's opacity is spread along one axis. A faint wisp moves its box, but hardly this.
struct Moments {
  double weight = 0, sum = 0, squares = 0;

  void add(double place, double opacity) { *this += {opacity, opacity * place, opacity * place * place}; }
  void operator+=(const Moments& other) { *this = {weight + other.weight, sum + other.sum, squares + other.squares}; }
  float centre() const { return static_cast<float>(sum / weight); }
  float deviation() const { return std::sqrt(std::max(0.0, (squares - (sum * sum / weight)) / weight) + 0.1); }
};

struct Piece {
  static constexpr float sureOdds = 8;

  Rect box;
  int pixels = 0;
  Moments across, down;
  int body = 0;  ///< The pixels of its largest connected part.
  ColourCounts colours{};
  float weakestJoin = sureOdds;     ///< The lowest log odds at which a large part of it was joined.
  float strongestPull = -sureOdds;  ///< The highest log odds that it belongs with a neighbour.

  /// Summed over its pixels; 1 for each opaque one.
  float opacity() const { return static_cast<float>(across.weight); }
  void add(const Piece& other);
};

/// Where two pieces touch.
struct Contact {
  int a = 0, b = 0;
  int length = 0;
  float flow = 0;  ///< Like `length`, but faint pixels and changes of colour count for less.
};

struct Pieces {
  std::vector<Piece> pieces;
  std::vector<Contact> contacts;
};

/// Cuts the ink within `bounds` at its necks, which is where drawings that touch can be parted.
Pieces cutAtNecks(const Bitmap& sheet, Rect bounds);
/// Takes each part whole. It reads only a sample of the pixels, so it suits a large sheet.
Pieces wholeParts(const Bitmap& sheet, std::span<const InkPart> parts);

/// How alike two pieces are in colour, from 0 to 1.
float colourLikeness(const Piece& a, const Piece& b);

}  // namespace fb
