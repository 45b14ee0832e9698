#pragma once

#include "export/output/export_job.hpp"

namespace fb {

/// The JSON that tells the page what a descriptor does not: the playground's scene and keys, and how to draw the art.
/// runtimes/web/page/settings.ts reads it.
std::string pageSettingsText(const ExportJob& job);

}  // namespace fb
