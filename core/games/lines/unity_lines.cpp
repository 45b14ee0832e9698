// The script reads no keys: a Unity project has one of two input systems, and a call to the other throws.
#include <fmt/format.h>

#include <set>

#include "games/lines/code_text.hpp"
#include "games/lines/game_lines.hpp"

namespace fb {

GameLines unityLines(const CharacterFacts& character) {
  using Kind = CharacterFacts::Control::Kind;
  const std::string className = capitalisedWords(character.name, "Character") + "Driver";
  std::string start = character.hasEvents ? "        sprite.FrameEvent += e => Debug.Log(e.Name);\n" : "";
  if (character.hasMachine) start += "        sprite.Face(Vector2.right);\n";
  std::string methods;
  std::set<std::string> takenNames{className};
  for (const CharacterFacts::Control& control : character.controls) {
    const std::string name = stringLiteral(control.name);
    if (control.kind == Kind::Number) {
      start +=
          fmt::format("        sprite.Set({}, {}{});\n", name, control.value, std::abs(control.value) < 1e9 ? "" : "d");
    } else if (control.kind == Kind::Bool) {
      start += fmt::format("        sprite.Set({}, {});\n", name, control.value != 0);
    } else {
      const std::string verb = control.kind == Kind::Clip ? "Play" : "Fire";
      const std::string wanted = verb + capitalisedWords(control.name, "");
      std::string method = wanted;
      for (int number = 2; !takenNames.insert(method).second; ++number) method = fmt::format("{}{}", wanted, number);
      methods += fmt::format("    public void {}() => sprite.{}({});\n", method, verb, name);
    }
  }
  return {"C#",
          fmt::format("Drag Assets/{} from the Project window into the scene, and give it this script, as {}.cs.",
                      character.path, className),
          fmt::format("using Flipbook.Unity;\n"
                      "using UnityEngine;\n\n"
                      "public class {} : MonoBehaviour\n"
                      "{{\n"
                      "    FlipbookSprite sprite;\n\n"
                      "    void Start()\n"
                      "    {{\n"
                      "        sprite = GetComponent<FlipbookSprite>();\n"
                      "{}"
                      "    }}\n"
                      "{}{}"
                      "}}\n",
                      className, start, methods.empty() ? "" : "\n", methods)};
}

}  // namespace fb
