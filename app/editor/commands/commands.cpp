#include "editor/commands/commands.hpp"

#include <stdexcept>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/clipboard_actions.hpp"
#include "editor/actions/direction_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/layer_actions.hpp"
#include "editor/actions/layer_order_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "editor/actions/preview_actions.hpp"
#include "editor/actions/proposal_actions.hpp"
#include "editor/actions/root_motion_actions.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/skin_actions.hpp"
#include "editor/actions/slicing_actions.hpp"
#include "editor/actions/undo_actions.hpp"
#include "editor/actions/value_actions.hpp"
#include "editor/actions/warning_actions.hpp"
#include "editor/commands/command_palette.hpp"
#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/follow_actions.hpp"
#include "editor/file_actions/game_actions.hpp"
#include "editor/file_actions/like_actions.hpp"
#include "editor/file_actions/new_art_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/part_file_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/file_actions/warning_remedies.hpp"
#include "editor/geometry/graph_geometry.hpp"
#include "edits/directions.hpp"
#include "edits/machine_templates.hpp"
#include "edits/steady.hpp"

namespace fb {
namespace {

bool hasProject(const Editor& e) { return e.hasProject(); }
bool inStates(const Editor& e) { return e.view().workspace == WorkspaceId::States; }
bool hasSheet(const Editor& e) { return e.sheet() != nullptr && !inStates(e); }
bool hasDirections(const Editor& e) { return e.clip() && e.clip()->set != ClipId::None; }
bool hasStates(const Editor& e) { return inStates(e) && !e.project().machine->states.empty(); }
bool onGraph(const Editor& e) { return e.selection().is<StateSelected>() || e.selection().is<TransitionSelected>(); }
bool hasClip(const Editor& e) { return e.clip() != nullptr; }
bool hasFrames(const Editor& e) { return e.playback().hasClip(); }
bool hasExportable(const Editor& e) { return !e.document().baked().clips.empty(); }
bool inClip(const Editor& e) { return hasClip(e) && !e.selection().is<SheetSelected>(); }
bool canReslice(const Editor& e) { return hasSheet(e) && e.session().canSlice(); }
bool onClip(const Editor& e) { return hasClip(e) && e.selection().is<ClipSelected>(); }
bool onFrames(const Editor& e) { return e.selection().is<FramesSelected>(); }
bool hasProposal(const Editor& e) { return hasSheet(e) && e.proposal(); }
bool onProposal(const Editor& e) { return hasProposal(e) && e.selection().is<SheetSelected>(); }
bool hasPixels(const Editor& e) { return hasSheet(e) && e.document().pixelsOf(e.selection().sheet); }
bool hasGrid(const Editor& e) { return canReslice(e) && e.sheet()->grid; }
bool onCells(const Editor& e) {
  return hasSheet(e) && e.selection().is<SheetSelected>() && !cellsPickedToMend(e).empty();
}
bool isMirroredCopy(const Editor& e) { return hasClip(e) && e.clip()->mirrorOf != ClipId::None; }

bool canMark(const Editor& e) { return hasFrames(e) && !inStates(e); }
bool onMark(const Editor& e) { return e.selection().is<MarkSelected>(); }
bool onPlacedMark(const Editor& e) { return onMark(e) && e.selection().mark()->kind != MarkKind::Event; }
bool inPreview(const Editor& e) { return canMark(e) && e.selection().inPreview(); }
bool onFixable(const Editor& e) { return visitedWarning(e) && !remediesFor(*visitedWarning(e)).empty(); }

template <MarkKind Kind>
Command placingCommand(std::string_view id, std::string_view title, char letter) {
  const auto toggle = [](Editor& e) {
    unpickCells(e);
    if (e.selection().is<SheetSelected>()) e.session().select(ClipSelected{});
    e.view().placing = e.view().placing == Kind ? std::nullopt : std::optional(Kind);
    e.view().allDirections = false;
    e.preferences.showsMarks = true;
    pauseOnActiveFrame(e);
  };
  return {id,
          "Frame",
          title,
          plain(key(letter)),
          canMark,
          toggle,
          [](const Editor& e) { return e.view().placing == Kind; }};
}

/// Shift and an arrow nudges at any time. An arrow alone nudges only after a click in the preview.
template <int X, int Y>
Command nudgeCommand(std::string_view id, std::string_view title, Shortcut shortcut) {
  const bool always = shortcut.modifiers.shift;
  return {id,
          always ? "Frame" : "",
          title,
          shortcut,
          always ? canMark : inPreview,
          [](Editor& e) { nudge(e, {X, Y}); },
          nullptr,
          {},
          true};
}

template <Anchor By>
void steady(Editor& editor) {
  const FrameIds& selected = editor.selection().frames();
  const std::size_t before = editor.document().history().position();
  const SheetPixels ink = editor.session().shownInk(cellsOfClips(editor.project(), targetClips(editor)));
  editor.edit("Steady", [&](Project& project) {
    for (const ClipId clip : targetClips(editor)) {
      const FrameIds frames = selected.size() > 1 ? selected : allFrameIds(project.findClip(clip)->motion);
      steadyFrames(project, ink, clip, frames, By);
    }
  });
  if (editor.document().history().position() == before) editor.showNotice("These frames already line up.");
}

void loopSelectedFrames(Editor& editor) {
  const std::vector<Frame> frames = copyFrames(*editor.motion(), targetFrames(editor));
  editor.edit("Change loop", motionEdit(editor.selection().clip, [&](Motion& motion) {
                setLoop(motion, {*frameIndex(motion, frames.front().id), *frameIndex(motion, frames.back().id)});
                if (motion.repeat == 1) motion.repeat = 0;
              }));
}

/// Has the inspector show one of its fields, ready for typing.
template <Typing Field>
void startTyping(Editor& editor) {
  const Selection& selection = editor.selection();
  if (Field == Typing::TotalTime && !onClip(editor) && !onFrames(editor)) {
    editor.session().select(selection.frames().empty() ? Selected(ClipSelected{selection.clips()})
                                                       : FramesSelected{selection.frames()});
  }
  editor.view().typing = Field;
  editor.view().showsWarnings = false;
}

/// Once all frames are selected, it goes on to all clips.
void selectAll(Editor& editor) {
  const Selection& selection = editor.selection();
  if (inClip(editor) && (selection.hasSeveralClips() || selection.frames().size() == editor.motion()->frames.size()))
    selectAllClips(editor);
  else if (inClip(editor))
    selectFrames(editor, allFrameIds(*editor.motion()));
  else
    pickCells(editor, pickerOf(editor).all());
}

void deselect(Editor& editor) {
  editor.view().tool = SheetTool::Pick;
  declineAlikeOffer(editor);
  unpickCells(editor);
  editor.view().placing.reset();
  if (inStates(editor))
    editor.session().select(GraphSelected{});
  else if (inClip(editor))
    editor.session().select(ClipSelected{});
}

void showAbout(Editor& editor) {
  editor.dialog = Question{.title = "Flipbook " FLIPBOOK_VERSION,
                           .text =
                               "A sprite-sheet animation editor. Made with Dear ImGui, GLFW, stb, FreeType and "
                               "nlohmann/json, and set in Inter with icons from Font Awesome.",
                           .answers = {{"OK", {}}}};
}

template <SheetTool Tool>
Command toolCommand(std::string_view id, std::string_view title, Shortcut shortcut, bool (*enabled)(const Editor&)) {
  return {id,
          "Sheet",
          title,
          shortcut,
          enabled,
          [](Editor& e) {
            e.view().tool = Tool;
            e.session().select(SheetSelected{});
          },
          [](const Editor& e) { return e.view().tool == Tool; }};
}

template <int Count>
void splitInto(Editor& editor) {
  splitPickedCells(editor, {Count, 0});
}

template <class AnyEditor>
auto& flagOf(AnyEditor& editor, bool Preferences::* flag) {
  return editor.preferences.*flag;
}

template <class AnyEditor>
auto& flagOf(AnyEditor& editor, bool View::* flag) {
  return editor.view().*flag;
}

/// An item of the View menu that turns a flag of `Preferences` or of `View` on and off.
template <auto Flag>
Command viewToggle(std::string_view id, std::string_view title, Shortcut shortcut = {}) {
  return {id,
          "View",
          title,
          shortcut,
          hasProject,
          [](Editor& e) { flagOf(e, Flag) = !(flagOf(e, Flag)); },
          [](const Editor& e) { return flagOf(e, Flag); }};
}

/// Draws a line above the command in its menu.
Command group(Command first) {
  first.startsGroup = true;
  return first;
}

/// Makes the command repeat while its key is held.
Command repeating(Command held) {
  held.repeats = true;
  return held;
}

/// Gives the command a second shortcut.
Command also(Shortcut other, Command named) {
  named.otherShortcut = other;
  return named;
}

}  // namespace

std::span<const Command> commands() {
  // clang-format off
  static const std::vector<Command> table{
    nudgeCommand<-1, 0>("arrow.left", "Nudge left", plain(Key::Left)),
    nudgeCommand<1, 0>("arrow.right", "Nudge right", plain(Key::Right)),
    nudgeCommand<0, -1>("arrow.up", "Nudge up", plain(Key::Up)),
    nudgeCommand<0, 1>("arrow.down", "Nudge down", plain(Key::Down)),

    // After a click in the list of layers, these keys act on that. They come first, as the first that is enabled runs.
    also(plain(Key::Backspace), {"layer.deleteKey", "", "Delete the layer", plain(Key::Delete), isLayerInFocus, deleteChosenLayer}),
    also(plain(Key::Backspace), {"part.deleteKey", "", "Delete the part", plain(Key::Delete), isPartInFocus, deleteChosenPart}),
    {"layer.renameKey", "", "Rename the layer", plain(Key::F2), isLayerInFocus, askLayerList<LayersView::Request::RenameLayer>},
    {"part.renameKey", "", "Rename the part", plain(Key::F2), isPartInFocus, askLayerList<LayersView::Request::RenamePart>},
    {"part.duplicateKey", "", "Duplicate the part", ctrl(key('D')), isPartInFocus, duplicateChosenPart},

    {"file.open", "File", "Open…", ctrl(key('O')), nullptr, askToOpen},
    {"file.addSheet", "File", "Add a sheet…", ctrlShift(key('O')), hasProject, askToAddSheet},
    {"file.newLike", "File", "New character like this one…", ctrlShift(key('N')), hasExportable, askForCharacterLikeThis},
    group({"file.save", "File", "Save", ctrl(key('S')), hasProject, [](Editor& e) { save(e); }}),
    {"file.saveAs", "File", "Save as…", ctrlShift(key('S')), hasProject, [](Editor& e) { askToSaveAs(e); }},
    group({"file.export", "File", "Export", ctrl(key('E')), hasExportable, exportAll}),
    {"file.exportForGodot", "File", "Export for Godot…", ctrlShift(key('G')), hasExportable, [](Editor& e) { askToExportForGame(e, GameEngine::Godot); }},
    {"file.exportForWeb", "File", "Export for the web…", {}, hasExportable, [](Editor& e) { askToExportForGame(e, GameEngine::Web); }},
    {"file.exportForUnity", "File", "Export for Unity…", {}, hasExportable, [](Editor& e) { askToExportForGame(e, GameEngine::Unity); }},
    {"file.exportAs", "File", "Export as…", ctrlShift(key('E')), hasExportable, askToExport},
    {"file.exportOnSave", "File", "Export on each save", {}, hasProject,
     [](Editor& e) { e.edit("Export on each save", [](Project& project) { project.exportOnSave = !project.exportOnSave; }); },
     [](const Editor& e) { return e.project().exportOnSave; }},
    group(also(ctrl(key('N')), {"file.close", "File", "Close project", ctrl(key('W')), hasProject, closeProject})),
    {"file.quit", "File", "Quit", ctrl(key('Q')), nullptr, askToQuit},

    repeating({"edit.undo", "Edit", "Undo", ctrl(key('Z')),
               [](const Editor& e) { return e.document().history().canUndo(); }, undo}),
    repeating(also(ctrl(key('Y')), {"edit.redo", "Edit", "Redo", ctrlShift(key('Z')),
               [](const Editor& e) { return e.document().history().canRedo(); }, redo})),
    {"edit.history", "Edit", "History…", ctrl(key('H')), hasProject, showHistory},
    group({"frames.cut", "Edit", "Cut", ctrl(key('X')), [](const Editor& e) { return onFrames(e) || onMark(e); }, cutSelection}),
    {"frames.copy", "Edit", "Copy", ctrl(key('C')), hasFrames, copySelection},
    {"marks.copyAll", "Edit", "Copy boxes, points and events", ctrlShift(key('C')), hasFrames, copyAllMarks},
    {"frames.paste", "Edit", "Paste", ctrl(key('V')), hasClip, paste},
    {"frames.duplicate", "Edit", "Duplicate frames", ctrl(key('D')), onFrames, duplicateSelectedFrames},
    also(plain(Key::Backspace), {"frames.delete", "Edit", "Delete frames", plain(Key::Delete), onFrames, deleteSelectedFrames}),
    group({"frames.reverse", "Edit", "Reverse frames", plain(key('R')), hasFrames, reverseTargetFrames}),
    {"frames.stretch", "Edit", "Stretch to a total time…", {}, canMark, startTyping<Typing::TotalTime>},
    {"frames.earlier", "Edit", "Move frames earlier", alt(Key::Left), onFrames, [](Editor& e) { shiftSelectedFrames(e, -1); }},
    {"frames.later", "Edit", "Move frames later", alt(Key::Right), onFrames, [](Editor& e) { shiftSelectedFrames(e, 1); }},
    {"mirror.x", "Edit", "Mirror left to right", plain(key('X')), hasClip, [](Editor& e) { toggleMirror(e, false); },
     [](const Editor& e) { return hasClip(e) && isMirrored(e, false); }},
    {"mirror.y", "Edit", "Mirror top to bottom", plain(key('Y')), hasClip, [](Editor& e) { toggleMirror(e, true); },
     [](const Editor& e) { return hasClip(e) && isMirrored(e, true); }},
    group({"select.all", "Edit", "Select all", ctrl(key('A')), [](const Editor& e) { return hasSheet(e) || inClip(e); }, selectAll}),
    {"select.clips", "Edit", "Select all clips", ctrlShift(key('A')), hasClip, selectAllClips},
    {"select.none", "Edit", "Deselect", plain(Key::Escape), hasProject, deselect},

    toolCommand<SheetTool::Pick>("tool.pick", "Pick cells", plain(key('V')), hasSheet),
    toolCommand<SheetTool::Grid>("tool.grid", "Drag the grid", plain(key('G')), hasGrid),
    toolCommand<SheetTool::FreeCells>("tool.freeCells", "Draw and shape free cells", plain(key('C')), canReslice),
    toolCommand<SheetTool::Region>("tool.region", "Detect cells in a region", plain(key('D')), canReslice),
    toolCommand<SheetTool::Background>("tool.background", "Pick the background colour", plain(key('I')), hasPixels),
    group({"sheet.detect", "Sheet", "Detect the cells again", shift(key('D')), canReslice, detectAgain}),
    {"sheet.islands", "Sheet", "Slice into free cells", {}, canReslice, findFreeCells},
    {"sheet.addGrid", "Sheet", "Add a grid", {}, [](const Editor& e) { return canReslice(e) && !hasGrid(e); }, addGrid},
    {"sheet.removeGrid", "Sheet", "Remove the grid", {}, hasGrid, removeGrid},
    group(toolCommand<SheetTool::Cut>("tool.cut", "Cut cells along a line", shift(key('S')), canReslice)),
    toolCommand<SheetTool::Merge>("tool.merge", "Merge by dragging over cells", shift(key('J')), canReslice),
    toolCommand<SheetTool::SetAside>("tool.setAside", "Set aside by dragging over cells", shift(key('A')), canReslice),
    also(plain(key('2')), {"cells.split", "Sheet", "Split the picked cells in two", plain(key('S')), onCells, splitInto<2>}),
    {"cells.split3", "", "Split the picked cells in 3", plain(key('3')), onCells, splitInto<3>},
    {"cells.split4", "", "Split the picked cells in 4", plain(key('4')), onCells, splitInto<4>},
    {"cells.split5", "", "Split the picked cells in 5", plain(key('5')), onCells, splitInto<5>},
    {"cells.split6", "", "Split the picked cells in 6", plain(key('6')), onCells, splitInto<6>},
    {"cells.split7", "", "Split the picked cells in 7", plain(key('7')), onCells, splitInto<7>},
    {"cells.split8", "", "Split the picked cells in 8", plain(key('8')), onCells, splitInto<8>},
    {"cells.split9", "", "Split the picked cells in 9", plain(key('9')), onCells, splitInto<9>},
    {"cells.merge", "Sheet", "Merge the picked cells", plain(key('J')),
     [](const Editor& e) { return hasSheet(e) && cellsPickedToMend(e).size() > 1; }, mergePickedCells},
    {"cells.delete", "Sheet", "Set the picked cells aside", plain(Key::Delete), onCells, setPickedCellsAside},
    {"cells.alike", "Sheet", "Do the same for cells that are alike", plain(key('A')),
     [](const Editor& e) { return hasSheet(e) && alikeOffer(e) != nullptr; }, takeAlikeOffer},
    group({"proposal.take", "Sheet", "Take the proposed clips", plain(Key::Enter), hasProposal, takeProposal}),
    {"proposal.decline", "Sheet", "Do not propose clips", {}, hasProposal,
     [](Editor& e) { e.session().proposals.decline(); }},
    {"newArt.take", "", "Add new drawings and files to the clips", plain(Key::Enter), hasNewArt, takeNewArt},
    {"newArt.decline", "", "Leave out the new drawings and files", {}, hasNewArt, declineNewArt},
    {"proposal.previous", "", "Previous proposed clip", plain(Key::Up), onProposal, [](Editor& e) { showProposedClip(e, e.proposal()->shown - 1); }},
    {"proposal.next", "", "Next proposed clip", plain(Key::Down), onProposal, [](Editor& e) { showProposedClip(e, e.proposal()->shown + 1); }},
    group({"skin.colours", "Sheet", "New skin by swapping colours", {}, hasPixels, addColourSkin}),
    {"skin.image", "Sheet", "New skin from an image…", {}, canReslice, askForSkinImage},
    {"skin.next", "Sheet", "Show the next skin", plain(key('K')), [](const Editor& e) { return !e.project().skins.empty(); }, showNextSkin},
    {"skin.delete", "Sheet", "Delete this skin", {}, [](const Editor& e) { return shownSkin(e) != nullptr; }, deleteShownSkin},
    group({"sheet.remove", "Sheet", "Remove this sheet", {}, hasSheet, removeShownSheet}),
    {"sheet.looseFrames", "Sheet", "Treat the sheets as loose frames", {}, hasStrips, reopenAsLooseFrames},

    placingCommand<MarkKind::Box>("marks.box", "Draw a box", 'B'),
    placingCommand<MarkKind::Point>("marks.point", "Place a point", 'H'),
    {"marks.event", "Frame", "Add an event", plain(key('E')), canMark, [](Editor& e) { addMark(e, MarkKind::Event); }},
    {"marks.propose", "Frame", "Propose boxes and footsteps", {}, hasExportable, reopenMarkOffer},
    {"marks.take", "", "Add the proposed boxes and footsteps", plain(Key::Enter),
     [](const Editor& e) { return showsMarkOffer(e) && e.session().markOffer.hasTickedMarks(); }, takeMarkOffer},
    {"marks.decline", "", "Do not propose boxes and footsteps", {}, showsMarkOffer, [](Editor& e) { e.session().markOffer.decline(e.document()); }},
    {"values.add", "Frame", "Add a value", {}, canMark, addNewValue},
    group({"marks.rename", "Frame", "Rename the box, point or event", plain(Key::F2), onMark, [](Editor& e) { e.view().namingMark = true; e.view().showsWarnings = false; }}),
    {"marks.renameEverywhere", "Frame", "Rename it everywhere…", shift(Key::F2), [](const Editor& e) { return onMark(e) && !inStates(e); }, startTyping<Typing::MarkNameEverywhere>},
    {"marks.fit", "Frame", "Fit the box to the ink", {}, [](const Editor& e) { return onMark(e) && e.selection().mark()->kind == MarkKind::Box; }, fitBoxToInk},
    {"marks.allFrames", "Frame", "Copy it to every frame", {}, onPlacedMark, copyMarkToAllFrames},
    {"marks.allDirections", "Frame", "Copy it to every direction", {}, [](const Editor& e) { return onPlacedMark(e) && hasDirections(e); }, copyMarkToDirections},
    also(plain(Key::Backspace), {"marks.delete", "Frame", "Delete the box, point or event", plain(Key::Delete), onMark, deleteSelectedMark}),
    group(nudgeCommand<-1, 0>("nudge.left", "Nudge left", shift(Key::Left))),
    nudgeCommand<1, 0>("nudge.right", "Nudge right", shift(Key::Right)),
    nudgeCommand<0, -1>("nudge.up", "Nudge up", shift(Key::Up)),
    nudgeCommand<0, 1>("nudge.down", "Nudge down", shift(Key::Down)),
    {"steady.feet", "Frame", "Steady by the feet", {}, canMark, steady<Anchor::Feet>},
    {"steady.mass", "Frame", "Steady by the mass", {}, canMark, steady<Anchor::Mass>},
    {"pivot.forSheet", "Frame", "Use this pivot for the whole sheet", {}, canMark, usePivotForSheet},
    group({"loop.set", "Frame", "Loop only the selected frames", shift(key('L')), hasFrames, loopSelectedFrames}),
    {"loop.release", "Frame", "Release the loop in the preview", {}, hasFrames, [](Editor& e) { e.playback().release(); }},

    {"clip.new", "Clip", "New clip from the picked cells", plain(key('N')), hasSheet, makeClip},
    {"clip.directions", "Clip", "New directions from the picked cells…", plain(key('T')), hasSheet, askForDirections},
    {"clip.append", "Clip", "Add the picked cells to the clip", shift(key('N')),
     [](const Editor& e) { return hasClip(e) && !e.selection().cells.empty(); },
     [](Editor& e) { insertCellsAt(e, static_cast<int>(e.motion()->frames.size()), Cells(e.selection().cells)); }},
    group({"clip.rename", "Clip", "Rename", plain(Key::F2), hasClip, startRenaming}),
    {"clip.duplicate", "Clip", "Duplicate", ctrl(key('D')), hasClip, duplicateSelectedClip},
    {"clip.loop", "Clip", "Loop", plain(key('L')), hasClip, toggleLoop,
     [](const Editor& e) { return isLooping(e); }},
    {"clip.mirroredCopy", "Clip", "Mirrored copy", plain(key('M')),
     [](const Editor& e) { return hasClip(e) && !isMirroredCopy(e) && !hasDirections(e); }, makeMirroredCopy},
    {"clip.unlink", "Clip", "Unlink mirrored copy", {}, isMirroredCopy, unlinkSelectedClip},
    {"clip.facesLeft", "Clip", "The art faces left", {}, hasProject, toggleFacesLeft, [](const Editor& e) { return e.project().facesLeft; }},
    {"clip.group", "Clip", "Group directions by their names", {}, hasClip, groupClipsByName},
    {"clip.ungroup", "Clip", "Ungroup directions", {}, hasDirections,
     [](Editor& e) { e.edit("Ungroup directions", [&](Project& project) { ungroupDirections(project, e.selection().clip); }); }},
    {"clip.delete", "Clip", "Delete", plain(Key::Delete), onClip, deleteSelectedClip},
    group({"root.propose", "Clip", "Propose root motion from the planted foot", {}, canMark, proposeRootMotion}),
    {"root.spread", "Clip", "Spread the root motion evenly", {}, clipHasRootMotion, spreadRootMotion},
    {"root.allDirections", "Clip", "Copy the root motion to every direction", {}, [](const Editor& e) { return hasFrames(e) && hasDirections(e); }, copyRootMotionToDirections},
    {"root.clear", "Clip", "Clear the root motion", {}, clipHasRootMotion, clearRootMotion},
    group(repeating({"clip.previous", "Clip", "Previous clip", plain(Key::Up), hasClip, [](Editor& e) { selectNeighbourClip(e, -1); }})),
    repeating({"clip.next", "Clip", "Next clip", plain(Key::Down), hasClip, [](Editor& e) { selectNeighbourClip(e, 1); }}),
    {"clip.up", "Clip", "Move up", alt(Key::Up), hasClip, [](Editor& e) { moveSelectedClip(e, -1); }},
    {"clip.down", "Clip", "Move down", alt(Key::Down), hasClip, [](Editor& e) { moveSelectedClip(e, 1); }},

    {"parts.add", "Layers", "Add part…", {}, canHaveParts, [](Editor& e) { askForPartFiles(e); }},
    group(also(plain(Key::PageDown), {"part.next", "Layers", "Wear the next part", plain(key('Q')), hasLayers, [](Editor& e) { wearNeighbourPart(e, 1); }})),
    also(plain(Key::PageUp), {"part.previous", "Layers", "Wear the previous part", shift(key('Q')), hasLayers, [](Editor& e) { wearNeighbourPart(e, -1); }}),
    also(plain(Key::F9), {"outfit.random", "Layers", "Wear a random outfit", plain(key('Z')), hasLayers, putOnRandomOutfit}),
    {"parts.find", "Layers", "Find a part to wear…", {}, hasLayers, askWhichPartToWear},
    group({"layer.show", "Layers", "Show the layer", {}, hasChosenPart, [](Editor& e) { showOrHideLayer(e, chosenLayer(e)->id); },
           [](const Editor& e) { return hasLayers(e) && chosenLayer(e)->worn != PartId::None; }}),
    {"layer.rename", "Layers", "Rename the layer", {}, hasLayers, askLayerList<LayersView::Request::RenameLayer>},
    {"layer.addPart", "Layers", "Add a part to this layer…", {}, [](const Editor& e) { return hasLayers(e) && canHaveParts(e); },
     [](Editor& e) { askForPartFiles(e, chosenLayer(e)->id); }},
    {"layer.delete", "Layers", "Delete the layer", {}, hasLayers, deleteChosenLayer},
    group({"layer.forward", "Layers", "Bring the layer forward", {}, hasLayers, [](Editor& e) { shiftChosenLayer(e, 1); }}),
    {"layer.backward", "Layers", "Send the layer back", {}, hasLayers, [](Editor& e) { shiftChosenLayer(e, -1); }},
    {"order.reset", "Layers", "Reset the order that shows", {},
     [](const Editor& e) { return placeOfShownOrder(e).scope != OrderScope::Everywhere; }, [](Editor& e) { resetOrderAt(e, placeOfShownOrder(e)); }},
    {"order.resetAll", "Layers", "Use the usual order everywhere", {},
     [](const Editor& e) { return !placesWithOwnOrder(e.project()).empty(); }, [](Editor& e) { resetOrderAt(e, {}); }},
    group({"part.rename", "Layers", "Rename the part", {}, hasChosenPart, askLayerList<LayersView::Request::RenamePart>}),
    {"part.colours", "Layers", "Swap the part's colours…", {}, hasChosenPart, askLayerList<LayersView::Request::SwapColours>},
    {"part.duplicate", "Layers", "Duplicate the part, to recolour it", {}, hasChosenPart, duplicateChosenPart},
    {"part.move", "Layers", "Move the part to another layer…", {}, hasChosenPart, askWhereToMovePart},
    {"part.image", "Layers", "Replace the part's image…", {}, [](const Editor& e) { return hasChosenPart(e) && canHaveParts(e); }, askToReplacePartImage},
    {"part.delete", "Layers", "Delete the part", {}, hasChosenPart, deleteChosenPart},

    {"states.platformer", "States", "Wire as a platformer", {}, hasExportable,
     [](Editor& e) { applyTemplate(e, "Platformer template", applyPlatformerTemplate); }},
    {"states.topDown", "States", "Wire as a top-down character", {}, hasExportable,
     [](Editor& e) { applyTemplate(e, "Top-down template", applyTopDownTemplate); }},
    group({"states.add", "States", "Add the clip as a state", plain(Key::Insert), [](const Editor& e) { return inStates(e) && hasClip(e); },
           [](Editor& e) { makeState(e, e.selection().clip, freePlace(*e.project().machine)); }}),
    {"states.delete", "States", "Delete the state or transition", plain(Key::Delete), onGraph, deleteSelectedInGraph},
    {"states.layOut", "States", "Lay out the graph", {}, hasStates, tidyGraph},
    group({"states.follow", "States", "Follow another project’s states…", {}, hasProject, askToFollow}),
    {"states.openFollowed", "States", "Open the followed project", {}, followsMachine, openMachineOwner},
    {"states.ownCopy", "States", "Make my own copy of the states", {}, followsMachine, stopFollowing},

    {"view.workspace", "View", "Switch between Animate and States", plain(Key::Tab), hasProject,
     [](Editor& e) { showWorkspace(e, inStates(e) ? WorkspaceId::Animate : WorkspaceId::States); }},
    group(also(plain(key('P')), {"play.toggle", "View", "Play or pause", plain(Key::Space), hasProject,
     [](Editor& e) { e.playback().playing = !e.playback().playing; }})),
    repeating(also(plain(key(',')), {"play.previous", "View", "Previous frame", plain(Key::Left), hasFrames, [](Editor& e) { stepFrame(e, -1); }})),
    repeating(also(plain(key('.')), {"play.next", "View", "Next frame", plain(Key::Right), hasFrames, [](Editor& e) { stepFrame(e, 1); }})),
    {"play.first", "View", "First frame", plain(Key::Home), hasFrames, [](Editor& e) { stepFrame(e, -e.playback().frame()); }},
    {"play.last", "View", "Last frame", plain(Key::End), hasFrames, [](Editor& e) { stepFrame(e, -e.playback().frame() - 1); }},
    group(repeating(also(plain(key('=')), {"view.zoomIn", "View", "Zoom in", plain(key('+')), hasProject, [](Editor& e) { e.view().zoom = ZoomRequest::In; }}))),
    repeating({"view.zoomOut", "View", "Zoom out", plain(key('-')), hasProject, [](Editor& e) { e.view().zoom = ZoomRequest::Out; }}),
    {"view.fit", "View", "Zoom to fit", plain(key('F')), hasProject, [](Editor& e) { e.view().zoom = ZoomRequest::Fit; }},
    group(viewToggle<&Preferences::actualSize>("view.actualSize", "Second preview at actual size")),
    viewToggle<&Preferences::onionSkin>("view.onionSkin", "Onion skin", plain(key('O'))),
    viewToggle<&Preferences::showsMarks>("view.marks", "Show boxes and points"),
    viewToggle<&View::allDirections>("view.allDirections", "Show all directions at once"),
    viewToggle<&Preferences::rulerInFrames>("view.rulerInFrames", "Ruler counts frames"),
    group({"view.travelling", "View", "Travel by the root motion", {}, canMark, [](Editor& e) { togglePreviewMode(e, PreviewMode::Travelling); },
           [](const Editor& e) { return e.view().previewMode == PreviewMode::Travelling; }}),
    {"view.steps", "View", "Drag the frames over the ground", {}, canMark, [](Editor& e) { togglePreviewMode(e, PreviewMode::Steps); },
     [](const Editor& e) { return e.view().previewMode == PreviewMode::Steps; }},
    {"ghost.choose", "View", "Ghost of another clip…", {}, canMark, askForGhost},
    {"ghost.inStep", "View", "Ghost in step with the playhead", {}, [](const Editor& e) { return e.playback().ghost.clip != ClipId::None; },
     [](Editor& e) { e.playback().ghost.inStep = !e.playback().ghost.inStep; }, [](const Editor& e) { return e.playback().ghost.inStep; }},

    {"help.palette", "Help", "Find a command or a clip…", ctrl(key('P')), nullptr, showPalette},
    {"help.shortcuts", "Help", "Keyboard shortcuts", plain(Key::F1), nullptr, [](Editor& e) { e.dialog = ShortcutsRequest{}; }},
    group({"check.show", "Help", "Show the warnings", plain(Key::F7), hasProject, [](Editor& e) { e.view().showsWarnings = !e.view().showsWarnings; },
             [](const Editor& e) { return e.view().showsWarnings; }}),
    {"check.next", "Help", "Go to the next warning", plain(Key::F8), [](const Editor& e) { return !e.session().warnings().empty(); }, goToNextWarning},
    {"check.fix", "Help", "Fix this warning", {}, onFixable, [](Editor& e) { remediesFor(*visitedWarning(e)).front().action(e); }},
    {"check.dismiss", "Help", "Dismiss this warning", {}, [](const Editor& e) { return visitedWarning(e) != nullptr; },
       [](Editor& e) { dismissWarning(e, *visitedWarning(e)); }},
    {"check.restore", "Help", "Bring back dismissed warnings", {}, [](const Editor& e) { return !e.project().dismissed.empty(); },
       [](Editor& e) { e.edit("Bring back warnings", [](Project& project) { project.dismissed.clear(); }); }},
    group({"help.about", "Help", "About Flipbook", {}, nullptr, showAbout}),
  };
  // clang-format on
  return table;
}

const Command& command(std::string_view id) {
  const auto found = std::ranges::find(commands(), id, &Command::id);
  if (found == commands().end()) throw std::out_of_range("no command " + std::string(id));
  return *found;
}

const Command* commandFor(const Editor& editor, Shortcut shortcut, Keyboard keyboard) {
  if (shortcut.key == Key::None) return nullptr;
  const auto found = std::ranges::find_if(commands(), [&](const Command& candidate) {
    const bool matches = candidate.shortcut == shortcut || candidate.otherShortcut == shortcut ||
                         onKeyboard(candidate.shortcut, keyboard) == shortcut;
    return matches && candidate.isEnabled(editor);
  });
  return found == commands().end() ? nullptr : &*found;
}

}  // namespace fb
