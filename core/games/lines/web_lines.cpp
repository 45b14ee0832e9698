#include <fmt/format.h>

#include "base/text.hpp"
#include "games/lines/code_text.hpp"
#include "games/lines/game_lines.hpp"

namespace fb {
namespace {

/// The three layers take the same calls, and differ in how the sprite is made.
class WebWriter {
 public:
  WebWriter(const CharacterFacts& character, const Game& game)
      : character_(character),
        game_(game),
        name_(capitalisedWords(character.name, "Character")),
        url_(urlOfPath(character.path)),
        scale_(character.scaleToFit(160)) {}

  GameLines element() const {
    const std::string calls =
        character_.hasEvents
            ? "sprite.addEventListener(\"frameevent\", (event) => console.log(event.detail.name));\n" + controls()
            : controls();
    if (game_.usesBundler) {
      return {"Plain page", inSources(),
              fmt::format("import \"{}\";\n\n"
                          "const sprite = document.createElement(\"flipbook-player\");\n"
                          "sprite.setAttribute(\"src\", \"{}\");\n"
                          "sprite.setAttribute(\"scale\", \"{}\");\n"
                          "sprite.setAttribute(\"reload\", \"\"); {}\n"
                          "document.body.append(sprite);\n{}",
                          module("element"), url_, scale_, watchComment, calls)};
    }
    return {"Plain page", "Paste this into the body of index.html, and open that through a web server.",
            fmt::format("<!-- Remove `reload` for a release. -->\n"
                        "<flipbook-player id=\"{0}\" src=\"{1}\" scale=\"{2}\" reload></flipbook-player>\n"
                        "<script type=\"module\">\n"
                        "  import \"./flipbook/element.js\";\n"
                        "  const sprite = document.getElementById(\"{0}\");\n"
                        "{3}</script>\n",
                        lowerAscii(name_), url_, scale_, indented(calls, 2))};
  }

  GameLines phaser() const {
    const std::string scene = fmt::format(
        "class {0}Scene extends Phaser.Scene {{\n"
        "  preload() {{\n"
        "    this.load.flipbook(\"{1}\", \"{2}\", {{ watch: true }}); {3}\n"
        "  }}\n"
        "  create() {{\n"
        "    const sprite = this.add.flipbook(160, 200, \"{1}\").setScale({4});\n"
        "{5}"
        "  }}\n"
        "}}\n",
        name_, lowerAscii(name_), url_, watchComment, scale_, indented(controls(), 4));
    const std::string use = fmt::format("Add {}Scene to your game’s scenes, or move the lines into your own.", name_);
    if (game_.usesBundler) {
      return {"Phaser", fmt::format("{} {}", inSources(), use),
              fmt::format("import Phaser from \"phaser\";\nimport \"{}\";\n\nexport {}", module("phaser"), scene)};
    }
    return {"Phaser", "Paste this into index.html, after Phaser’s script tag. " + use, scriptTags("phaser", scene)};
  }

  GameLines pixi() const {
    const std::string body = fmt::format(
        "const loaded = await loadFlipbook(\"{}\", {{ watch: true }}); {}\n"
        "const sprite = stage.addChild(new FlipbookSprite(loaded));\n"
        "sprite.position.set(160, 200);\n"
        "sprite.scale.set({});\n{}",
        url_, watchComment, scale_, controls());
    const std::string use = fmt::format("Then call add{}(app.stage).", name_);
    if (game_.usesBundler) {
      // The default gives `stage` its type, in a way that JavaScript takes too.
      return {"PixiJS", fmt::format("{} {}", inSources(), use),
              fmt::format("import {{ Container }} from \"pixi.js\";\n"
                          "import {{ FlipbookSprite, loadFlipbook }} from \"{}\";\n\n"
                          "export async function add{}(stage = new Container()) {{\n{}  return sprite;\n}}\n",
                          module("pixi"), name_, indented(body, 2))};
    }
    const std::string function = fmt::format(
        "async function add{}(stage) {{\n  const {{ FlipbookSprite, loadFlipbook }} = Flipbook;\n{}  return "
        "sprite;\n}}\n",
        name_, indented(body, 2));
    return {"PixiJS", "Paste this into index.html, after PixiJS’s script tag. " + use, scriptTags("pixi", function)};
  }

 private:
  using Kind = CharacterFacts::Control::Kind;
  static constexpr const char* watchComment = "// Only while developing.";

  static std::string indented(std::string_view code, std::size_t spaces) {
    std::string result;
    for (const char c : code) {
      if (result.empty() || result.back() == '\n') result.append(spaces, ' ');
      result += c;
    }
    return result;
  }

  static std::string scriptTags(std::string_view library, std::string_view code) {
    return fmt::format("<script src=\"flipbook/{}.global.js\"></script>\n<script>\n{}</script>\n", library,
                       indented(code, 2));
  }

  std::string module(std::string_view entry) const {
    return game_.hasPackagedRuntime ? fmt::format("flipbook-runtime/{}", entry)
                                    : fmt::format("./flipbook/{}.js", entry);
  }

  std::string inSources() const {
    const bool hasSourceFolder = game_.runtime.parent_path() != game_.root;
    return fmt::format("Paste this into a file {}.", hasSourceFolder ? "in src" : "beside package.json");
  }

  std::string controls() const {
    std::string code = character_.hasMachine ? "sprite.face(1, 0);\n" : "", presses;
    for (const CharacterFacts::Control& control : character_.controls) {
      const std::string name = stringLiteral(control.name);
      if (control.kind == Kind::Number) {
        code += fmt::format("sprite.set({}, {});\n", name, control.value);
      } else if (control.kind == Kind::Bool) {
        code += fmt::format("sprite.set({}, {});\n", name, control.value != 0);
      } else {
        presses += fmt::format("  if (event.key === \"{}\") sprite.{}({});\n", lowerAscii({&control.key, 1}),
                               control.kind == Kind::Clip ? "play" : "fire", name);
      }
    }
    return presses.empty() ? code
                           : fmt::format("{}addEventListener(\"keydown\", (event) => {{\n{}}});\n", code, presses);
  }

  const CharacterFacts& character_;
  const Game& game_;
  std::string name_, url_;
  int scale_;
};

}  // namespace

std::vector<GameLines> webLines(const CharacterFacts& character, const Game& game) {
  const WebWriter writer(character, game);
  std::vector lines{writer.element(), writer.phaser(), writer.pixi()};
  std::swap(lines.front(), lines[std::to_underlying(game.library)]);
  return lines;
}

}  // namespace fb
