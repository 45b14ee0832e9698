// Declares the arguments and help of each command. This is the only file that includes CLI11.
#include "cli/cli.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "base/colour.hpp"
#include "base/memory_reserve.hpp"
#include "base/text.hpp"
#include "cli/export_command.hpp"
#include "cli/input_paths.hpp"
#include "cli/project_commands.hpp"
#include "cli/wear_option.hpp"
#include "export/formats/formats.hpp"
#include "export/ownership/file_names.hpp"
#include "export/ownership/project_inputs.hpp"
#include "export/shared_export.hpp"
#include "image/image_file.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

constexpr int exitInputError = 1;
constexpr int exitUsageError = 2;

/// Runs a command whose arguments have been parsed. It throws `CLI::ValidationError` for a wrong call.
using CommandAction = std::function<Result<>(const Console&)>;

struct BackgroundOptions {
  std::vector<std::string> keys;
  int tolerance = 0;
  bool cleanEdges = false, chequered = false;

  void addTo(CLI::App& command) {
    CLI::Option* key =
        command.add_option("--key", keys, "Background colours, with commas between; a sheet's own are detected");
    key->type_name("RRGGBB")->allow_extra_args(false);
    command.add_option("--tolerance", tolerance, "How far each channel may be from a key's (0)")
        ->type_name("N")
        ->needs(key);
    command.add_flag("--clean-edges", cleanEdges, "Also clear a JPEG's halos and specks")->needs(key);
    command.add_flag("--chequered", chequered, "The first two keys are painted chequers")->needs(key);
  }

  std::optional<Background> parsed() const {
    if (keys.empty()) return std::nullopt;
    Background background(std::vector<Rgba>(), tolerance);
    for (const std::string& list : keys) {
      for (const std::string_view key : split(list, ',')) {
        const auto colour = parseHexColour(key);
        if (!colour) throw CLI::ValidationError("--key", fmt::format("\"{}\" is not a colour, such as FF00FF", key));
        background.colours.push_back(*colour);
      }
    }
    background.cleanEdges = cleanEdges;
    background.chequered = chequered;
    if (const auto valid = validate(background); !valid) {
      const std::string& place = valid.error().place;
      throw CLI::ValidationError(place == "moreKeys" ? "--key" : "--" + place, valid.error().cause);
    }
    return background;
  }
};

struct SlicingOptions {
  std::optional<std::string> cell;
  BackgroundOptions background;
  std::string offset = "0,0", spacing = "0,0";
  bool islands = false;

  void addTo(CLI::App& command) {
    CLI::Option* size = command.add_option("--cell", cell, "Size of a cell, in pixels; detected without it");
    size->type_name("WxH");
    command.add_option("--offset", offset, "Where the first cell starts (0,0)")->type_name("X,Y")->needs(size);
    command.add_option("--spacing", spacing, "Gap between cells (0,0)")->type_name("X,Y")->needs(size);
    command.add_flag("--islands", islands, "A cell round each drawing, and no grid")->excludes(size);
    background.addTo(command);
  }

  ImportOptions parsed() const { return {cell ? std::optional(grid()) : std::nullopt, islands, background.parsed()}; }

  Grid grid() const {
    const Point size = pair("--cell", *cell, 'x');
    const Grid typed{{size.x, size.y}, pair("--offset", offset, ','), pair("--spacing", spacing, ',')};
    if (const auto valid = validate(typed, {}); !valid) throw CLI::ValidationError(valid.error().cause);
    return typed;
  }

  static Point pair(const char* option, const std::string& text, char separator) {
    const std::string lower = lowerAscii(text);
    const std::vector<std::string_view> parts = split(lower, separator);
    const auto x = parseNumber<int>(parts.front());
    const auto y = parseNumber<int>(parts.back());
    if (parts.size() == 2 && x && y) return {*x, *y};
    throw CLI::ValidationError(option, fmt::format("\"{}\" is not two whole numbers, such as 16{}24", text, separator));
  }
};

