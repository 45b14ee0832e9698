#include "export/output/atlas_share.hpp"

namespace fb {

Result<Atlas> atlasFor(const ExportJob& job, std::span<const SkinVariants> drawings) {
  AtlasShare* share = job.atlasShare;
  if (share == nullptr) return buildAtlas(drawings, packOptionsOf(job));
  if (share->atlas) return *share->atlas;
  share->drawings.assign(drawings.begin(), drawings.end());
  return fail("its drawings have no places yet");
}

}  // namespace fb
