#include "ui/dialogs/file_dialog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "editor/words/path_words.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"
#include "ui/dialogs/dialog_parts.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {

FileDialog::FileDialog(const FileRequest& request)
    : browser_(request.folder, request.extensions), typed_(request.saveAs) {}

void FileDialog::draw(Ui& ui, const FileRequest& request, RectF area) {
  if (nextFolder_) {
    browser_.goTo(*std::exchange(nextFolder_, {}));
    picked_.clear();
    if (request.saveAs.empty()) typed_.clear();
  }
  drawText(cutTop(area, px(30)), request.title, colour::text, Align::Left, Host::Font::Bold);
  const RectF buttons = cutBottom(area, controlHeight());
  const RectF message = cutBottom(area, px(26));
  drawPlaces(ui, cutLeft(area, px(150)));
  cutLeft(area, px(10));

  RectF path = cutTop(area, controlHeight());
  moveTo(topLeft(cutLeft(path, controlHeight() + px(8))));
  if (iconButton(icon::up, "Up one folder", ButtonStyle::Plain)) goTo(browser_.folder().parent_path());
  drawPathLine(path, browser_.folder(), colour::dim);
  cutTop(area, px(6));
  drawEntries(ui, request, area);
  drawText(message, problem_, colour::warning, Align::Left, Host::Font::Small);

  const bool takesFolder = request.saveAs.empty() && request.takesFolder;
  const float buttonsWidth = (2 * px(96)) + (takesFolder ? px(136) : 0);
  moveTo(topLeft(buttons));
  const TextOutcome name = textField({.id = "path",
                                      .hint = "Type or paste a name or a path",
                                      .width = buttons.w - buttonsWidth,
                                      .takeFocus = std::exchange(wantsFocus_, false)},
                                     typed_);
  if (name.changed) {
    typed_ = name.text;
    picked_.clear();
    problem_.clear();
    mayReplace_.clear();
  }
  ImGui::SameLine();
  if (takesFolder) {
    if (button("Whole folder", ButtonStyle::Plain, px(130))) {
      const Path named = picked_.size() == 1 ? picked_.front() : browser_.resolve(typed_);
      const Path folder = disk::isFolder(named) ? named : browser_.folder();
      closeDialog(ui, [then = request.then, folder](Editor& e) { then(e, {folder}); });
    }
    tooltip("Take all the images in this folder: strips, numbered frames or parts");
    ImGui::SameLine();
  }
  if (button("Cancel", ButtonStyle::Plain, px(90))) closeDialog(ui);
  ImGui::SameLine();
  const bool accepted = button(mayReplace_.empty() ? request.verb : "Replace", ButtonStyle::Primary, px(90));
  if (accepted || pressedEnter(ui)) accept(ui, request);
  if (browser_.loadThumbnails()) ui.requestRedraw();
}

void FileDialog::drawPlaces(const Ui& ui, RectF area) {
  std::vector<Path> places{homeFolder()};
  for (const char* name : {"Desktop", "Documents", "Downloads", "Pictures"}) {
    if (disk::isFolder(homeFolder() / name)) places.push_back(homeFolder() / name);
  }
  const auto addOnce = [&](const Path& place) {
    if (std::ranges::find(places, place) == places.end()) places.push_back(place);
  };
  for (const Path& file : ui.editor.settings().recent) addOnce(file.parent_path());
  for (const Path& root : disk::roots()) addOnce(root);
  for (std::size_t i = 0; i < places.size() && area.h > px(28); ++i) {
    const IdScope scope(i);
    RectF row = cutTop(area, px(28));
    hitArea("place", row);
    if (ImGui::IsItemClicked(0)) goTo(places[i]);
    tooltip(shownPath(places[i]));
    const bool current = places[i] == browser_.folder();
    if (current || ImGui::IsItemHovered()) fillRect(row, current ? colour::accentWash : colour::control, px(5));
    drawText(cutLeft(row, px(28)), i == 0 ? icon::home : icon::folder, colour::dim, Align::Centre);
    const std::string name =
        places[i] == "/" ? "Computer" : shownPath(isRoot(places[i]) ? places[i] : places[i].filename());
    drawText(row, i == 0 ? "Home" : name);
  }
}

