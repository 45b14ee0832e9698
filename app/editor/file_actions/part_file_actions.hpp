// Actions that turn image files into parts.
#pragma once

#include "editor/editor.hpp"
#include "editor/files/part_survey.hpp"

namespace fb {

/// Looks at the files in a job, to see which are laid out like a sheet of the open project.
void surveyPartsThen(Editor& editor, const std::vector<Path>& files,
                     const std::function<void(Editor&, const Result<PartSurvey>&)>& then);
/// Adds the files that fit as one undo step, and names those that do not. With `layer`, all go on that one.
void addSurveyedParts(Editor& editor, const PartSurvey& survey, LayerId layer = LayerId::None);
/// Shows a dialog that names the files that are no parts, if there are any.
void nameMisfitParts(Editor& editor, const PartSurvey& survey);

void askForPartFiles(Editor& editor, LayerId layer = LayerId::None);

}  // namespace fb
