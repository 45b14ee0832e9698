// Reading the files of a new character as the counterparts of its model's sheets.
#pragma once

#include "import/import.hpp"
#include "import/like/model_sheet.hpp"

namespace fb {

struct SheetsLike {
  Imported imported;                        ///< It has no clips.
  std::map<SheetId, SheetId> counterparts;  ///< By the model's sheet. One may have none.
};

Result<SheetsLike> importSheetsLike(std::span<const ModelSheet> models, std::span<const Path> files,
                                    const ImportOptions& options);

}  // namespace fb
