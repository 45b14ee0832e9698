#include "editor/file_actions/warning_remedies.hpp"

#include <fmt/format.h>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/warning_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "edits/directions.hpp"

namespace fb {
namespace {

/// A followed machine finds its clips by name, so the one that is chosen is renamed.
void askWhichClipIsMeant(Editor& editor, const std::string& name) {
  PickRequest request{.hint = fmt::format("Which clip is to be named “{}”?", name)};
  for (const ClipId clip : listEntries(editor.project())) {
    request.choices.push_back({.title = listedName(*editor.project().findClip(clip)),
                               .action = [clip, name](Editor& e) { setClipName(e, clip, name); }});
  }
  editor.dialog = std::move(request);
}

}  // namespace

std::vector<Question::Answer> remediesFor(const Warning& warning) {
  const Warning::Place& place = warning.place;
  std::vector<Question::Answer> remedies;
  if (!warning.file.empty()) {
    remedies.push_back({warning.rule.starts_with("lost-") ? "Locate…" : "Choose another…",
                        [file = warning.file](Editor& e) { askToLocate(e, file); }});
  }
  if (!warning.missingClip.empty())
    remedies.push_back({"Choose its clip…", [name = warning.missingClip](Editor& e) { askWhichClipIsMeant(e, name); }});
  if (warning.rule == "unfollowed-art") {
    remedies.push_back({"Follow it now", [sheet = place.sheet](Editor& e) {
                          if (e.project().findSheet(sheet)) followArtOf(e, "Follow revised art", e.project(), {sheet});
                        }});
  }
  if (warning.fix) remedies.push_back({warning.fix->title, [warning](Editor& e) { fixWarning(e, warning); }});
  const bool hasPlace = place.sheet != SheetId::None || place.clip != ClipId::None || place.state != StateId::None ||
                        place.transition != TransitionId::None;
  if (remedies.empty() && hasPlace) {
    remedies.push_back({place.sheet != SheetId::None ? "Adjust the grid" : "Edit it", [warning](Editor& e) {
                          goToWarning(e, warning);
                          e.view().showsWarnings = false;  // The inspector is behind the list.
                        }});
  }
  return remedies;
}

}  // namespace fb
