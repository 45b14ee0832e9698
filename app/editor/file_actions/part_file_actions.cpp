#include "editor/file_actions/part_file_actions.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/layer_edits.hpp"

namespace fb {
namespace {

std::string describeAddedParts(const LayerStack& stack, const std::vector<PartId>& parts) {
  if (parts.size() > 1) return fmt::format("Added {} as parts.", counted(parts.size(), "file"));
  return fmt::format("Added {} to the layer {}.", stack.findPart(parts[0])->name, layerHolding(stack, parts[0])->name);
}

}  // namespace

void surveyPartsThen(Editor& editor, const std::vector<Path>& files,
                     const std::function<void(Editor&, const Result<PartSurvey>&)>& then) {
  editor.runJob("Reading " + (files.size() == 1 ? utf8(files.front().filename()) : counted(files.size(), "file")),
                [files, then, project = editor.project(), pixels = editor.document().pixels(),
                 shown = editor.selection().sheet](const Progress& progress) -> Action {
                  const auto survey =
                      runCancellable(progress, [&] { return surveyParts(files, project, pixels, shown); });
                  return [then, survey](Editor& e) { then(e, survey); };
                });
}

void addSurveyedParts(Editor& editor, const PartSurvey& survey, LayerId layer) {
  std::vector<PartId> parts;
  const bool added = editor.edit(survey.fitting.size() == 1 ? "Add part" : "Add parts",
                                 [&](Project& project) { parts = addPartFiles(project, survey.fitting, layer); });
  if (added && !parts.empty()) {
    editor.view().layers.chosen = layerHolding(*editor.project().stack, parts.back())->id;
    editor.showNotice(describeAddedParts(*editor.project().stack, parts));
  } else if (added && !survey.known.empty()) {
    editor.showProblem(fmt::format("{} is in the project already.", utf8(survey.known.front().filename())));
  }
  nameMisfitParts(editor, survey);
}

void nameMisfitParts(Editor& editor, const PartSurvey& survey) {
  constexpr std::size_t mostListed = 8;
  const std::size_t count = survey.problems.size();
  if (count == 0) return;
  std::vector<std::string> lines;
  for (const Error& problem : std::span(survey.problems).first(std::min(count, mostListed)))
    lines.push_back(describe(problem));
  if (count > mostListed) lines.push_back(fmt::format("And {} more.", count - mostListed));
  editor.dialog = Question{.title = count == 1 ? utf8(survey.misfits.front().filename()) + " does not fit"
                                               : counted(count, "file") + " do not fit",
                           .text = fmt::format("{}", fmt::join(lines, "\n")),
                           .answers = {{"OK", {}}},
                           .isError = true};
}

void askForPartFiles(Editor& editor, LayerId layer) {
  const auto addFiles = [layer](Editor& chosen, const std::vector<Path>& files) {
    surveyPartsThen(chosen, files, [layer](Editor& e, const Result<PartSurvey>& survey) {
      if (survey)
        addSurveyedParts(e, *survey, layer);
      else
        e.showError("Could not add the part", survey.error());
    });
  };
  const Layer* named = editor.project().stack->findLayer(layer);
  editor.dialog = FileRequest{named ? fmt::format("Add parts to the layer {}", named->name)
                                    : "Add parts: images that are laid out like the sheet, such as hats",
                              "Add",
                              editor.sheet()->image.parent_path(),
                              importExtensions(),
                              "",
                              addFiles,
                              true};
}

}  // namespace fb
