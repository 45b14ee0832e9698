// An animated PNG of whole frames, each replacing the one before.
#include <libdeflate.h>

#include <numeric>

#include "export/flatten/even_steps.hpp"
#include "export/formats/formats.hpp"
#include "image/bitmap_transforms.hpp"
#include "image/image_file.hpp"

namespace fb {
namespace {

std::string bigEndian(std::uint64_t value, int bytes = 4) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes));
  return text;
}

std::string pngChunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return bigEndian(data.size()) + body + bigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

// `encodePng` writes the signature, IHDR, one IDAT and IEND. A chunk has 8 bytes before its data and 4 after.
constexpr std::size_t pngHeadBytes = 8 + 8 + 13 + 4, pngEndBytes = 8 + 4;

std::string_view pngImageData(std::string_view png) {
  return png.substr(pngHeadBytes + 8, png.size() - pngHeadBytes - 8 - 4 - pngEndBytes);
}

/// Seconds as a fraction of two 16-bit numbers: the exact one if there is one.
std::string apngDelay(Flicks time) {
  constexpr std::int64_t second = Flicks::period::den, most = 65535;
  std::int64_t denominator = second / std::gcd(time.count(), second);
  if (denominator > most || time.count() * denominator / second > most) {
    denominator = std::min(most, most * second / time.count());
  }
  return bigEndian(((time.count() * denominator) + (second / 2)) / second, 2) + bigEndian(denominator, 2);
}

}  // namespace

Result<> writeApng(ExportJob& job) {
  const auto clips = flattenMovingPicture(job);
  if (!clips) return std::unexpected(clips.error());
  const Animation& animation = clips->animations.front();
  std::vector<std::string> pngs;
  while (pngs.size() < clips->pictures.size()) {
    if (auto going = reportProgress(job.progress, pngs.size(), clips->pictures.size()); !going) return going;
    Bitmap picture = enlarged(drawPicture(job, *clips, pngs.size()), job.target.scale);
    pngs.push_back(encodePng(picture));
    if (pngs.size() == 1) job.pictures.push_back(std::make_shared<const Bitmap>(std::move(picture)));
  }

  constexpr Flicks shortestDelay = std::chrono::milliseconds(11);  // Chromium plays a shorter one as 100 ms.
  const Size size = job.pictures.front()->size();
  const std::string place = bigEndian(size.w) + bigEndian(size.h) + bigEndian(0) + bigEndian(0);
  std::string bytes = pngs.front().substr(0, pngHeadBytes);
  bytes += pngChunk("acTL", bigEndian(animation.steps.size()) + bigEndian(animation.loops ? 0 : 1));
  std::uint32_t sequence = 0;
  for (const auto [picture, duration] : animation.steps) {
    const bool first = sequence == 0;
    bytes += pngChunk("fcTL",
                      bigEndian(sequence++) + place + apngDelay(std::max(duration, shortestDelay)) + bigEndian(0, 2));
    const std::string_view data = pngImageData(pngs[picture]);
    bytes += first ? pngChunk("IDAT", data) : pngChunk("fdAT", bigEndian(sequence++).append(data));
  }
  job.folder.addMain(bytes + pngChunk("IEND", ""));
  if (shortestStep(animation) < shortestDelay) {
    job.notes.emplace_back("browsers show a frame for 11 ms at least, so this picture plays too slowly");
  }
  return {};
}

}  // namespace fb
