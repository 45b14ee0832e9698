#pragma once

#include <array>
#include <span>
#include <string_view>

#include "edits/pivot_setting.hpp"

namespace fb {

inline constexpr auto namedPivotPlaces =
    std::to_array<std::pair<std::string_view, PointF>>({{"Bottom centre", bottomCentre},
                                                        {"Centre", {0.5F, 0.5F}},
                                                        {"Top centre", {0.5F, 0}},
                                                        {"Left centre", {0, 0.5F}},
                                                        {"Top left", {0, 0}},
                                                        {"Bottom left", {0, 1}}});

struct PivotInCell {
  PointF pivot;
  Size cell;
};

/// Returns what the pivots have in common, without any axis on which they differ. It is measured from the corner,
/// unless the cells differ in size: then from a named place from which all agree, or else from the bottom centre.
PivotPlace commonPivot(std::span<const PivotInCell> pivots);

}  // namespace fb
