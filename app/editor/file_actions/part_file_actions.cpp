#include "editor/file_actions/part_file_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "editor/actions/layer_actions.hpp"
#include "editor/words/path_words.hpp"
#include "edits/layer_edits.hpp"

namespace fb {
namespace {

std::string describeAddedParts(const LayerStack& stack, const std::vector<PartId>& parts) {
  if (parts.size() > 1) return fmt::format("Added {} as parts.", counted(parts.size(), "file"));
  return fmt::format("Added {} to the layer {}.", stack.findPart(parts[0])->name, layerHolding(stack, parts[0])->name);
}

void noteUnusedPartFiles(Editor& editor, const PartSurvey& survey) {
  if (survey.fitting.empty() && !survey.known.empty())
    editor.showProblem(fmt::format("{} is in the project already.", utf8(survey.known.front().filename())));
  nameMisfitParts(editor, survey);
}

void usePartImages(Editor& editor, PartId part, const PartSurvey& survey) {
  editor.edit("Replace the part's image", [&](Project& project) {
    if (!project.stack->findPart(part)) return;
    for (const PartFile& each : survey.fitting) {
      keepShowingSheet(project, each.sheet);
      editPart(project, part)->art[each.sheet] = each.art();
    }
  });
  noteUnusedPartFiles(editor, survey);
}

/// Asks for files, and looks at them.
void askToSurveyParts(Editor& editor, std::string title, std::string verb,
                      const std::function<void(Editor&, const PartSurvey&)>& then) {
  const auto surveyFiles = [then](Editor& chosen, const std::vector<Path>& files) {
    surveyPartsThen(chosen, files, [then](Editor& e, const Result<PartSurvey>& survey) {
      if (survey)
        then(e, *survey);
      else
        e.showError("Could not read the part", survey.error());
    });
  };
  editor.dialog = FileRequest{.title = std::move(title),
                              .verb = std::move(verb),
                              .folder = editor.sheet()->image.parent_path(),
                              .extensions = importExtensions(),
                              .then = surveyFiles,
                              .takesSeveral = true};
}

}  // namespace

void surveyPartsThen(Editor& editor, const std::vector<Path>& files,
                     const std::function<void(Editor&, const Result<PartSurvey>&)>& then) {
  editor.runJob("Reading " + describeFiles(files),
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
  }
  noteUnusedPartFiles(editor, survey);
}

void nameMisfitParts(Editor& editor, const PartSurvey& survey) {
  constexpr std::size_t mostListed = 8;
  const std::size_t count = survey.problems.size();
  if (count == 0) return;
  std::vector<std::string> lines;
  for (const Error& problem : std::span(survey.problems).first(std::min(count, mostListed)))
    lines.push_back(shownError(problem));
  if (count > mostListed) lines.push_back(fmt::format("And {} more.", count - mostListed));
  editor.dialog = Question{.title = count == 1 ? utf8(survey.misfits.front().filename()) + " does not fit"
                                               : counted(count, "file") + " do not fit",
                           .text = fmt::format("{}", fmt::join(lines, "\n")),
                           .answers = {{"OK", {}}},
                           .isError = true};
}

void askForPartFiles(Editor& editor, LayerId layer) {
  const Layer* named = editor.project().stack->findLayer(layer);
  askToSurveyParts(editor,
                   named ? fmt::format("Add parts to the layer {}", named->name)
                         : "Add parts: images that are laid out like the sheet, such as hats",
                   "Add", [layer](Editor& e, const PartSurvey& survey) { addSurveyedParts(e, survey, layer); });
  std::get<FileRequest>(editor.dialog).takesFolder = true;
}

void askToReplacePartImage(Editor& editor) {
  const Part& part = *chosenPart(editor);
  askToSurveyParts(editor, fmt::format("Choose the image of {}", part.name), "Use",
                   [id = part.id](Editor& e, const PartSurvey& survey) { usePartImages(e, id, survey); });
}

}  // namespace fb