void FileDialog::drawEntries(Ui& ui, const FileRequest& request, RectF area) {
  fillRect(area, colour::canvas, px(6));
  const auto count = static_cast<int>(browser_.entries().size());
  if (!browser_.problem().empty())
    emptyState(area, icon::warning, "This folder cannot be shown", browser_.problem());
  else if (count == 0 && request.choosesFolder)
    emptyState(area, icon::folderOpen, "There are no folders in this one", "Choose it, or go up.");
  else if (count == 0)
    emptyState(
        area, icon::folderOpen, request.saveAs.empty() ? "Nothing to choose here" : "It will go in this folder",
        fmt::format("It has no {} files{}.", fmt::join(request.extensions, " "), request.saveAs.empty() ? "" : " yet"));

  const IdScope scope(static_cast<int>(std::filesystem::hash_value(browser_.folder())));
  beginScrolling("entries", area, px(6, 6));
  const int columns = std::max(1, static_cast<int>(freeWidth() / px(112)));
  const float width = freeWidth() / columns;
  const float height = px(112);
  ImGuiListClipper clipper;
  clipper.Begin((count + columns - 1) / columns, height + ImGui::GetStyle().ItemSpacing.y);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const RectF line = freeArea();
      for (int column = 0; column < columns && (row * columns) + column < count; ++column) {
        drawEntry(ui, request, (row * columns) + column, {line.x + (column * width), line.y, width, height});
      }
    }
  }
  ImGui::EndChild();
}

void FileDialog::drawEntry(Ui& ui, const FileRequest& request, int index, RectF tile) {
  const FileBrowser::Entry& entry = browser_.entries()[index];
  const IdScope scope(index);
  hitArea("entry", tile);
  addLandmark("file", entry.name, tile);
  tooltip(entry.name);
  if (ImGui::IsItemClicked(0) && ImGui::IsMouseDoubleClicked(0)) {
    if (entry.folder)
      goTo(entry.path);
    else
      accept(ui, request);
  } else if (ImGui::IsItemClicked(0)) {
    pick(request, index);
  }
  const bool picked = std::ranges::find(picked_, entry.path) != picked_.end();
  tile = inset(tile, px(2));
  if (picked || ImGui::IsItemHovered()) fillRect(tile, picked ? colour::accentWash : colour::popup, px(6));
  tile = inset(tile, px(5));
  drawText(cutBottom(tile, px(18)), entry.name, colour::text, Align::Centre, Host::Font::Small);
  if (const BitmapRef thumbnail = entry.folder ? nullptr : browser_.thumbnail(entry.path)) {
    drawBitmapFitted(thumbnail, thumbnail->bounds(), tile);
  } else {
    drawText(tile, entry.folder ? icon::folder : icon::file, colour::faint, Align::Centre, Host::Font::BigIcon);
  }
}

void FileDialog::pick(const FileRequest& request, int index) {
  const auto& entries = browser_.entries();
  const bool opening = request.saveAs.empty();
  const bool range = opening && ImGui::GetIO().KeyShift && !picked_.empty();
  if (!opening || !ImGui::GetIO().KeyCtrl) picked_.clear();
  if (!range) anchor_ = index;
  for (int i = std::min(anchor_, index); i <= std::max(anchor_, index); ++i) {
    if (std::erase(picked_, entries[i].path) == 0) picked_.push_back(entries[i].path);
  }
  if (opening || !entries[index].folder) typed_ = describeFiles(picked_);
  problem_.clear();
  mayReplace_.clear();
}

void FileDialog::goTo(Path folder) {
  nextFolder_ = std::move(folder);
  problem_.clear();
  mayReplace_.clear();
  wantsFocus_ = true;
}

void FileDialog::accept(Ui& ui, const FileRequest& request) {
  wantsFocus_ = true;
  if (request.choosesFolder) {
    const Path chosen = picked_.empty() ? browser_.resolve(typed_) : picked_.front();
    closeDialog(ui, [then = request.then, chosen](Editor& e) { then(e, {chosen}); });
    return;
  }
  if (picked_.empty() && trimmed(typed_).empty()) return;
  std::vector<Path> files = picked_.empty() ? std::vector{browser_.resolve(typed_)} : picked_;
  Path& first = files.front();
  if (files.size() == 1 && disk::isFolder(first)) {
    if (picked_.empty()) typed_ = request.saveAs;
    goTo(first);
    return;
  }
  if (request.saveAs.empty() && !disk::exists(first)) {
    problem_ = fmt::format("There is no file {}", briefPath(first));
    return;
  }
  if (!request.saveAs.empty()) {
    if (lowerExtension(first) != request.extensions.front()) first += request.extensions.front();
    if (disk::exists(first) && std::exchange(mayReplace_, first) != first) {
      problem_ = fmt::format("{} already exists. Replace it?", utf8(first.filename()));
      return;
    }
  }
  closeDialog(ui, [then = request.then, files](Editor& e) { then(e, files); });
}

}  // namespace fb
