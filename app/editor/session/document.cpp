#include "editor/session/document.hpp"

#include <atomic>

#include "edits/directions.hpp"
#include "edits/drawings.hpp"
#include "storage/project_file.hpp"

namespace fb {

namespace {

Path namesakeOf(const Project& project, const Path& file) {
  if (!file.empty() || project.sheets.empty()) return file;
  const Sheet& first = *project.sheets.front();
  return first.image.empty() && !first.freeCells.empty() ? first.freeCells.front().file.parent_path() : first.image;
}

}  // namespace

std::string projectName(const Project& project, const Path& file) {
  const Path namesake = namesakeOf(project, file);
  return namesake.empty() ? "Untitled" : utf8(namesake.stem());
}

Document::Document(Project project, StoredFile file, const SheetPixels& pixels)
    : history_(project), saved_(std::move(project)), stored_(std::move(file)) {
  for (const auto& [sheet, bitmap] : pixels) pixels_.put(*saved_.findSheet(sheet), bitmap);
  changed();
}

void Document::setPixels(SheetId sheet, BitmapRef pixels) {
  if (const Sheet* found = project().findSheet(sheet)) pixels_.put(*found, std::move(pixels));
  changed();
}

Result<> Document::apply(std::string name, const Edit& edit) {
  endGesture();
  Project edited = history_.current();
  edit(edited);
  keepSidesInStep(edited, history_.current());
  if (auto valid = validate(edited, &history_.current()); !valid) return valid;
  if (history_.push(std::move(name), std::move(edited))) changed();
  return {};
}

void Document::updateGesture(std::string name, const Edit& edit) {
  Project edited = history_.current();
  edit(edited);
  keepSidesInStep(edited, history_.current());
  if (!validate(edited, &history_.current()) || edited == project()) return;
  gesture_ = History::Step{std::move(name), std::move(edited)};
  changed();
}

void Document::endGesture() {
  if (!gesture_) return;
  history_.push(std::move(gesture_->name), std::move(gesture_->project));
  cancelGesture();
}

void Document::cancelGesture() {
  if (!gesture_) return;
  gesture_.reset();
  changed();
}

void Document::jumpTo(std::size_t step) {
  gesture_.reset();
  history_.jumpTo(step);
  changed();
}

Path Document::folder() const { return namesakeOf(project(), file()).parent_path(); }

void Document::markUnsaved() {
  saved_ = {};
  changed();
}

void Document::reload(const StoredProject& stored, const SheetPixels& pixels) {
  endGesture();
  history_.push("Reload from disk", stored.project);
  for (const auto& [sheet, bitmap] : pixels) pixels_.put(*project().findSheet(sheet), bitmap);
  stored_ = stored.file;
  saved_ = project();
  changed();
}

Result<> Document::saveAs(const Path& file) {
  endGesture();
  if (auto written = saveProject(withDrawings(project(), pixels()), file); !written) return written;
  stored_ = StoredFile::asItIsNow(file);
  saved_ = project();
  changed();
  return {};
}

void Document::changed() {
  static std::atomic<std::uint64_t> lastRevision = 0;
  revision_ = ++lastRevision;
  pixels_.follow(project());
  baker_.update(project());
  unsaved_ = project() != saved_;
}

}  // namespace fb
