// The inspector's pages, one for each thing that can be selected.
#pragma once

#include "edits/pivot_setting.hpp"
#include "ui/panel/ui.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {

void inspectSheet(Ui& ui, const Sheet& sheet);
void inspectClip(Ui& ui, const Clip& clip);
void inspectSeveralClips(Ui& ui);
void inspectFrames(Ui& ui);

void inspectMark(Ui& ui, const Mark& shown);
void inspectMarkSharing(Ui& ui, const Mark& mark);
void inspectMending(Ui& ui, const Sheet& sheet);
void inspectSkins(Ui& ui, const Sheet& sheet);
void inspectTransition(Ui& ui, const Transition& transition);
void inspectParameters(Ui& ui);
/// Draws menu items for the parameters that can be added. Returns the edit that adds the chosen one, if any.
std::function<ParameterId(Project&)> newParameterItems(const Machine& machine, const std::string& name);

void backgroundColourProperty(Ui& ui, const Sheet& sheet);
void skinChoice(Ui& ui, float width);
using PivotEditor = std::function<Edit(std::optional<PivotPlace>)>;
/// Draws the pivot's number fields and presets. An axis that `shown` lacks is mixed. `example` gives the cell's size.
void pivotProperty(Ui& ui, CellRef example, const PivotPlace& shown, const PivotEditor& edit);

/// Draws a name and two number fields on one line. Returns both numbers when either changes.
std::optional<PointF> pairProperty(const char* name, std::string_view first, std::string_view second, PointF value,
                                   double least, int decimals = 0);

}  // namespace fb
