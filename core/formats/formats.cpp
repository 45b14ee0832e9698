#include "formats.hpp"

#include <fmt/format.h>

#include <array>

namespace fb {

std::span<const ExportFormat> exportFormats() {
  static constexpr std::array table{
      ExportFormat{"flipbook", "Flipbook descriptor", ".json", writeDescriptor},
  };
  return table;
}

Result<ExportFormat> findExportFormat(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ExportFormat& format : exportFormats()) {
    if (format.name == name) return format;
    names.push_back(format.name);
  }
  return fail(fmt::format("there is no format \"{}\"; choose from: {}", name, fmt::join(names, ", ")));
}

}  // namespace fb
