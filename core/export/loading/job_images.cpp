#include "export/loading/job_images.hpp"

namespace fb {
namespace {

/// Gives each index that it is asked for the next new one, and then picks those items from a list.
class Renumbering {
 public:
  explicit Renumbering(std::size_t count) : newIndices_(count, -1) {}

  int keep(int index) {
    if (newIndices_[index] < 0) {
      newIndices_[index] = static_cast<int>(kept_.size());
      kept_.push_back(index);
    }
    return newIndices_[index];
  }
  bool keepsNothing() const { return kept_.empty(); }

  template <class Item>
  void applyTo(std::vector<Item>& items) const {
    std::vector<Item> picked;
    picked.reserve(kept_.size());
    for (const int index : kept_) picked.push_back(std::move(items[index]));
    items = std::move(picked);
  }

 private:
  std::vector<int> newIndices_, kept_;
};

}  // namespace

int addDrawnImage(ExportJob& job, std::size_t source, Size size, SkinVariants variants, DrawnImage drawn) {
  job.descriptor.images.push_back({drawn.label, size});
  job.sheets.push_back(job.sheets[source]);
  job.variants.push_back(std::move(variants));
  job.drawn.push_back(std::make_shared<const DrawnImage>(std::move(drawn)));
  return static_cast<int>(job.sheets.size()) - 1;
}

std::string imageLabel(const ExportJob& job, std::size_t image, const std::string& what) {
  const Sheet& sheet = job.sheets[image];
  const bool isOnlySheet = std::ranges::all_of(job.sheets, [&](const Sheet& each) { return each.id == sheet.id; });
  return isOnlySheet ? what : portableStem(sheet.image) + '.' + what;
}

std::vector<std::vector<std::size_t>> spritesOfEachImage(const flipbook::Descriptor& descriptor) {
  std::vector<std::vector<std::size_t>> sprites(descriptor.images.size());
  for (std::size_t i = 0; i < descriptor.sprites.size(); ++i) sprites[descriptor.sprites[i].image].push_back(i);
  return sprites;
}

void keepShownSprites(ExportJob& job) {
  Renumbering sprites(job.descriptor.sprites.size());
  for (flipbook::Clip& clip : job.descriptor.clips) {
    for (flipbook::Frame& frame : clip.frames) frame.sprite = sprites.keep(frame.sprite);
  }
  sprites.applyTo(job.descriptor.sprites);
}

void keepUsedImages(ExportJob& job) {
  Renumbering images(job.sheets.size());
  for (flipbook::Sprite& sprite : job.descriptor.sprites)
    sprite.image = isEmpty(sprite.rect) ? 0 : images.keep(sprite.image);
  if (images.keepsNothing()) images.keep(0);
  images.applyTo(job.descriptor.images);
  images.applyTo(job.sheets);
  images.applyTo(job.variants);
  images.applyTo(job.drawn);
}

}  // namespace fb
