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
/// Menu items for the parameters that can be added. Returns what adds the chosen one, if any is.
std::function<ParameterId(Project&)> newParameterItems(const Machine& machine, const std::string& name);

void skinChoice(Ui& ui, float width);
/// Its numbers and its presets, which are measured on the `example` cell.
void pivotProperty(Ui& ui, CellRef example, PointF pivot, const std::function<Edit(std::optional<PointF>)>& edit);

/// Two number fields on a line, after its name. Returns both numbers when either changes.
std::optional<PointF> pairProperty(const char* name, std::string_view first, std::string_view second, PointF value,
                                   double least, int decimals = 0);

}  // namespace fb
