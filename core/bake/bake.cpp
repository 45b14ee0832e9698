#include "bake/bake.hpp"

#include "model/ids.hpp"

namespace fb {
namespace {

flipbook::Image imageOf(const Sheet& sheet) { return {sheetName(sheet), sheet.size}; }

flipbook::Sprite spriteOf(const Sheet& sheet, CellKey key, int image) {
  return {.image = image, .rect = cellRect(sheet, key).value_or(Rect{}), .size = cellSize(sheet, key)};
}

/// Rounding takes off what a float's digits would add in a double, so that 0.1 stays 0.1.
double moveAlongAxis(float distance) { return std::round(distance * 1e4) / 1e4; }

void bakePoints(const Frame& frame, flipbook::Frame& baked) {
  for (const auto& [name, at, angle, behind] : frame.points) {
    if (angle != 0 || behind) baked.grips.push_back({static_cast<int>(baked.points.size()), angle, behind});
    baked.points.push_back({name, at});
  }
}

bool showsAny(const Motion& motion, const std::set<SheetId>& sheets) {
  return !sheets.empty() &&
         std::ranges::any_of(motion.frames, [&](const Frame& frame) { return sheets.contains(frame.cell.sheet); });
}

}  // namespace

flipbook::ClipId Baked::find(ClipId clip) const {
  const auto found = std::ranges::find(clips, clip);
  return found == clips.end() ? flipbook::ClipId::None : static_cast<flipbook::ClipId>(found - clips.begin());
}

Baked bake(const Project& project) { return Baker().update(project); }

const Baked& Baker::update(const Project& project) {
  dropPartSprites();
  const std::set<SheetId> changedSheets = followSheets(project);
  const IdIndex<ClipId> projectClips(project.clips);
  const IdIndex<ClipId> bakedClips(baked_.clips);
  std::vector<ClipInputs> oldInputs = std::exchange(inputs_, {});
  std::vector<flipbook::Clip> oldClips = std::exchange(baked_.descriptor.clips, {});
  inputs_.reserve(project.clips.size());
  baked_.descriptor.clips.reserve(project.clips.size());
  baked_.clips.clear();

  for (const Shared<Clip>& clip : project.clips) {
    const auto mirrored = clip->mirrorOf == ClipId::None ? std::nullopt : projectClips.find(clip->mirrorOf);
    const Shared<Clip>& played = mirrored ? project.clips[*mirrored] : clip;
    if (played->motion.frames.empty()) continue;
    const auto old = bakedClips.find(clip->id);
    const bool unchanged = old && oldInputs[*old].clip.sharesWith(clip) && oldInputs[*old].played.sharesWith(played) &&
                           !showsAny(played->motion, changedSheets);
    inputs_.push_back(unchanged ? std::move(oldInputs[*old]) : ClipInputs{clip, played});
    baked_.descriptor.clips.push_back(unchanged ? std::move(oldClips[*old]) : bakeClip(project, inputs_.back()));
    baked_.clips.push_back(clip->id);
  }
  bakeMachine(project, baked_);
  bakeLayers(project, baked_);
  return baked_;
}

void Baker::dropPartSprites() {
  baked_.descriptor.sprites.resize(sprites_.size());
  baked_.descriptor.images.resize(images_.size());
  baked_.sheets.resize(images_.size());
  baked_.parts.resize(images_.size());
}

/// Brings the images and sprites up to date, and says which sheets have changed.
std::set<SheetId> Baker::followSheets(const Project& project) {
  std::set<SheetId> changed;
  for (const Shared<Sheet>& old : sheets_) {
    const auto found = findById(project.sheets, old->id);
    if (found == project.sheets.end()) {
      *this = {};  // Removing a sheet renumbers the images, so start again.
      break;
    }
    const auto image = old.sharesWith(*found) ? images_.end() : images_.find(old->id);
    if (image == images_.end()) continue;
    const Sheet& sheet = **found;
    changed.insert(sheet.id);
    baked_.descriptor.images[image->second] = imageOf(sheet);
    for (auto at = sprites_.lower_bound({sheet.id}); at != sprites_.end() && at->first.sheet == sheet.id; ++at) {
      baked_.descriptor.sprites[at->second] = spriteOf(sheet, at->first.key, image->second);
    }
  }
  sheets_ = project.sheets;
  return changed;
}

flipbook::Clip Baker::bakeClip(const Project& project, const ClipInputs& inputs) {
  const Motion& motion = inputs.played->motion;
  flipbook::Clip clip;
  clip.name = inputs.clip->name;
  clip.repeat = motion.repeat;
  clip.direction = motion.playOrder;
  clip.flipX = motion.flipX != (inputs.clip->mirrorOf != ClipId::None);
  clip.flipY = motion.flipY;
  clip.intro = loopOf(motion).first;
  clip.outro = static_cast<int>(motion.frames.size()) - 1 - loopOf(motion).last;
  clip.frames.reserve(motion.frames.size());
  for (const Frame& frame : motion.frames) {
    clip.frames.push_back({.sprite = spriteIndex(project, frame.cell),
                           .duration = frame.duration,
                           .pivot = pivotOf(project, motion, frame),
                           .flipX = frame.flipX,
                           .flipY = frame.flipY,
                           .events = frame.events,
                           .boxes = frame.boxes,
                           .spans = frame.spans,
                           .values = frame.values,
                           .move = {moveAlongAxis(frame.move.x), moveAlongAxis(frame.move.y)}});
    bakePoints(frame, clip.frames.back());
  }
  clip.prepare();
  return clip;
}

int Baker::spriteIndex(const Project& project, CellRef cell) {
  flipbook::Descriptor& descriptor = baked_.descriptor;
  const auto [sprite, newSprite] = sprites_.try_emplace(cell, static_cast<int>(descriptor.sprites.size()));
  if (!newSprite) return sprite->second;

  const Sheet none;
  const Sheet* found = project.findSheet(cell.sheet);
  const Sheet& sheet = found != nullptr ? *found : none;
  const auto [image, newImage] = images_.try_emplace(cell.sheet, static_cast<int>(descriptor.images.size()));
  if (newImage) {
    descriptor.images.push_back(imageOf(sheet));
    baked_.sheets.push_back(cell.sheet);
    baked_.parts.push_back(PartId::None);
  }
  descriptor.sprites.push_back(spriteOf(sheet, cell.key, image->second));
  return sprite->second;
}

}  // namespace fb
