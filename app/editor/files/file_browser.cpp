#include "editor/files/file_browser.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "base/windows_path.hpp"
#include "editor/files/file_thumbnails.hpp"
#include "editor/words/path_words.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

std::string_view withoutQuotes(std::string_view text) {
  const bool quoted = text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'');
  return quoted ? text.substr(1, text.size() - 2) : text;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escape = text.size() >= 3 && text[0] == '%' &&
                        std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1 && byte != 0;
    decoded += escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

Path pathOfTypedText(std::string_view text) {
  for (const std::string_view scheme : {"file://localhost/", "file:///"}) {
    if (!text.starts_with(scheme)) continue;
    const std::string path = percentDecoded(text.substr(scheme.size() - 1));
    return pathFromUtf8(hasWindowsPaths && windows_path::isAbsolute(path.substr(1)) ? path.substr(1) : path);
  }
  if (text == "~" || text.starts_with("~/") || (hasWindowsPaths && text.starts_with("~\\")))
    return homeFolder() += pathFromUtf8(text.substr(1));
  return pathFromUtf8(text);
}

}  // namespace

FileBrowser::FileBrowser(Path folder, std::vector<std::string> extensions)
    : extensions_(std::move(extensions)), thumbnails_(std::make_unique<FileThumbnails>()) {
  goTo(std::move(folder));
}

FileBrowser::FileBrowser(FileBrowser&& other) noexcept = default;
FileBrowser& FileBrowser::operator=(FileBrowser&& other) noexcept = default;
FileBrowser::~FileBrowser() = default;

void FileBrowser::goTo(Path folder) {
  if (folder.empty()) folder = ".";
  folder_ = absolutePath(folder);
  entries_.clear();
  thumbnails_->forget();

  const auto listed = disk::list(folder_);
  problem_ = listed ? "" : shownError(fail(folder_, listed.error()).error());
  if (!listed) return;
  for (const disk::Entry& item : *listed) {
    const bool isFolder = item.kind == disk::Kind::Folder;
    const bool wanted = extensions_.empty() || std::ranges::count(extensions_, lowerExtension(item.path)) > 0;
    if (item.isHidden || (!isFolder && (!wanted || item.kind != disk::Kind::File))) continue;
    entries_.push_back({item.path, utf8(item.path.filename()), isFolder});
  }
  std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
    return a.folder != b.folder ? a.folder : naturalLess(a.name, b.name);
  });
}

Path resolveTypedPath(const Path& folder, std::string_view typed) {
  return disk::spelling(absolutePath(joinPaths(folder, pathOfTypedText(withoutQuotes(trimmed(typed))))));
}

BitmapRef FileBrowser::thumbnail(const Path& file) { return thumbnails_->get(file); }

bool FileBrowser::loadThumbnails() { return thumbnails_->update(); }

}  // namespace fb
