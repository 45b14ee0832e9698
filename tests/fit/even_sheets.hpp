#pragma once

#include <functional>

#include "fit/made_sheets.hpp"

namespace fit {

/// Takes the kind of sheet, the sheet, and the true cells of one that was resized.
using EvenSheetVisitor = std::function<void(const std::string&, const LabelledSheet&, std::optional<TrueAxes>)>;

/// Visits each sheet of the clean corpus, and the grids, strips and stills that are made from both corpora.
void forEachEvenSheet(const fb::Path& corpus, const EvenSheetVisitor& visit);

}  // namespace fit
