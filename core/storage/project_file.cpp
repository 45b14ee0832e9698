// A function to write and one to read for each part, side by side. Ranges and links are left to `validate`.
#include "storage/project_file.hpp"

#include <fmt/format.h>

#include "base/colour.hpp"
#include "base/json/json_cleanup.hpp"
#include "base/json/json_values.hpp"
#include "model/ids.hpp"
#include "model/part_art.hpp"
#include "model/window_frames.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "storage/background_json.hpp"
#include "storage/drawings_file.hpp"
#include "storage/extras_file.hpp"
#include "storage/followed_machine.hpp"
#include "storage/layers_file.hpp"
#include "storage/machine_file.hpp"
#include "storage/marks_file.hpp"
#include "storage/migrations.hpp"
#include "storage/project_tree.hpp"
#include "storage/scene_file.hpp"
#include "storage/source_file.hpp"
#include "storage/stored_path.hpp"
#include "storage/unknown_fields.hpp"

namespace fb {
namespace {

constexpr std::string_view projectFormat = "flipbook-project";

template <class Id>
Id readId(const JsonReader& json) {
  const int id = json.integer();
  if (id >= 1 && id <= highestId) return static_cast<Id>(id);
  json.refuse(fmt::format("must be from 1 to {}", highestId));
  return Id::None;
}

void putPivot(Json& json, std::optional<PointF> pivot) {
  if (pivot) json["pivot"] = toJson(*pivot);
}

std::optional<PointF> readPivot(const JsonReader& json) {
  return json["pivot"] ? std::optional(json["pivot"].pointF()) : std::nullopt;
}

Json writeFreeCell(const FreeCell& cell, const Path& folder) {
  Json json{{"id", cell.id}};
  if (!cell.file.empty()) json["file"] = writeStoredPath(cell.file, folder);
  json["rect"] = toJson(cell.rect);
  putPivot(json, cell.pivot);
  return json;
}

Rect readSheetRect(const JsonReader& json) {
  const std::vector<int> rect = json.list([](const JsonReader& number) { return number.integer(); });
  if (rect.size() == 4) return {rect[0], rect[1], rect[2], rect[3]};
  json.refuse("must be four whole numbers: x, y, width and height");
  return {};
}

FreeCell readFreeCell(const JsonReader& json, const Path& folder) {
  FreeCell cell{.id = json["id"].integer(), .rect = readSheetRect(json["rect"])};
  cell.pivot = readPivot(json);
  if (json["file"]) cell.file = readStoredInput(json["file"], folder);
  return cell;
}

Json writeSheet(const Sheet& sheet, const Path& folder) {
  Json json{{"id", sheet.id}};
  if (!isLooseFrames(sheet)) json["image"] = writeStoredPath(sheet.image, folder);
  json["size"] = toJson(sheet.size);
  if (sheet.background) putBackground(json, *sheet.background);
  if (sheet.grid) json["grid"] = writeGrid(*sheet.grid);
  putPivot(json, sheet.pivot);
  if (sheet.pivotFrom != PointF{}) json["pivotFrom"] = toJson(sheet.pivotFrom);
  if (!sheet.freeCells.empty()) {
    json["cells"] = jsonList(sheet.freeCells, [&](const FreeCell& cell) { return writeFreeCell(cell, folder); });
  }
  if (!sheet.setAside.empty()) json["setAside"] = jsonList(sheet.setAside, [](Rect rect) { return toJson(rect); });
  if (sheet.cutByHand) json["cutByHand"] = true;
  if (!sheet.newDrawings.empty())
    json["newDrawings"] = jsonList(sheet.newDrawings, [](Rect rect) { return toJson(rect); });
  if (!sheet.passedOver.empty())
    json["passedOver"] = jsonList(sheet.passedOver, [&](const Path& file) { return writeStoredPath(file, folder); });
  if (*sheet.source != SourceOutline{}) json["source"] = writeSourceOutline(*sheet.source, folder);
  if (sheet.recheck) json["recheck"] = true;
  putDrawings(json, *sheet.drawings);
  return json;
}

Shared<Sheet> readSheet(const JsonReader& json, const Path& folder) {
  Sheet sheet{.id = readId<SheetId>(json["id"])};
  if (json["image"] || !json["cells"]) sheet.image = readStoredInput(json["image"], folder);
  sheet.size = json["size"].size();
  sheet.background = readBackground(json);
  if (json["grid"]) sheet.grid = readGrid(json["grid"]);
  sheet.pivot = readPivot(json);
  if (json["pivotFrom"]) sheet.pivotFrom = json["pivotFrom"].pointF();
  sheet.freeCells = json["cells"].list([&](const JsonReader& cell) { return readFreeCell(cell, folder); });
  indexFreeCells(sheet);
  sheet.setAside = json["setAside"].list(readSheetRect);
  sheet.cutByHand = json["cutByHand"].flag();
  sheet.newDrawings = json["newDrawings"].list(readSheetRect);
  sheet.passedOver = json["passedOver"].list([&](const JsonReader& file) { return readStoredInput(file, folder); });
  if (json["source"]) sheet.source = readSourceOutline(json["source"], folder);
  sheet.recheck = json["recheck"].flag();
  sheet.drawings = readDrawings(json);
  return sheet;
}

Json writeFrame(const Frame& frame) {
  Json json{{"id", frame.id}, {"sheet", frame.cell.sheet}};
  putCellKey(json, frame.cell.key);
  json["ms"] = toJson(frame.duration);
  putFlips(json, frame.flipX, frame.flipY);
  putPivot(json, frame.pivot);
  putMarks(json, frame);
  if (frame.move != PointF{}) json["move"] = toJson(frame.move);
  putLayerOrder(json, frame.layerOrder);
  return json;
}

Frame readFrame(const JsonReader& json) {
  Frame frame;
  if (json["id"]) frame.id = readId<FrameId>(json["id"]);
  frame.cell.sheet = readId<SheetId>(json["sheet"]);
  frame.cell.key = readCellKey(json);
  frame.duration = flipbook::fromMilliseconds(json["ms"].number());
  frame.flipX = json["flipX"].flag();
  frame.flipY = json["flipY"].flag();
  frame.pivot = readPivot(json);
  readMarks(json, frame);
  if (json["move"]) frame.move = json["move"].pointF();
  frame.layerOrder = readLayerOrder(json);
  return frame;
}

void putMotion(Json& json, const Motion& motion) {
  putPlayOrder(json, motion.repeat, motion.playOrder);
  putFlips(json, motion.flipX, motion.flipY);
  putPivot(json, motion.pivot);
  if (motion.loopFirst != FrameId::None) json["loopFirst"] = motion.loopFirst;
  if (motion.loopLast != FrameId::None) json["loopLast"] = motion.loopLast;
  if (!motion.frames.empty()) json["frames"] = jsonList(motion.frames, writeFrame);
}

Motion readMotion(const JsonReader& json) {
  Motion motion;
  if (json["repeat"]) motion.repeat = json["repeat"].integer();
  if (json["direction"]) motion.playOrder = static_cast<PlayOrder>(json["direction"].choice(playOrderNames));
  motion.flipX = json["flipX"].flag();
  motion.flipY = json["flipY"].flag();
  motion.pivot = readPivot(json);
  if (json["loopFirst"]) motion.loopFirst = readId<FrameId>(json["loopFirst"]);
  if (json["loopLast"]) motion.loopLast = readId<FrameId>(json["loopLast"]);
  motion.frames = json["frames"].list(readFrame);
  return motion;
}

Json writeClip(const Shared<Clip>& clip) {
  Json json{{"id", clip->id}, {"name", clip->name}};
  if (clip->mirrorOf != ClipId::None) json["mirrorOf"] = clip->mirrorOf;
  if (clip->set != ClipId::None) {
    json["set"] = clip->set;
    json["facing"] = facingNames[std::to_underlying(clip->facing)];
  }
  if (!clip->tag.empty()) json["tag"] = clip->tag;
  putLayerOrder(json, clip->layerOrder);
  putMotion(json, clip->motion);
  return json;
}

Clip readClip(const JsonReader& json) {
  Clip clip;
  if (json["id"]) clip.id = readId<ClipId>(json["id"]);
  clip.name = json["name"].text();
  if (json["mirrorOf"]) clip.mirrorOf = readId<ClipId>(json["mirrorOf"]);
  if (json["set"]) {
    clip.set = readId<ClipId>(json["set"]);
    clip.facing = static_cast<Facing>(json["facing"].choice(facingNames));
  }
  if (json["tag"]) clip.tag = json["tag"].text();
  clip.layerOrder = readLayerOrder(json);
  clip.motion = readMotion(json);
  return clip;
}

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
