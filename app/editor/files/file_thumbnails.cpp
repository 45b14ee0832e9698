#include "editor/files/file_thumbnails.hpp"

#include <stb_image_resize.h>

#include <algorithm>

#include "import/formats/source_formats.hpp"
#include "import/source/source.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

// One that is finished just after it was drawn as missing still needs a frame to show in.
constexpr std::chrono::milliseconds timeToShowThumbnail{100};

Result<Bitmap> readPictureOf(const Path& file) {
  if (lowerExtension(file) != projectExtension) return readPicture(file);
  const Result<Project> project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  if (project->sheets.empty()) return fail(file, "it has no sheet");
  return readPicture(project->sheets.front()->image);
}

Bitmap shrunkToThumbnail(Bitmap picture) {
  const int side = std::max(picture.width(), picture.height());
  if (side <= FileThumbnails::longestSide) return picture;
  const auto shrunk = [&](int length) { return std::max(length * FileThumbnails::longestSide / side, 1); };
  Bitmap small({shrunk(picture.width()), shrunk(picture.height())});
  constexpr int channels = 4, alphaChannel = 3;
  stbir_resize_uint8_generic(&picture.at(0, 0).r, picture.width(), picture.height(), 0, &small.at(0, 0).r,
                             small.width(), small.height(), 0, channels, alphaChannel, 0, STBIR_EDGE_CLAMP,
                             STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, nullptr);
  return small;
}

BitmapRef readThumbnail(const Path& file) {
  Result<Bitmap> picture = readPictureOf(file);
  return picture ? std::make_shared<const Bitmap>(shrunkToThumbnail(std::move(*picture))) : nullptr;
}

}  // namespace

BitmapRef FileThumbnails::get(const Path& file) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, isNew] = known_.try_emplace(file);
  if (isNew || (!entry->second && std::erase(waiting_, file) > 0)) {
    waiting_.push_back(file);
    asked_.notify_one();
  }
  return entry->second;
}

bool FileThumbnails::loading() const {
  const std::scoped_lock lock(mutex_);
  return decoding_ || !waiting_.empty() || std::chrono::steady_clock::now() < lastFinished_ + timeToShowThumbnail;
}

void FileThumbnails::forget() {
  const std::scoped_lock lock(mutex_);
  known_.clear();
  waiting_.clear();
}

void FileThumbnails::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (asked_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    const Path file = std::move(waiting_.back());
    waiting_.pop_back();
    decoding_ = true;
    lock.unlock();
    BitmapRef thumbnail = readThumbnail(file);
    lock.lock();
    decoding_ = false;
    lastFinished_ = std::chrono::steady_clock::now();
    if (const auto entry = known_.find(file); entry != known_.end()) entry->second = std::move(thumbnail);
  }
}

}  // namespace fb
