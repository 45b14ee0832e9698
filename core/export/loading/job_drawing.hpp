#pragma once

#include "export/formats/formats.hpp"
#include "export/output/export_job.hpp"

namespace fb {

/// Turns the sheets of a job into the images that its format is written from: with parts or flattened, and scaled.
/// The job's descriptor is the bake of `dressed`, which is `project` in the target's outfit.
Result<> drawJobImages(ExportJob& job, const ExportFormat& format, const Project& project, const Project& dressed);

}  // namespace fb
