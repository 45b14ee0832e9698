#include "editor/files/file_browser.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text.hpp"
#include "editor/files/file_thumbnails.hpp"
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
    if (text.starts_with(scheme)) return pathFromUtf8(percentDecoded(text.substr(scheme.size() - 1)));
  }
  if (text == "~" || text.starts_with("~/")) return homeFolder() += pathFromUtf8(text.substr(1));
  return pathFromUtf8(text);
}

/// Makes the path absolute and drops a closing slash, so that its parent is the folder above.
Path tidyFolderPath(const Path& path) {
  const Path whole = absolutePath(path);
  return whole.has_filename() ? whole : whole.parent_path();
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
  folder_ = tidyFolderPath(folder);
  entries_.clear();
  thumbnails_->forget();

  std::error_code error;
  for (std::filesystem::directory_iterator item(folder_, error), end; !error && item != end; item.increment(error)) {
    std::string name = utf8(item->path().filename());
    std::error_code brokenLink;
    const bool isFolder = item->is_directory(brokenLink);
    const bool wanted = extensions_.empty() || std::ranges::count(extensions_, lowerExtension(item->path())) > 0;
    if (name.starts_with('.') || !(isFolder || (wanted && item->is_regular_file(brokenLink)))) continue;
    entries_.push_back({item->path(), std::move(name), isFolder});
  }
  problem_ = error ? describe(fail(folder_, error.message()).error()) : "";
  std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
    return a.folder != b.folder ? a.folder : naturalLess(a.name, b.name);
  });
}

Path resolveTypedPath(const Path& folder, std::string_view typed) {
  return tidyFolderPath(folder / pathOfTypedText(withoutQuotes(trimmed(typed))));
}

BitmapRef FileBrowser::thumbnail(const Path& file) { return thumbnails_->get(file); }

bool FileBrowser::loadThumbnails() { return thumbnails_->update(); }

}  // namespace fb
