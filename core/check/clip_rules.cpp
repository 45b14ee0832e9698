// Images and frames that are missing, unfitting, blank or one too many.
#include <fmt/format.h>

#include "check/rules.hpp"
#include "edits/directions.hpp"
#include "edits/frame_edits.hpp"
#include "image/image_file.hpp"
#include "model/frame_picture.hpp"

namespace fb {
namespace {

Finding removableFrame(const Clip& clip, int index, std::string_view problem) {
  const FrameId frame = clip.motion.frames[index].id;
  const auto remove = [id = clip.id, frame](Project& project) {
    if (Motion* motion = project.editMotion(id)) removeFrames(*motion, {frame});
  };
  return {fmt::format("Frame {} of \"{}\" {}.", index + 1, clip.name, problem),
          {.clip = clip.id, .frame = frame},
          Finding::Fix{"Remove the frame", remove}};
}

}  // namespace

void findLostImages(const Project& project, const SheetPixels& pixels, Findings& found) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto lost = [&](const std::string& what) {
      found.push_back({what + " is missing, or cannot be read.", {.sheet = sheet->id}});
    };
    if (!pixels.contains(sheet->id)) lost(sheetName(*sheet));
    for (const Skin& skin : project.skins) {
      const auto image = skin.images.find(sheet->id);
      std::error_code ignored;
      if (image == skin.images.end() || exists(image->second, ignored)) continue;
      lost(fmt::format("{}, of the skin \"{}\",", utf8(image->second.filename()), skin.name));
    }
  }
}

void findUnfittingSkins(const Project& project, const SheetPixels& pixels, Findings& found) {
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, image] : skin.images) {
      const auto size = readImageSize(image);
      if (!size || !pixels.contains(sheet) || *size == pixels.at(sheet)->size()) continue;
      found.push_back({fmt::format("{}, of the skin \"{}\", is {}x{}, but its sheet is {}x{}.", utf8(image.filename()),
                                   skin.name, size->w, size->h, pixels.at(sheet)->width(), pixels.at(sheet)->height()),
                       {.sheet = sheet}});
    }
  }
}

void findLostCells(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  for (const Shared<Clip>& clip : project.clips) {
    for (int i = 0; i < std::ssize(clip->motion.frames); ++i) {
      if (!cellRect(project, clip->motion.frames[i].cell))
        found.push_back(removableFrame(*clip, i, "shows a cell that the sheet no longer has"));
    }
  }
}

void findEmptyClips(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->mirrorOf == ClipId::None && clip->motion.frames.empty())
      found.push_back({fmt::format("\"{}\" has no frames, so exports leave it out.", clip->name), {.clip = clip->id}});
  }
}

void findEmptyFrames(const Project& project, const SheetPixels& pixels, Findings& found) {
  for (const Shared<Clip>& clip : project.clips) {
    for (int i = 0; i < std::ssize(clip->motion.frames); ++i) {
      const CellRef cell = clip->motion.frames[i].cell;
      const auto rect = cellRect(project, cell);
      if (rect && pixels.contains(cell.sheet) && !hasInk(*pixels.at(cell.sheet), *rect))
        found.push_back(removableFrame(*clip, i, "is empty"));
    }
  }
}

void findDoubledLoopFrames(const Project& project, const SheetPixels& pixels, Findings& found) {
  for (const Shared<Clip>& clip : project.clips) {
    const Motion& motion = clip->motion;
    const FrameRun loop = loopOf(motion);
    if (motion.repeat == 1 || loop.count() < 3 || goesBothWays(motion)) continue;
    const FramePicture first(project, pixels, motion, motion.frames[loop.first]);
    const auto showsFirst = [&](int index) {
      const FramePicture other(project, pixels, motion, motion.frames[index]);
      return other.bounds() == first.bounds() && agreement(first, other) == 1;
    };
    // A picture that is held for further frames is meant to be.
    if (!showsFirst(loop.last) || showsFirst(loop.last - 1) || showsFirst(loop.first + 1)) continue;
    found.push_back(removableFrame(*clip, loop.last, "repeats the first of the loop, which so shows twice in a row"));
  }
}

void findUnequalDirections(const Project& project, const SheetPixels& /*pixels*/, Findings& found) {
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->set != clip->id) continue;
    const Motion& first = project.motionOf(*clip);
    const auto length = [](const Motion& motion) {
      return fmt::format("{} frames in {:.0f} ms", motion.frames.size(), flipbook::toMilliseconds(totalTime(motion)));
    };
    for (const Clip* side : sidesOf(project, *clip)) {
      if (side->mirrorOf != ClipId::None || length(side->motion) == length(first)) continue;
      found.push_back(
          {fmt::format(R"("{}" has {}, but "{}" has {}.)", side->name, length(side->motion), clip->name, length(first)),
           {.clip = side->id}});
    }
  }
}

}  // namespace fb
