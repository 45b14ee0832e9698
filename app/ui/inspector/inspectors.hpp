// The inspector's pages, one for each thing that can be selected.
#pragma once

#include "ui/panel/ui.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {

void inspectSheet(Ui& ui, const Sheet& sheet);
void inspectClip(Ui& ui, const Clip& clip);
void inspectFrames(Ui& ui, const Clip& clip);

void inspectMark(Ui& ui, const Mark& shown);
void inspectSkins(Ui& ui, const Sheet& sheet);
void inspectTransition(Ui& ui, const Transition& transition);
void inspectParameters(Ui& ui);
/// Draws menu items for the parameters that can be added. Returns the edit that adds the chosen one, if any.
std::function<ParameterId(Project&)> newParameterItems(const Machine& machine, const std::string& name);

void skinChoice(Ui& ui, float width);
/// Draws the pivot's number fields and presets. The presets are measured on the `example` cell.
void pivotProperty(Ui& ui, CellRef example, PointF pivot, const std::function<Edit(std::optional<PointF>)>& edit);

/// Draws a name and two number fields on one line. Returns both numbers when either changes.
std::optional<PointF> pairProperty(const char* name, std::string_view first, std::string_view second, PointF value,
                                   double least, int decimals = 0);

}  // namespace fb
