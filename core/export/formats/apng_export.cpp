// An animated PNG of whole frames, each replacing the one before.
#include <numeric>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/formats/formats.hpp"
#include "image/bitmap_transforms.hpp"
#include "image/png_chunks.hpp"

namespace fb {
namespace {

/// Encodes seconds as a fraction of two 16-bit numbers, exactly if it can.
std::string apngDelay(Flicks time) {
  constexpr std::int64_t second = Flicks::period::den, most = 65535;
  std::int64_t denominator = second / std::gcd(time.count(), second);
  if (denominator > most || time.count() * denominator / second > most) {
    denominator = std::min(most, most * second / time.count());
  }
  return bigEndian(((time.count() * denominator) + (second / 2)) / second, 2) + bigEndian(denominator, 2);
}

Result<> writeApng(ExportJob& job) {
  const auto clips = flattenMovingPicture(job);
  if (!clips) return std::unexpected(clips.error());
  const Animation& animation = clips->animations.front();
  std::vector<std::string> imageData;
  while (imageData.size() < clips->pictures.size()) {
    const auto stage = ProgressStage::step(imageData.size(), clips->pictures.size());
    Bitmap picture = enlarged(drawPicture(job, *clips, imageData.size()), job.enlargement);
    imageData.push_back(pngImageData(picture));
    if (imageData.size() == 1) job.pictures.push_back(std::make_shared<const Bitmap>(std::move(picture)));
  }

  constexpr Flicks shortestDelay = std::chrono::milliseconds(11);  // Chromium plays a shorter one as 100 ms.
  const Size size = job.pictures.front()->size();
  const std::string place = bigEndian(size.w) + bigEndian(size.h) + bigEndian(0) + bigEndian(0);
  std::string png = pngStart(size);
  appendPngChunk(png, "acTL", bigEndian(animation.steps.size()) + bigEndian(animation.loops ? 0 : 1));
  std::uint32_t sequence = 0;
  for (const auto [picture, duration] : animation.steps) {
    const bool first = sequence == 0;
    const std::string delay = apngDelay(std::max(duration, shortestDelay));
    appendPngChunk(png, "fcTL", bigEndian(sequence++).append(place).append(delay).append(bigEndian(0, 2)));
    if (first) {
      appendPngChunk(png, "IDAT", imageData[picture]);
    } else {
      appendPngChunk(png, "fdAT", bigEndian(sequence++).append(imageData[picture]));
    }
  }
  appendPngChunk(png, "IEND", "");
  job.folder.addMain(std::move(png));
  if (shortestStep(animation) < shortestDelay) {
    job.notes.emplace_back("browsers show a frame for 11 ms at least, so this picture plays too slowly");
  }
  return {};
}

}  // namespace

extern const ExportFormat apngExport{
    .name = "apng",
    .title = "Animated PNG",
    .extension = ".png",
    .write = writeApng,
    .purpose = "One clip with all its colours and soft edges, for browsers.",
    .packs = false,
    .movingPicture = true,
};

}  // namespace fb
