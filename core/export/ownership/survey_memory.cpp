#include "export/ownership/survey_memory.hpp"

#include "base/cancellation.hpp"
#include "export/ownership/nearby_projects.hpp"
#include "export/ownership/project_inputs.hpp"
#include "platform/disk.hpp"
#include "platform/input_file.hpp"
#include "storage/project_file.hpp"

namespace fb {

std::string readIfItMayNameFiles(const Path& file) {
  constexpr std::size_t maxSurveyedBytes = std::size_t{128} << 20U;
  if (!disk::isFile(file)) return {};
  auto stream = openFile(file);
  if (!stream) return {};
  std::string start(64, '\0');
  stream->read(start.data(), std::ssize(start));
  start.resize(static_cast<std::size_t>(stream->gcount()));
  const bool mayName = isPngData(start) ? pngHasRecord(start)
                                        : start.substr(0, 4).find_first_of("{<[\n") != std::string::npos ||
                                              lowerExtension(file) == ".atlas";
  return mayName ? readFile(file, maxSurveyedBytes).value_or("") : "";
}

const SurveyMemory::Neighbour& SurveyMemory::neighbour(const Path& file) {
  checkpoint(costOfFileAccess);
  const FileVersion version = fileVersion(file);
  Neighbour& known = neighbours_[file.native()];
  if (known.version == version) return known;
  const std::string bytes = readIfItMayNameFiles(file);
  Neighbour read{version, readRecord(bytes)};
  if (!read.record && (bytes.contains(".png") || bytes.contains(".PNG"))) read.named = readNamedFiles(bytes);
  return known = std::move(read);
}

const std::set<Path>& SurveyMemory::imagesOf(const Path& project) {
  if (const auto known = images_.find(project.native()); known != images_.end()) return known->second;
  const auto loaded = loadProject(project);
  return images_[project.native()] = loaded ? imagesOfProject(*loaded) : std::set<Path>();
}

const std::vector<Path>& SurveyMemory::projectsNear(const Path& folder, const Path& art) {
  const std::pair key(folder, searchRootOf(folder, art));
  if (const auto known = nearby_.find(key); known != nearby_.end()) return known->second;
  return nearby_[key] = projectsThatMayUse(folder, key.second);
}

}  // namespace fb
