#include "editor/playground/clip_drive.hpp"

namespace fb {

ClipDrives::ClipDrives(const flipbook::Descriptor& descriptor) {
  for (const flipbook::Clip& clip : descriptor.clips) {
    Drive drive = Drive::Keys;
    for (const flipbook::Frame& frame : clip.frames) {
      if (frame.move.x != 0) drive = std::max(drive, Drive::Clip);
      if (frame.move.y != 0) drive = Drive::ClipWithHeight;
    }
    drives_.push_back(drive);
  }
}

Drive ClipDrives::of(const flipbook::Player& player) const {
  const auto index = static_cast<std::size_t>(player.clip());
  return index < drives_.size() && !player.finished() ? drives_[index] : Drive::Keys;
}

void addMove(PointF& sum, const flipbook::Event& event) {
  if (event.kind == flipbook::Event::Kind::Move)
    sum = sum + PointF{static_cast<float>(event.move.x), static_cast<float>(event.move.y)};
}

}  // namespace fb
