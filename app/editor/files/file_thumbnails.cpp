#include "editor/files/file_thumbnails.hpp"

#include <stb_image_resize.h>

#include <algorithm>

#include "import/formats/source_formats.hpp"
#include "import/source/source.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

Result<Bitmap> readPictureOf(const Path& file, const Progress& progress) {
  if (lowerExtension(file) != projectExtension) return readPicture(file, progress);
  const Result<Project> project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  if (project->sheets.empty()) return fail(file, "it has no sheet");
  return readPicture(project->sheets.front()->image, progress);
}

Bitmap shrunkToThumbnail(Bitmap picture) {
  const int side = std::max(picture.width(), picture.height());
  if (side <= FileThumbnails::longestSide) return picture;
  const auto shrunk = [&](std::int64_t length) {
    return std::max(static_cast<int>(length * FileThumbnails::longestSide / side), 1);
  };
  Bitmap small({shrunk(picture.width()), shrunk(picture.height())});
  constexpr int channels = 4, alphaChannel = 3;
  stbir_resize_uint8_generic(&picture.at(0, 0).r, picture.width(), picture.height(), 0, &small.at(0, 0).r,
                             small.width(), small.height(), 0, channels, alphaChannel, 0, STBIR_EDGE_CLAMP,
                             STBIR_FILTER_BOX, STBIR_COLORSPACE_LINEAR, nullptr);
  return small;
}

BitmapRef readThumbnail(const Path& file, const Progress& progress) {
  Result<Bitmap> picture = readPictureOf(file, progress);
  return picture ? std::make_shared<const Bitmap>(shrunkToThumbnail(std::move(*picture))) : nullptr;
}

}  // namespace

BitmapRef FileThumbnails::get(const Path& file) {
  const auto [entry, isNew] = known_.try_emplace(file);
  if (isNew || (!entry->second && std::erase(waiting_, file) > 0)) waiting_.push_back(file);
  return entry->second;
}

bool FileThumbnails::update() {
  const bool busy = job_ || !waiting_.empty();
  if (job_ && job_->isDone()) {
    if (!job_->wasCancelled()) known_[decoding_] = job_->take().value_or(nullptr);
    job_.reset();
  }
  if (!job_ && !waiting_.empty()) {
    decoding_ = std::move(waiting_.back());
    waiting_.pop_back();
    job_ = std::make_unique<Job<BitmapRef>>(std::bind_front(readThumbnail, decoding_));
  }
  return busy;
}

void FileThumbnails::forget() {
  known_.clear();
  waiting_.clear();
  if (job_) job_->cancel();
}

}  // namespace fb