std::vector<ClipSpec> clipSpecs(const std::vector<std::string>& texts) {
  std::vector<ClipSpec> specs;
  std::set<std::string> names;
  for (const std::string& text : texts) {
    auto spec = parseClipSpec(text);
    if (!spec) throw CLI::ValidationError("--clip " + text, spec.error().cause);
    if (!names.insert(spec->name).second) throw CLI::ValidationError("--clip " + text, "another clip has that name");
    specs.push_back(std::move(*spec));
  }
  return specs;
}

std::vector<PartSpec> partSpecs(const std::vector<std::string>& texts) {
  std::vector<PartSpec> specs;
  std::set<std::pair<std::string, std::string>> names;
  for (const std::string& text : texts) {
    auto spec = parsePartSpec(text);
    if (!spec) throw CLI::ValidationError("--part " + text, spec.error().cause);
    if (!names.emplace(spec->layer, spec->name).second)
      throw CLI::ValidationError(
          "--part " + text, "another part of that layer has that name; give it an image for a further sheet with add");
    spec->image = disk::spelling(spec->image);
    specs.push_back(std::move(*spec));
  }
  return specs;
}

CommandAction declareSlice(CLI::App& command) {
  struct Options {
    std::string image;
    SlicingOptions slicing;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("IMAGE", options->image, "A PNG, BMP, TGA, JPEG or WebP file")->required()->type_name("");
  options->slicing.addTo(command);
  command.add_flag("--json", options->json, "Print the slicing and its cells that are not empty as JSON");
  return [options](const Console& console) {
    return runSlice({inputPath(options->image), options->slicing.parsed(), options->json}, console);
  };
}

/// What `new` and `add` both take.
struct ContentOptions {
  std::vector<std::string> inputs, clips, parts;
  std::string project;
  std::optional<std::string> like, follow;
  SlicingOptions slicing;
  std::optional<std::string> clipsBy;
  bool layers = false, looseFrames = false;
  bool facesLeft = false, facesRight = false;

  /// Returns the option of the inputs.
  CLI::Option* addTo(CLI::App& command) {
    CLI::Option* input =
        command.add_option("INPUT", inputs, "Sheets, loose frames, or folders of frames or strips")->type_name("");
    slicing.addTo(command);
    command
        .add_option("--clip", clips,
                    "NAME=CELLS[:OPTION]..., such as run=0-3,7,5:80ms:once.\n"
                    "Cells count from 0, through the sheets in order. Options:\n"
                    "80ms or 12fps, once, reverse, pingpong, flipx, flipy.\n"
                    "Without --clip, each row, or each name of frames, is a clip")
        ->type_name("SPEC")
        ->allow_extra_args(false);
    command
        .add_option("--part", parts,
                    "IMAGE, laid out like the sheet, can be worn on LAYER.\n"
                    "Layers are drawn over the sheet in the order first named,\n"
                    "and each starts with its first part")
        ->type_name("LAYER/NAME=IMAGE")
        ->allow_extra_args(false);
    command.add_option("--clips-by", clipsBy, "Without --clip, what makes a sheet's clips; guessed without it")
        ->check(CLI::IsMember({"layout", "rows", "columns"}))
        ->excludes("--clip");
    command.add_flag("--frames", looseFrames, "Each image is one frame, even if it looks like a strip")
        ->needs(input)
        ->excludes("--cell", "--islands");
    command.add_flag("--layers", layers, "Keep an Aseprite file's top-level layers apart")->needs(input);
    command.add_option("--follow", follow, "Follow that project's states, by the names of the clips")
        ->type_name("PROJECT");
    return input;
  }

  NewArguments parsed() const {
    NewArguments arguments{inputPaths(inputs), inputPath(project), slicing.parsed(), clipSpecs(clips),
                           partSpecs(parts)};
    arguments.slicing.layers = layers;
    arguments.slicing.looseFrames = looseFrames;
    if (clipsBy == "layout") arguments.clipsBy = ClipsBy::Layout;
    if (clipsBy == "rows") arguments.clipsBy = ClipsBy::Rows;
    if (clipsBy == "columns") arguments.clipsBy = ClipsBy::Columns;
    arguments.like = like.transform(inputPath);
    arguments.follow = follow.transform(inputPath);
    if (facesLeft || facesRight) arguments.facesLeft = facesLeft;
    return arguments;
  }
};

CommandAction declareNew(CLI::App& command) {
  const auto options = std::make_shared<ContentOptions>();
  command.add_option("-o,--output", options->project, "The project to write")->required()->type_name("PROJECT");
  options->addTo(command)->required();
  command.add_option("--like", options->like, "Take that project's clips, frame data and states, by column and row")
      ->type_name("PROJECT")
      ->excludes("--clip", "--clips-by");
  command.add_flag("--faces-left", options->facesLeft, "The art faces left, so mirror the clips to look right");
  command.add_flag("--faces-right", options->facesRight, "The art faces right, though that of --like faces left")
      ->excludes("--faces-left");
  return [options](const Console& console) {
    const NewArguments arguments = options->parsed();
    if (arguments.project.empty() || isImageFile(arguments.project)) {
      throw CLI::ValidationError("-o",
                                 fmt::format("\"{}\" is no name for a project, as hero.flipbook is", options->project));
    }
    return runNew(arguments, console);
  };
}

CommandAction declareAdd(CLI::App& command) {
  const auto options = std::make_shared<ContentOptions>();
  command.add_option("PROJECT", options->project, "A .flipbook file")->required()->type_name("");
  options->addTo(command)->description("Sheets, frames or folders to add; if any, cells count through these");
  return [options](const Console& console) {
    const NewArguments arguments = options->parsed();
    const ImportOptions& slicing = arguments.slicing;
    if (arguments.inputs.empty() && arguments.clips.empty() && arguments.parts.empty() && !arguments.follow)
      throw CLI::ValidationError("give an INPUT, or --clip, or --part, or --follow");
    if (arguments.inputs.empty() && (slicing.grid || slicing.islands || slicing.background))
      throw CLI::ValidationError("--cell, --islands and --key are for an INPUT, and none is given");
    return runAdd(arguments, console);
  };
}

CommandAction declareMerge(CLI::App& command) {
  struct Options {
    std::string base, ours, theirs;
    std::optional<std::string> path;
  };
  const auto options = std::make_shared<Options>();
  command.add_option("BASE", options->base, "The project that both sides started from")->required()->type_name("");
  command.add_option("OURS", options->ours, "One side; the result replaces it")->required()->type_name("");
  command.add_option("THEIRS", options->theirs, "The other side")->required()->type_name("");
  command.add_option("--path", options->path, "Where the project lies, if OURS is a copy")->type_name("PROJECT");
  return [options](const Console& console) {
    return runMerge({pathFromUtf8(options->base), inputPath(options->ours), pathFromUtf8(options->theirs),
                     options->path.transform(pathFromUtf8)},
                    console);
  };
}

struct ExportOptions {
  std::optional<std::string> file, clip;
  std::optional<double> scale;
  std::optional<std::string> filter;
  std::vector<std::string> wears;
  std::string format;
  PackOptions pack;
  CLI::Option* formatFlag = nullptr;
  std::vector<CLI::Option*> packFlags;

  void addTo(CLI::App& command) {
    std::string formats = "What to write; without it, the extension of FILE decides:";
    for (const ExportFormat& each : exportFormats()) {
      formats += fmt::format("\n  {}: {}{}", each.name, each.title, each.experimental ? " (experimental)" : "");
    }
    CLI::Option* output = command.add_option("-o,--output", file, "Without it, the exports that the project remembers");
    formatFlag = command.add_option("--format", format, formats)->type_name("NAME")->needs(output->type_name("FILE"));
    const auto number = [&](const char* name, auto& value, const char* help, int least, int most) {
      return command.add_option(name, value, help)->type_name("N")->check(CLI::Range(least, most).description(""));
    };
    packFlags = {command.add_flag("--pack")->description("Build an atlas; each of the next four options implies it"),
                 number("--padding", pack.padding, "Clear pixels between two drawings (1)", 0, 256),
                 number("--extrude", pack.extrude, "Repeat each drawing's edge outward (0)", 0, 256),
                 number("--max-size", pack.maxSize, "Longest side of a page (4096)", 1, 16384),
                 command.add_flag("--power-of-two", pack.powerOfTwo, "Make each side of a page a power of two")};
    for (CLI::Option* flag : packFlags) flag->needs(output);
    command.add_option("--clip", clip, "The clip of a moving picture (the first)")->type_name("NAME")->needs(output);
    command.add_option("--scale", scale, "Resize the images, such as by 0.5 or 3 (1)")
        ->type_name("N")
        ->check(CLI::Range(smallestScale, largestScale).description(""))
        ->needs(output);
    command.add_option("--filter", filter, "How to resize: auto, pixel or smooth (auto)")
        ->type_name("NAME")
        ->needs(output);
    command.add_option("--wear", wears, "Export another outfit; an empty PART takes the layer's off. Repeatable")
        ->type_name("LAYER=PART")
        ->allow_extra_args(false)
        ->needs(output);
  }

  /// `.json`, and an extension that no format has, mean the descriptor.
  Result<std::string> formatOfFile() const {
    const Path path = pathFromUtf8(file.value_or(""));
    const std::string extension = lowerExtension(path);
    const std::vector<std::string_view> names = formatsWithExtension(extension);
    if (names.empty() && isImageFile(path))
      return fail(fmt::format("no format writes a {} file: choose one with --format", extension));
    if (names.empty() || std::ranges::count(names, ExportTarget().format) > 0) return ExportTarget().format;
    if (names.size() == 1) return std::string(names.front());
    return fail(
        fmt::format("several formats write a {} file: add --format {}", extension, fmt::join(names, " or --format ")));
  }

  /// No format may overwrite the project's own image, so that refusal comes before the question which one is meant.
  void chooseFormat(const Path& projectFile) {
    if (formatFlag->count() > 0) return;
    const auto guessed = formatOfFile();
    format = guessed.value_or(ExportTarget().format);
    if (guessed) return;
    const auto project = loadProject(projectFile);
    if (!project || !imagesOfProject(*project).contains(realPath(pathFromUtf8(*file))))
      throw CLI::ValidationError("-o", guessed.error().cause);
  }

  void check() const {
    const auto chosen = findExportFormat(format);
    if (!chosen) throw CLI::ValidationError("--format", chosen.error().cause);
    if (file && file->empty()) throw CLI::ValidationError("-o", "the file's name is empty");
    if (clip && !chosen->movingPicture)
      throw CLI::ValidationError("--clip", fmt::format("is for a moving picture, not for {}", format));
    if ((scale || filter) && !chosen->needsPixels)
      throw CLI::ValidationError(scale ? "--scale" : "--filter", fmt::format("{} has no images to resize", format));
    if (scale && std::isnan(*scale))  // No range refuses this.
      throw CLI::ValidationError("--scale", fmt::format("must be from {} to {}", smallestScale, largestScale));
    if (filter && std::ranges::count(scaleFilterNames, *filter) == 0)
      throw CLI::ValidationError("--filter", fmt::format("choose from: {}", fmt::join(scaleFilterNames, ", ")));
    if (!std::ranges::all_of(wears, [](const std::string& each) { return each.contains('='); }))
      throw CLI::ValidationError("--wear", "needs LAYER=PART, such as hat=helmet");
  }

  Result<ExportTarget> target(const Project& project) const {
    ExportTarget made{.file = pathFromUtf8(*file), .format = format, .scale = scale.value_or(1)};
    if (filter)
      made.filter = static_cast<ScaleFilter>(std::ranges::find(scaleFilterNames, *filter) - scaleFilterNames.begin());
    const auto outfit = readWearOptions(*project.stack, wears);
    if (!outfit) return std::unexpected(outfit.error());
    made.wears = *outfit;
    if (std::ranges::any_of(packFlags, [](const CLI::Option* flag) { return flag->count() > 0; })) made.pack = pack;
    if (!clip) return made;
    const Clip* found = project.findClip(*clip);
    if (found == nullptr) return fail(fmt::format("there is no clip \"{}\"", *clip));
    if (project.motionOf(*found).frames.empty()) return fail(fmt::format("clip \"{}\" has no frames", *clip));
    made.clip = found->id;
    return made;
  }
};

/// What `export` and `check` both take.
struct ProjectOptions {
  std::vector<std::string> names;
  bool force = false;

  void addTo(CLI::App& command) {
    command.add_option("PROJECT", names, ".flipbook files, or folders to search for them")->required()->type_name("");
    command.add_flag("--force", force, "Do not skip what is up to date");
  }

  std::vector<Path> parsed() const { return inputPaths(names); }
};

/// Adds to `ExportOptions` which projects are exported, where to, and how often.
struct ExportCall {
  ProjectOptions projects;
  ExportOptions options;
  std::optional<std::string> atlas, engine;
  bool watch = false, addsRuntime = false;

  void addTo(CLI::App& command) {
    projects.addTo(command);
    options.addTo(command);
    CLI::Option* output = command.get_option("--output");
    output->description(
        "The file or, for many projects, the folder to write.\nWithout it, the exports that each project remembers");
    command.add_option("--atlas", atlas, "Pack all projects onto shared pages, NAME.png, NAME_2.png...")
        ->type_name("NAME")
        ->needs(output);
    command.add_flag("--watch", watch, "Export again after each change, until Ctrl+C");
    CLI::Option* forGame =
        command.add_option("--for", engine, "Export into the game that -o is in: godot, web or unity");
    forGame->type_name("ENGINE")->needs(output)->excludes("--format", "--atlas");
    command.add_flag("--add-runtime", addsRuntime, "Also add the runtime to that game, or update it")->needs(forGame);
  }

  GameEngine gameEngine() const {
    const auto found = std::ranges::find(gameEngines, *engine, &GameEngineWords::name);
    if (found == gameEngines.end()) throw CLI::ValidationError("--for", "choose from: godot, web, unity");
    return found->engine;
  }

  /// A pattern such as `*.flipbook` may match one project only, so `-o` can be a folder for that too.
  bool writesToFolder() const {
    if (!options.file || options.file->empty()) return false;
    const Path path = pathFromUtf8(*options.file);
    const bool isFolder = disk::isFolder(path);
    const bool looksLikeFile = !formatsWithExtension(lowerExtension(path)).empty();
    if (engine) return true;
    if (!atlas && !namesManyProjects(projects.parsed())) return !path.has_filename() || (isFolder && !looksLikeFile);
    if (!isFolder && (looksLikeFile || disk::exists(path)))
      throw CLI::ValidationError("-o", fmt::format("needs a folder for many projects, not the file {}", *options.file));
    return true;
  }

  std::string atlasName() const {
    const std::string name = isPngName(*atlas) ? atlas->substr(0, atlas->rfind('.')) : *atlas;
    if (name.empty() || name != fileNamePart(name))
      throw CLI::ValidationError("--atlas", fmt::format("\"{}\" is no name for a file, as enemies is", *atlas));
    if (canShareAtlas(*findExportFormat(options.format))) return name;
    std::vector<std::string_view> formats;
    for (const ExportFormat& each : exportFormats()) {
      if (canShareAtlas(each)) formats.push_back(each.name);
    }
    throw CLI::ValidationError("--atlas",
                               fmt::format("is not for {}, but for: {}", options.format, fmt::join(formats, ", ")));
  }

  ExportArguments parsed() {
    ExportArguments arguments{.inputs = projects.parsed(), .force = projects.force};
    if (writesToFolder()) arguments.folder = pathFromUtf8(*options.file);
    if (!arguments.folder) options.chooseFormat(arguments.inputs.front());
    if (arguments.folder && options.formatFlag->count() == 0) options.format = ExportTarget().format;
    options.check();
    arguments.extension = findExportFormat(options.format)->extension;
    if (atlas) arguments.atlas = atlasName();
    if (options.file) {
      arguments.target = [this](const Project& project) {
        auto target = options.target(project);
        if (target && atlas) target->pack = options.pack;
        return target;
      };
    } else if (!namesManyProjects(arguments.inputs)) {
      if (const auto project = loadProject(arguments.inputs.front()); project && project->exports.empty())
        throw CLI::ValidationError(projects.names.front(), "remembers no export: give -o FILE");
    }
    return arguments;
  }

  Result<> run(const Console& console) {
    ExportArguments arguments = parsed();
    if (engine) {
      const auto game = findGame(gameEngine(), pathFromUtf8(*options.file));
      if (!game) return std::unexpected(game.error());
      arguments.game = *game;
      arguments.folder = game->exports;
      arguments.addsRuntime = addsRuntime;
    }
    return (watch ? watchAndExport : runExport)(arguments, console);
  }
};

CommandAction declareExport(CLI::App& command) {
  const auto call = std::make_shared<ExportCall>();
  call->addTo(command);
  return [call](const Console& console) { return call->run(console); };
}

CommandAction declarePlay(CLI::App& command) {
  const auto file = std::make_shared<std::string>();
  command.add_option("DESCRIPTOR", *file, "An exported .json file")->required()->type_name("");
  return [file](const Console& console) { return runPlay(pathFromUtf8(*file), console); };
}

CommandAction declareCheck(CLI::App& command) {
  const auto projects = std::make_shared<ProjectOptions>();
  projects->addTo(command);
  const CLI::Option* json = command.add_flag("--json")->description("Print the findings as JSON");
  return [projects, json](const Console& console) {
    return runCheck({projects->parsed(), json->count() > 0, projects->force}, console);
  };
}

CommandAction declareRelink(CLI::App& command) {
  const auto file = std::make_shared<std::string>();
  command.add_option("PROJECT", *file, "A .flipbook file")->required()->type_name("");
  const auto newArt = std::make_shared<NewArt>(NewArt::Offer);
  command.add_flag_callback(
      "--take-new", [newArt] { *newArt = NewArt::Take; }, "Add new drawings and files to the clips");
  command
      .add_flag_callback(
          "--skip-new", [newArt] { *newArt = NewArt::Decline; }, "Leave them out, and name them no more")
      ->excludes("--take-new");
  return [file, newArt](const Console& console) { return runRelink(inputPath(*file), *newArt, console); };
}

struct CliCommand {
  const char* name;
  const char* summary;
  const char* examples;
  CommandAction (*declare)(CLI::App& command);
};

constexpr std::array cliCommands{
    CliCommand{"slice", "Find the cells of an image, or show those of a given grid",
               "  flipbook-cli slice hero.png\n"
               "  flipbook-cli slice hero.png --cell 48x48\n"
               "  flipbook-cli slice tiles.png --cell 32x32 --offset 2,2 --spacing 4,4 --json\n",
               declareSlice},
    CliCommand{
        "new", "Make a project from sheets, loose frames, or the files of other tools",
        "  flipbook-cli new frames/ -o hero.flipbook\n"
        "  flipbook-cli new orc.png -o orc.flipbook --like goblin.flipbook --follow goblin.flipbook\n"
        "  flipbook-cli new hero.aseprite -o hero.flipbook\n"
        "  flipbook-cli new body.png -o hero.flipbook --part hat/cap=cap.png --part hat/helmet=helmet.png\n"
        "  flipbook-cli new hero.png -o hero.flipbook --cell 48x48 --clip run=8-15:12fps --clip die=48-54:once\n",
        declareNew},
    CliCommand{"add", "Add sheets or clips to a project, and save",
               "  flipbook-cli add hero.flipbook --clip jump=16-19:once\n"
               "  flipbook-cli add hero.flipbook attack.png --cell 64x48 --clip attack=0-5:once\n",
               declareAdd},
    CliCommand{"export", "Write a project's descriptor, or another format, and its images beside it",
               "  flipbook-cli export hero.flipbook -o game/hero.json\n"
               "  flipbook-cli export hero.flipbook -o game/ --for godot --add-runtime\n"
               "  flipbook-cli export hero.flipbook -o game/hero.tres --format godot4 --pack\n"
               "  flipbook-cli export hero.flipbook -o run.gif --clip run --scale 4\n"
               "  flipbook-cli export hero.flipbook enemies/ -o game/ --atlas cast --watch\n",
               declareExport},
    CliCommand{"check", "Find mistakes in a project's frames, cells and states",
               "  flipbook-cli check hero.flipbook\n"
               "  flipbook-cli check enemies/ --json\n",
               declareCheck},
    CliCommand{"relink", "Make the clips follow images that have changed, and save",
               "  flipbook-cli relink hero.flipbook\n"
               "  flipbook-cli relink hero.flipbook --take-new\n",
               declareRelink},
    CliCommand{"merge", "Merge two versions of a project, as git's merge driver",
               "  echo '*.flipbook merge=flipbook' >> .gitattributes\n"
               "  git config merge.flipbook.driver 'flipbook-cli merge %O %A %B --path %P'\n",
               declareMerge},
    CliCommand{"play", "Run a script from standard input, and print what the runtime shows",
               "  printf '%s\\n' '{\"play\": \"run\"}' '{\"advance\": 250}' | flipbook-cli play game/hero.json\n",
               declarePlay},
};

std::map<const CLI::App*, CommandAction> declareCommands(CLI::App& app) {
  std::map<const CLI::App*, CommandAction> actions;
  const std::string heading = "Examples:\n";
  std::string examples = heading;
  for (const CliCommand& entry : cliCommands) {
    CLI::App* command = app.add_subcommand(entry.name, entry.summary)->footer(heading + entry.examples);
    actions[command] = entry.declare(*command);
    examples += entry.examples;
  }
  app.footer(examples + "\nflipbook-cli COMMAND --help lists a command's options.");
  return actions;
}

}  // namespace

int runCli(const std::vector<std::string>& args, std::istream& in, std::ostream& out, std::ostream& err,
           bool errIsTerminal, const CliHost& host) {
  keepMemoryInReserve();
  CLI::App app("Slices sprite sheets, makes and exports Flipbook projects, and plays the exports.", "flipbook-cli");
  app.set_version_flag("--version", "flipbook-cli " FLIPBOOK_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // It would take `//server/art` and `/art` for options.
  const auto actions = declareCommands(app);
  try {
    app.parse(std::vector<std::string>(args.rbegin(), args.rend()));
    if (app.get_subcommands().empty()) {
      err << app.help();
      return exitUsageError;
    }
    Result<> done = actions.at(app.get_subcommands().front())({in, out, err, errIsTerminal, host});
    if (done && !out.flush()) done = fail("standard output cannot be written");
    if (done) return 0;
    err << describe(done.error()) << '\n';
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error, out, err);  // The user asked for the help or the version.
    const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
    err << describe({.cause = fmt::format("{} (see flipbook-cli {}--help)", error.what(), command)}) << '\n';
    return exitUsageError;
  } catch (const std::bad_alloc&) {
    err << "flipbook-cli: there is not enough memory for this input\n";
  }
  return exitInputError;
}

}  // namespace fb
