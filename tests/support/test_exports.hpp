// A project that is hard to export, and what the runtime shows of it.
#pragma once

#include <flipbook/flipbook.hpp>

#include <cstring>

#include "bake/bake.hpp"
#include "edits/clip_edits.hpp"
#include "edits/clip_spec.hpp"
#include "export/export.hpp"
#include "import/sheet_loading.hpp"
#include "support/test_programs.hpp"
#include "support/test_sheets.hpp"

namespace support {

inline const std::string oddName = R"(say "hi"\left <&> ##1 %s ../x: 跑 å)";

/// Eight cells of 16x16. Each drawing has a place and size of its own and no symmetry; the last cell is empty.
inline fb::Bitmap lopsidedSheet() {
  fb::Bitmap sheet({64, 32});
  for (int cell = 0; cell < 7; ++cell) {
    const fb::Rect ink{(cell % 4 * 16) + 1 + cell, (cell / 4 * 16) + 2 + (cell % 3), 4 + (cell % 4), 6 + cell % 5};
    for (int i = 0; i < ink.w * ink.h - 1; ++i) {
      sheet.at(ink.x + (i % ink.w), ink.y + (i / ink.w)) = {static_cast<std::uint8_t>(30 + (cell * 35)),
                                                            static_cast<std::uint8_t>(i % ink.w * 36),
                                                            static_cast<std::uint8_t>(i / ink.w * 25), 255};
    }
  }
  return sheet;
}

inline fb::Project projectOf(const fb::Path& image, const fb::Bitmap& sheet, fb::Size cell,
                             const std::vector<std::string>& clipSpecs) {
  fb::Project project;
  fb::addSheet(project, {.image = writeSheet(image, sheet), .size = sheet.size(), .grid = fb::Grid{cell}});
  for (const std::string& spec : clipSpecs) fb::addClipFromSpec(project, fb::parseClipSpec(spec).value()).value();
  return project;
}

inline fb::Motion& motionOf(fb::Project& project, const std::string& clip) {
  return *project.editMotion(project.findClip(clip)->id);
}

inline void setTimes(fb::Motion& motion, const std::vector<double>& milliseconds) {
  for (std::size_t i = 0; i < milliseconds.size(); ++i) {
    motion.frames.at(i).duration = flipbook::fromMilliseconds(milliseconds[i]);
  }
}

/// Trim, mirrors, pivots off the centre, uneven times, ping-pong, repeats, an empty cell and a name with all sorts in
/// it.
inline fb::Project hardProject(const fb::Path& image) {
  fb::Project project = projectOf(image, lopsidedSheet(), {16, 16},
                                  {"swing=0-3:pingpong:flipx", "idle=4,5,4:80ms", oddName + "=6,7,1:once:reverse",
                                   "bounce=2-4:50ms:pingpong:flipy"});
  fb::Motion& swing = motionOf(project, "swing");
  swing.pivot = {5, 14};
  setTimes(swing, {100, 250, 50, 150});
  swing.frames[2].flipX = true;
  swing.frames[3].pivot = {9, 16};
  motionOf(project, "bounce").repeat = 2;
  return project;
}

/// Pictures are compared on a stage, with the object at its centre.
constexpr int stageSide = 160;

inline fb::Bitmap onStage(const fb::Bitmap& image, fb::Rect rect, fb::PointF dest, bool flipX = false,
                          bool flipY = false) {
  fb::Bitmap stage({stageSide, stageSide});
  const fb::Point corner = fb::floored(dest + fb::PointF{(stageSide / 2.F) + 0.01F, (stageSide / 2.F) + 0.01F});
  for (int y = 0; y < rect.h; ++y) {
    for (int x = 0; x < rect.w; ++x) {
      const fb::Rgba pixel = image.at(rect.x + (flipX ? rect.w - 1 - x : x), rect.y + (flipY ? rect.h - 1 - y : y));
      if (pixel.a != 0) stage.fill({corner.x + x, corner.y + y, 1, 1}, pixel);
    }
  }
  return stage;
}

inline fb::Bitmap onStage(const fb::Bitmap& image, const flipbook::Pose& pose) {
  return onStage(image, pose.rect, {pose.dest.x, pose.dest.y}, pose.flipX, pose.flipY);
}

inline bool samePixels(const fb::Bitmap& a, const fb::Bitmap& b) {
  return a.size() == b.size() && std::memcmp(a.pixels().data(), b.pixels().data(), a.pixels().size_bytes()) == 0;
}

/// What the editor's preview shows for some time.
struct Moment {
  double start = 0, length = 0;  ///< In milliseconds.
  fb::Bitmap stage;
  double middle() const { return start + (length / 2); }
};

/// The runtime plays the clip on the project's own sheets: a finite one to its end, a loop for `rounds` cycles.
inline std::vector<Moment> previewOf(const fb::Project& project, const std::string& clip, int rounds = 1) {
  const fb::Baked baked = fb::bake(project);
  std::vector<fb::BitmapRef> images;
  images.reserve(baked.sheets.size());
  for (const fb::SheetId id : baked.sheets) images.push_back(fb::loadSheetPixels(*project.findSheet(id)).value());
  flipbook::Player player(baked.descriptor, clip);
  const fb::Flicks end = player.duration() * (baked.descriptor.clip(player.clip())->repeat == 0 ? rounds : 1);
  std::vector<Moment> moments;
  for (fb::Flicks time{}; time < end;) {
    const flipbook::Pose pose = player.pose();
    moments.push_back({flipbook::toMilliseconds(time), flipbook::toMilliseconds(pose.frame->duration),
                       onStage(*images.at(pose.image), pose)});
    player.advance(pose.frame->duration);
    time += pose.frame->duration;
  }
  return moments;
}

}  // namespace support
