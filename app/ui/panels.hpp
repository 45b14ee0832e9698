#pragma once

#include <memory>

#include "ui.hpp"

namespace fb {

std::unique_ptr<Panel> makeClipsPanel();
std::unique_ptr<Panel> makeSheetPanel();
std::unique_ptr<Panel> makePreviewPanel();
std::unique_ptr<Panel> makeInspectorPanel();
std::unique_ptr<Panel> makeTimelinePanel();
std::unique_ptr<Panel> makePlaygroundPanel();
std::unique_ptr<Panel> makeGraphPanel();
std::unique_ptr<Panel> makeMachineInspectorPanel();
std::unique_ptr<Panel> makeFindingsPanel();
std::unique_ptr<Panel> makeWelcomePanel();

/// What is dragged from the sheet: the selected cells.
constexpr const char* cellsPayload = "cells";
/// What is dragged from the list of clips: the number of a `ClipId`.
constexpr const char* clipPayload = "clip";

}  // namespace fb
