#pragma once

#include "export/formats/formats.hpp"
#include "export/output/export_job.hpp"

namespace fb {

/// Gives the job what every format is written from: the baked project and its pixels, in the outfit and at the scale
/// of the job's target. Sheets missing from `pixels` are read from disk.
Result<> loadExportJob(ExportJob& job, const ExportFormat& format, Project project, SheetPixels pixels);

}  // namespace fb
