// Each part has a function to write it and one to read it, side by side in a file of its own.
// Ranges and links are left to `validate`.
#include "storage/project_file.hpp"

#include <fmt/format.h>

#include "base/json/json_cleanup.hpp"
#include "base/json/json_values.hpp"
#include "edits/directions.hpp"
#include "model/ids.hpp"
#include "model/part_art.hpp"
#include "model/window_frames.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "storage/clip_file.hpp"
#include "storage/extras_file.hpp"
#include "storage/followed_machine.hpp"
#include "storage/layers_file.hpp"
#include "storage/machine_file.hpp"
#include "storage/migrations.hpp"
#include "storage/project_tree.hpp"
#include "storage/scene_file.hpp"
#include "storage/sheet_file.hpp"
#include "storage/stored_path.hpp"
#include "storage/unknown_fields.hpp"

namespace fb {
namespace {

constexpr std::string_view projectFormat = "flipbook-project";

Json writeProject(const Project& project, const Path& folder) {
  Json json{{"format", projectFormat}, {"version", projectVersion}};
  json["sheets"] = jsonList(project.sheets, [&](const Shared<Sheet>& sheet) { return writeSheet(*sheet, folder); });
  if (project.facesLeft) json["facesLeft"] = true;
  putLayers(json, *project.stack, folder);
  json["clips"] = jsonList(project.clips, writeClip);
  if (!project.machineFrom.empty()) json["machineFrom"] = writeStoredPath(project.machineFrom, folder);
  const UnknownFields& unknown = *project.unknownFields;
  if (*project.machine != Machine() || hasUnknownFieldsIn(unknown, "machine"))
    json["machine"] = writeMachine(*project.machine);
  if (project.scene != Scene{} || hasUnknownFieldsIn(unknown, "scene")) json["scene"] = writeScene(project.scene);
  putExtras(json, project, folder);
  restoreUnknownFields(json, unknown);
  return json;
}

Project readProject(const JsonReader& json, const Path& folder) {
  Project project;
  project.sheets = json["sheets"].list([&](const JsonReader& sheet) { return readSheet(sheet, folder); });
  for (Clip& clip : json["clips"].list(readClip)) project.clips.emplace_back(std::move(clip));
  project.facesLeft = json["facesLeft"].flag();
  project.stack = readLayers(json, folder);
  if (json["machineFrom"]) project.machineFrom = readStoredInput(json["machineFrom"], folder);
  if (json["machine"]) project.machine = readMachine(json["machine"]);
  readExtras(json, project, folder);
  if (json["scene"]) project.scene = readScene(json["scene"]);
  renumberDoubledIds(project);
  return project;
}

std::string formatOf(const Json& tree) {
  const auto format = tree.find("format");
  return format != tree.end() && format->is_string() ? format->get<std::string>() : "";
}

/// A project that is reached through a link keeps its paths relative to where it really is.
Path projectFolder(const Path& file) {
  return (disk::isLink(file) ? realPath(file) : absolutePath(file)).parent_path();
}

Result<Project> readTree(const Json& tree, const Path& folder) {
  std::optional<Error> error;
  std::vector<const Json*> asked{&tree.at("format"), &tree.at("version")};
  Project project = readProject(JsonReader(tree, error, &asked), folder);
  if (error) return std::unexpected(*error);
  project.unknownFields = findUnknownFields(tree, std::move(asked));
  return project;
}

std::string textOf(const Project& project, const Path& folder) {
  Json tree = writeProject(project, folder);
  const JsonCleanup cleanup(tree);
  return jsonDocument(tree);
}

Result<> writeIfItOpensAgain(const Path& file, std::string text) {
  if (const auto within = checkJsonLimits(text); !within)
    return fail(file, "would not open again: it " + within.error().cause);
  return writeFile(file, std::move(text));
}

Result<Project> readText(std::string_view text, const Path& file, const Path& folder) {
  if (text.starts_with("\x89PNG")) return fail(file, "is an image, not a project");
  auto tree = parseJson(text, {.refused = true});
  if (!tree) return fail(file, tree.error());
  const JsonCleanup cleanup(*tree);
  if (formatOf(*tree) == "flipbook") {
    return fail(file, "is an exported descriptor, not a project: use the .flipbook file that it came from");
  }
  if (formatOf(*tree) != projectFormat) {
    return fail(file, fmt::format(R"(is not a Flipbook project: it lacks "format": "{}")", projectFormat));
  }
  if (const auto migrated = migrateProject(*tree); !migrated) return fail(file, migrated.error());
  auto project = readTree(*tree, folder);
  if (!project) return fail(file, project.error());
  if (const auto valid = validate(*project); !valid) return fail(file, valid.error());
  keepWindowsOnFrames(*project, Project(*project));  // An older or hand-edited file gives a window only its index.
  dissolveLoneDirections(*project);
  return project;
}

}  // namespace

std::string projectToText(const Project& project, const Path& file) { return textOf(project, projectFolder(file)); }

Result<Project> projectFromText(std::string_view text, const Path& file) {
  return readText(text, file, projectFolder(file));
}

Result<Project> projectAsStored(std::string_view text, const Path& file) { return readText(text, file, {}); }

std::string projectToStoredText(const Project& project) { return textOf(project, {}); }

Result<> saveProjectAsStored(const Project& project, const Path& file) {
  return writeIfItOpensAgain(file, projectToStoredText(project));
}

Json projectToWholeTree(const Project& project) {
  Json tree = writeProject(project, {});
  if (!tree.contains("machine")) tree["machine"] = writeMachine({});
  if (!tree.contains("scene")) tree["scene"] = writeScene({});
  return tree;
}

Result<Project> projectFromWholeTree(const Json& tree) { return readTree(tree, {}); }

Result<std::string> readProjectText(const Path& file) { return readFile(file, maxJsonBytes); }

Result<Project> loadProject(const Path& file) {
  const auto text = readProjectText(file);
  if (!text) return std::unexpected(text.error());
  return projectFromText(*text, file);
}

Result<> saveProject(const Project& project, const Path& file) {
  std::vector<Path> images = partFiles(project);
  for (const Shared<Sheet>& sheet : project.sheets) std::ranges::copy(sheetFiles(*sheet), std::back_inserter(images));
  if (std::ranges::any_of(images, [&](const Path& source) { return isSameFile(source, file); }))
    return fail(file, "is one of the project's images: save under another name");
  if (auto spared = checkSparesLeader(project, file); !spared) return spared;
  return writeIfItOpensAgain(file, projectToText(project, file));
}

bool isProjectFile(const Path& file) {
  if (!disk::isFile(file)) return false;
  const auto text = readProjectText(file);
  if (!text || !text->contains(projectFormat)) return false;
  const auto tree = parseJson(*text);
  return !tree || formatOf(*tree) == projectFormat;
}

}  // namespace fb
