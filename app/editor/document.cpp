#include "document.hpp"

#include <atomic>

#include "project_file.hpp"

namespace fb {

Document::Document(Project project, Path file) : history_(project), saved_(std::move(project)), file_(std::move(file)) {
  changed();
}

BitmapRef Document::pixelsOf(SheetId sheet) const {
  const auto found = pixels_.find(sheet);
  return found == pixels_.end() ? nullptr : found->second;
}

void Document::setPixels(SheetId sheet, BitmapRef pixels) {
  pixels_[sheet] = std::move(pixels);
  changed();
}

Result<> Document::apply(std::string name, const Edit& edit) {
  endGesture();
  Project edited = history_.current();
  edit(edited);
  if (auto valid = validate(edited, &history_.current()); !valid) return valid;
  if (history_.push(std::move(name), std::move(edited))) changed();
  return {};
}

void Document::updateGesture(std::string name, const Edit& edit) {
  Project edited = history_.current();
  edit(edited);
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

Path Document::namesake() const {
  return !file_.empty() || project().sheets.empty() ? file_ : project().sheets.front()->image;
}

std::string Document::name() const { return namesake().empty() ? "Untitled" : utf8(namesake().stem()); }

Path Document::folder() const { return namesake().parent_path(); }

Result<> Document::saveAs(const Path& file) {
  endGesture();
  if (auto written = saveProject(project(), file); !written) return written;
  file_ = file;
  saved_ = project();
  changed();
  return {};
}

void Document::changed() {
  static std::atomic<std::uint64_t> lastRevision = 0;
  revision_ = ++lastRevision;
  baker_.update(project());
  unsaved_ = project() != saved_;
}

}  // namespace fb
