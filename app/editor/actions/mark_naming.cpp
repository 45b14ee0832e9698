#include "editor/actions/mark_naming.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/mark_actions.hpp"
#include "edits/directions.hpp"
#include "edits/mark_renaming.hpp"

namespace fb {
namespace {

struct MarkRenaming {
  Mark mark;
  std::string name;
  std::vector<ClipId> originals;
  bool everywhere = false;
};

void applyRenaming(Editor& editor, const MarkRenaming& renaming) {
  const bool selected = editor.selection().mark() == renaming.mark;
  const bool inPreview = editor.selection().inPreview();
  const bool renamed =
      editor.edit(markEditName("Rename", renaming.mark.kind) + (renaming.everywhere ? " everywhere" : ""),
                  [&](Project& project) { renameMark(project, renaming.originals, renaming.mark, renaming.name); });
  if (!renamed) return;
  if (selected) selectMark(editor, {renaming.mark.kind, renaming.name}, editor.playback().frame(), inPreview);
  if (renaming.everywhere)
    editor.showNotice(fmt::format("“{}” is now “{}” in every clip.", renaming.mark.name, renaming.name));
}

std::string describeClash(const Project& project, const MarkRenaming& renaming, NameClash clash) {
  std::string text;
  if (clash.clips > 0)
    text = fmt::format("“{}” is in {} already, so the two become one. ", renaming.name, counted(clash.clips, "clip"));
  if (clash.frames > 0) {
    text += fmt::format("On {} with both, “{}” replaces what is there. ", counted(clash.frames, "frame"),
                        renaming.mark.name);
  }
  const auto held = project.attachments.find(renaming.name);
  if (renaming.mark.kind == MarkKind::Point && held != project.attachments.end())
    text += fmt::format("The point will hold “{}”.", project.findClip(held->second)->name);
  return text;
}

void askOrRename(Editor& editor, const MarkRenaming& renaming) {
  if (renaming.name.empty() || renaming.name == renaming.mark.name) return;
  const NameClash clash = clashOfRenaming(editor.project(), renaming.originals, renaming.mark, renaming.name);
  if (clash.frames == 0 && (clash.clips == 0 || !renaming.everywhere)) {
    applyRenaming(editor, renaming);
    return;
  }
  editor.dialog =
      Question{.title = fmt::format("Merge “{}” into “{}”?", renaming.mark.name, renaming.name),
               .text = describeClash(editor.project(), renaming, clash),
               .answers = {{"Merge", [renaming](Editor& e) { applyRenaming(e, renaming); }}, {"Cancel", {}}}};
}

}  // namespace

Action markNaming(const Editor& editor, const Mark& mark, const std::string& name) {
  return [renaming = MarkRenaming{mark, validUtf8(trimmed(name)), selectedOriginals(editor)}](Editor& e) {
    askOrRename(e, renaming);
  };
}

void setMarkNameEverywhere(Editor& editor, const Mark& mark, const std::string& name) {
  const Project& project = editor.project();
  askOrRename(editor, {mark, validUtf8(trimmed(name)), originalsOf(project, listEntries(project)), true});
}

}  // namespace fb
