#include "editor/file_actions/layers_question.hpp"

#include <fmt/format.h>

#include "editor/words/path_words.hpp"
#include "import/layered_sources.hpp"

namespace fb {

Action askingAboutLayers(Imported flattened, const std::function<void(Editor&, const Imported&)>& then) {
  const auto taking = [&](const Imported& imported) -> Action {
    return [then, imported](Editor& editor) { then(editor, imported); };
  };
  const std::vector<Shared<Sheet>>& sheets = flattened.project.sheets;
  const auto layered =
      std::ranges::find_if(sheets, [](const Shared<Sheet>& sheet) { return countSourceLayers(sheet->image) > 1; });
  if (layered == sheets.end()) return taking(flattened);

  Imported apart = flattened;
  Result<> kept = keepLayersApart(apart);
  if (kept) kept = validate(apart.project);
  if (!kept) {
    flattened.notes.push_back(fmt::format("The layers are flattened. {}", shownError(kept.error())));
    return taking(flattened);
  }
  Question question{
      .title = fmt::format("Keep the layers of {} apart?", sheetName(**layered)),
      .text = fmt::format("Apart, each of the {} layers can be shown, hidden or swapped, also in the game. "
                          "Flattened, the visible ones make one picture.",
                          apart.project.stack->layers.size()),
      .answers = {{"Keep apart", taking(apart)}, {"Flatten", taking(flattened)}, {"Cancel", {}}}};
  // Enter never changes how the art looks.
  if (apart.notes.size() > flattened.notes.size()) {
    question.text += fmt::format("\n\n{}.", apart.notes[flattened.notes.size()]);
    std::swap(question.answers[0], question.answers[1]);
  }
  return [question](Editor& editor) { editor.dialog = question; };
}

}  // namespace fb
