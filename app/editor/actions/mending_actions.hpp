// Actions that correct some cells of the shown sheet. A grid whose cells they change becomes free cells.
#pragma once

#include "editor/editor.hpp"

namespace fb {

struct AlikeOffer;

const Mending& mendingOf(const Editor& editor);
void changeMending(Editor& editor, const std::function<void(Mending&)>& change);

/// True if the shown sheet has free cells or ink set aside, which a plain grid has not, and they can be changed.
bool canNeedMending(const Editor& editor);
/// Returns the picked cells of the shown sheet, or none if its cells are fixed.
std::vector<CellKey> cellsPickedToMend(const Editor& editor);
/// `count` is columns and rows. With 0 rows, it is that many pieces, laid out as suits each cell.
void splitPickedCells(Editor& editor, Point count);
void mergePickedCells(Editor& editor);
void setPickedCellsAside(Editor& editor);

void cutCellsAlong(Editor& editor, PointF from, PointF to, int reach);
/// These act on the cells that `area` touches. What is set aside wholly within it is merged too.
void mergeCellsIn(Editor& editor, Rect area);
/// If it touches no cell, what is set aside there is brought back instead.
void setAsideCellsIn(Editor& editor, Rect area);
void bringBackCell(Editor& editor, Rect setAside);

/// Returns null unless the last correction can be repeated for other cells.
const AlikeOffer* alikeOffer(const Editor& editor);
std::string describeOffer(const AlikeOffer& offer);
void takeAlikeOffer(Editor& editor);
void declineAlikeOffer(Editor& editor);

/// Returns the nearness that gave the present cells, if one did.
std::optional<int> shownNearness(const Editor& editor);
/// Returns the nearness that best matches the present cells. It is none if they would take long to measure.
std::optional<int> restingNearness(const Editor& editor);
/// `restingNearness` is what was measured last, so measure again whenever this is true.
bool isRestingNearnessStale(const Editor& editor);
void measureRestingNearness(Editor& editor);
/// Regroups the picked cells, or else all, as a gesture.
void slideNearness(Editor& editor, int nearness);

}  // namespace fb
