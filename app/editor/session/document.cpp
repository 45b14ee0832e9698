#include "editor/session/document.hpp"

#include "base/text.hpp"
#include "editor/session/followed_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/finish_edit.hpp"
#include "storage/project_file.hpp"

namespace fb {

namespace {

Path titlePathOf(const Project& project, const Path& file) {
  if (!file.empty() || project.sheets.empty()) return file;
  const Sheet& first = *project.sheets.front();
  return first.image.empty() && !first.freeCells.empty() ? first.freeCells.front().file.parent_path() : first.image;
}

}  // namespace

std::string projectName(const Project& project, const Path& file) {
  const Path titlePath = titlePathOf(project, file);
  if (titlePath.empty()) return "Untitled";
  const std::string name = utf8(titlePath.stem()), folder = utf8(titlePath.parent_path().filename());
  const bool namesALayer = lowerAscii(name) == "body" || lowerAscii(name) == "base";
  return file.empty() && namesALayer && !project.stack->layers.empty() && !folder.empty() ? folder : name;
}

Document::Document(Project project, StoredFile file, const SheetPixels& pixels)
    : history_(project), saved_(std::move(project)), stored_(std::move(file)) {
  changed(pixels);
}

Result<bool> Document::apply(std::string name, const Edit& edit, const Viewpoint& viewpoint,
                             const SheetPixels& pixels) {
  endGesture();
  Project edited = history_.current();
  edit(edited);
  finishEdit(edited, history_.current());
  if (auto bound = finishFollowerEdit(edited, history_.current(), leader_); !bound)
    return std::unexpected(bound.error());
  if (auto valid = validate(edited, &history_.current()); !valid) return std::unexpected(valid.error());
  const bool madeStep = history_.push(std::move(name), std::move(edited), {viewpoint, viewpoint});
  if (madeStep || !pixels.empty()) changed(pixels);
  return madeStep;
}

Result<> Document::updateGesture(std::string name, const Edit& edit, const Viewpoint& viewpoint) {
  Project edited = history_.current();
  edit(edited);
  finishEdit(edited, history_.current());
  if (auto bound = finishFollowerEdit(edited, history_.current(), leader_); !bound) return bound;
  if (!validate(edited, &history_.current()) || edited == project()) return {};
  gesture_ = UndoHistory::Step{std::move(name), std::move(edited), {viewpoint, viewpoint}};
  changed();
  return {};
}

void Document::endGesture() {
  if (!gesture_) return;
  history_.push(std::move(gesture_->name), std::move(gesture_->project), gesture_->note);
  cancelGesture();
}

void Document::cancelGesture() {
  if (!gesture_) return;
  gesture_.reset();
  changed();
}

void Document::jumpTo(std::size_t step, const SheetPixels& pixels) {
  gesture_.reset();
  history_.jumpTo(step);
  changed(pixels);
}

void Document::updateStep(std::size_t step, Project followed) {
  history_.editStep(step).project = std::move(followed);
  history_.editStep(step).note.oldArt.clear();
}

void Document::setLeader(Leader leader) {
  leader_ = std::move(leader);
  changed();
}

void Document::takeFingerprints(Project project) {
  if (saved_ == history_.current()) saved_ = project;
  history_.editStep(history_.position()).project = std::move(project);
  changed();
}

void Document::lookAtFile() {
  if (const FileState state = stored_.state(); std::exchange(fileState_, state) != state) ++changeCount_;
}

Path Document::folder() const { return titlePathOf(project(), file()).parent_path(); }

void Document::markUnsaved() {
  saved_ = {};
  changed();
}

void Document::reload(const StoredProject& stored, const Viewpoint& viewpoint, const SheetPixels& pixels) {
  endGesture();
  history_.push("Reload from disk", stored.project, {viewpoint, viewpoint});
  for (const auto& [sheet, fresh] : pixels) {
    const BitmapRef old = pixelsOf(sheet);
    if (!old || !fresh || (old->size() == fresh->size() && std::ranges::equal(old->pixels(), fresh->pixels())))
      continue;
    for (std::size_t step = 0; step < history_.steps().size(); ++step) {
      if (step != history_.position()) history_.editStep(step).note.oldArt.try_emplace(sheet, old);
    }
  }
  stored_ = stored.file;
  fileState_ = FileState::Unchanged;
  saved_ = project();
  changed(pixels);
}

Result<> Document::saveAs(const Path& file) {
  endGesture();
  if (auto written = saveProject(withDrawings(project(), pixels()), file); !written) return written;
  stored_ = StoredFile::fromDisk(file);
  fileState_ = FileState::Unchanged;
  saved_ = project();
  changed();
  return {};
}

void Document::changed(const SheetPixels& pixels) {
  ++changeCount_;
  bindToLeader(history_.editStep(history_.position()).project, leader_);
  bindToLeader(saved_, leader_);
  pixels_.update(project(), pixels);
  baker_.update(project());
  hasEdits_ = project() != saved_;
}

}  // namespace fb
