#include "editor/files/samples.hpp"

#include <array>

#include "import/sheet_loading.hpp"
#include "platform/disk.hpp"
#include "storage/project_file.hpp"

namespace fb {

Path findSamples(const Path& programFolder) {
  for (const Path& folder : {programFolder / "samples", programFolder.parent_path() / "Resources" / "samples"}) {
    // A folder of the user's own may have the same name.
    if (disk::isFile(folder / "platformer" / "hero.flipbook")) return folder;
  }
  return programFolder.parent_path() / "share" / "flipbook" / "samples";
}

std::vector<Sample> loadSamples(const Path& folder, const Progress& progress) {
  struct Listing {
    const char* file;
    const char* cover;
    const char* title;
    const char* about;
  };
  static constexpr std::array listings{
      Listing{"platformer/hero.flipbook", "run", "Platformer", "Run, jump and attack"},
      Listing{"topdown/ranger.flipbook", "walk_down", "Top-down", "Four ways, and a cow"},
      Listing{"knight/knight.flipbook", "walk_down", "Layers", "Change hats and gear"},
      Listing{"ball/ball.flipbook", "bounce", "Bouncing ball", "Click to catch it"},
  };
  std::vector<Sample> samples;
  for (const Listing& listing : listings) {
    if (!reportProgress(progress, samples.size(), listings.size())) break;
    const auto project = loadProject(folder / listing.file);
    if (!project) continue;
    Sample sample{listing.title, listing.about, folder / listing.file, bake(*project)};
    sample.cover = sample.baked.descriptor.findClip(listing.cover);
    sample.pixels = loadReadablePixels(*project);
    AllSheetsPartReader reader(*project, sample.pixels);
    for (const Layer& layer : project->stack->layers) {
      if (const Part* part = project->stack->findPart(layer.worn)) sample.parts[part->id] = reader.read(*part).pixels;
    }
    samples.push_back(std::move(sample));
  }
  return samples;
}

}  // namespace fb
