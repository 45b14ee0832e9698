#include "ui/dialogs/export_dialog.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/files/file_browser.hpp"
#include "editor/words/path_words.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "ui/dialogs/dialog_parts.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

std::string describeResult(const PreparedExport& result) {
  double bytes = 0;
  for (const FileContent& content : result.files) bytes += static_cast<double>(content.bytes.size());
  std::string text = fmt::format(
      "{} · {}", counted(result.files.size(), "file"),
      bytes < 1e6 ? fmt::format("{:.0f} kB", std::ceil(bytes / 1e3)) : fmt::format("{:.1f} MB", bytes / 1e6));
  if (result.pictures.empty()) return text;
  text += fmt::format(" · {} × {} px", result.pictures.front()->width(), result.pictures.front()->height());
  const auto isPng = [](const FileContent& content) { return lowerExtension(content.file) == ".png"; };
  const auto images = std::max(std::ssize(result.pictures), std::ranges::count_if(result.files, isPng));
  return images == 1 ? text : fmt::format("{}, the first of {} images", text, images);
}

void wholeNumberProperty(const char* name, int& value, int least, int most, std::string_view unit) {
  property(name);
  if (const auto typed = numberField({.id = name, .least = 1.0 * least, .most = 1.0 * most, .suffix = unit}, value)) {
    value = static_cast<int>(*typed);
  }
}

const char* commandOf(GameEngine engine) {
  constexpr std::array ids{"file.exportForGodot", "file.exportForWeb", "file.exportForUnity"};
  return ids[std::to_underlying(engine)];
}

/// Returns the engine whose runtime would play what this format drops.
std::optional<GameEngine> engineThatCanDoMore(std::string_view format) {
  if (format == "godot4") return GameEngine::Godot;
  if (format == "unity") return GameEngine::Unity;
  if (format == "phaser" || format == "texturepacker") return GameEngine::Web;
  return std::nullopt;
}

void drawGameButtons(Ui& ui, RectF area) {
  fillRect(area, colour::accentWash, px(6));
  area = inset(area, px(8));
  const float width = px(146);
  moveTo(topLeft(cutRight(area, gameEngines.size() * (width + px(6)) - px(6))));
  for (const GameEngineWords& words : gameEngines) {
    ui.commandButton(commandOf(words.engine), fmt::format("Export for {}", words.title), ButtonStyle::Plain, width);
    ImGui::SameLine(0, px(6));
  }
  cutLeft(area, px(4));
  drawText(area, "The whole character in your game, with states, events, boxes and layers:");
}

}  // namespace

ExportDialog::ExportDialog(const Editor& editor, const ExportRequest& /*request*/) : folder_(startFolder(editor)) {
  options_.clip = editor.selection().clip;
  const std::vector<ExportTarget>& remembered = editor.project().exports;
  if (!remembered.empty()) loadTarget(remembered.back());
}

ExportFormat ExportDialog::format() const {
  return findExportFormat(options_.format).value_or(exportFormats().front());
}

void ExportDialog::chooseFormat(const Editor& editor, const ExportFormat& chosen) {
  // A picture that is enlarged for people says nothing of the size that a game needs.
  if (chosen.movingPicture != format().movingPicture) options_.scale = 1;
  options_.format = chosen.name;
  typed_.reset();
  const std::vector<ExportTarget>& remembered = editor.project().exports;
  const auto same = std::ranges::find(remembered, chosen.name, &ExportTarget::format);
  if (same != remembered.end() && !chosen.movingPicture) loadTarget(*same);
  if (chosen.packs && chosen.name != ExportTarget().format && !options_.pack) options_.pack.emplace();
  ImGui::ClearActiveID();  // A field that is being typed into would keep the old name.
  wantsFocus_ = true;
}

void ExportDialog::loadTarget(const ExportTarget& remembered) {
  const ClipId selected = options_.clip;
  options_ = remembered;
  if (options_.clip == ClipId::None) options_.clip = selected;
  folder_ = remembered.file.parent_path();
  typed_ = utf8(remembered.file.filename());
}

ExportTarget ExportDialog::target(const Editor& editor) const {
  const bool named = typed_ && !trimmed(*typed_).empty();
  const std::string usual = defaultExportName(editor, options_);
  ExportTarget result{.file = named ? resolveTypedPath(folder_, *typed_) : folder_ / pathFromUtf8(usual),
                      .format = std::string(format().name)};
  if (named && disk::isFolder(result.file)) result.file /= pathFromUtf8(usual);
  if (lowerExtension(result.file) != format().extension) result.file += format().extension;
  if (format().packs) result.pack = options_.pack;
  if (format().movingPicture) result.clip = options_.clip;
  if (!format().needsPixels) return result;
  result.scale = options_.scale;
  if (result.scale != 1) result.filter = options_.filter;
  result.wears = options_.wears;
  return result;
}

void ExportDialog::draw(Ui& ui, RectF area) {
  drawText(cutTop(area, px(30)), "Export", colour::text, Align::Left, Host::Font::Bold);
  drawGameButtons(ui, cutTop(area, controlHeight() + px(16)));
  cutTop(area, px(10));
  const RectF fileRow = cutBottom(area, controlHeight());
  const RectF message = cutBottom(area, px(30));
  drawFormats(ui, cutLeft(area, px(236)));
  cutLeft(area, px(12));

  beginScrolling("options", cutRight(area, px(216)), {0, 0});
  drawPurpose(ui);
  if (format().packs) drawPackOptions();
  if (format().movingPicture) drawPictureOptions(ui.editor);
  if (format().needsPixels) drawScaleOptions();
  if (format().needsPixels) drawOutfitOptions(*ui.editor.project().stack);
  drawRemembered(ui);
  ImGui::EndChild();
  cutRight(area, px(12));

  const ExportTarget chosen = target(ui.editor);
  preview_.update(chosen, [&] {
    return std::bind_front(prepareExport, ui.editor.project(), chosen, ui.editor.document().pixels());
  });
  if (preview_.isWorking()) ui.requestRedraw();
  drawResult(ui, area);
  drawFileRow(ui, fileRow, message);
}

void ExportDialog::drawPurpose(Ui& ui) const {
  paragraph(format().purpose, colour::text, Host::Font::Body);
  if (format().experimental) paragraph("Experimental: it has not been run in its engine.", colour::warning);
  const auto engine = engineThatCanDoMore(format().name);
  if (!engine) return;
  paragraph("Frames only: it needs no runtime, and has no states, events, boxes or layers.", colour::warning);
  if (button(fmt::format("Export for {} instead", wordsOf(*engine).title), ButtonStyle::Plain, freeWidth()))
    ui.run(commandOf(*engine));
}

void ExportDialog::drawFormats(Ui& ui, RectF area) {
  const std::span<const ExportFormat> formats = exportFormats();
  const auto current = std::ranges::find(formats, format().name, &ExportFormat::name) - formats.begin();
  const bool inANumber = ImGui::IsAnyItemActive() && !inFileField_;
  auto wanted =
      std::clamp(current + (inANumber ? 0 : listStepsFromKeys(ui)), std::ptrdiff_t{0}, std::ssize(formats) - 1);
  const float height = std::min(px(28), std::floor(area.h / formats.size()));
  for (std::ptrdiff_t i = 0; i < std::ssize(formats); ++i) {
    const IdScope scope(i);
    RectF row = cutTop(area, height);
    const bool hovered = hitArea("format", row);
    addLandmark("format", formats[i].name, row);
    if (ImGui::IsItemClicked(0)) wanted = i;
    if (i == current || hovered) fillRect(row, i == current ? colour::accentWash : colour::popup, px(5));
    cutLeft(row, px(10));
    drawText(row, formats[i].title, colour::text, Align::Left, i == current ? Host::Font::Bold : Host::Font::Body);
  }
  if (wanted != current) chooseFormat(ui.editor, formats[wanted]);
}

void ExportDialog::drawPackOptions() {
  section("Atlas");
  if (format().name == ExportTarget().format) {
    if (checkbox("Trim and pack", options_.pack.has_value()))
      options_.pack = options_.pack ? std::nullopt : std::optional(PackOptions{});
    tooltip("Otherwise the game gets the sheets as they are");
  }
  if (!options_.pack) return;
  PackOptions& pack = *options_.pack;
  wholeNumberProperty("Padding", pack.padding, 0, 256, "px");
  tooltip("Clear pixels between two drawings");
  wholeNumberProperty("Extrude", pack.extrude, 0, 256, "px");
  tooltip("Repeats each drawing’s edge, so that a smooth filter picks up nothing else");
  wholeNumberProperty("Largest", pack.maxSize, 1, 16384, "px");
  tooltip("What does not fit goes on further images");
  if (checkbox("Power of two", pack.powerOfTwo)) pack.powerOfTwo = !pack.powerOfTwo;
}

void ExportDialog::drawPictureOptions(const Editor& editor) {
  section("Picture");
  property("Clip");
  const Baked& baked = editor.document().baked();
  if (baked.find(options_.clip) == flipbook::ClipId::None && !baked.clips.empty()) options_.clip = baked.clips.front();
  const Clip* shown = editor.project().findClip(options_.clip);
  if (beginDropdown("clip", shown ? shown->name : "", freeWidth())) {
    for (const ClipId clip : baked.clips) {
      if (menuItem(editor.project().findClip(clip)->name, {}, clip == options_.clip)) options_.clip = clip;
    }
    ImGui::EndPopup();
  }
}

void ExportDialog::drawScaleOptions() {
  section("Size");
  property("Scale");
  const NumberField field{
      .id = "Scale", .least = smallestScale, .most = largestScale, .decimals = 3, .step = 0.5, .suffix = "×"};
  options_.scale = numberField(field, options_.scale).value_or(options_.scale);
  tooltip("0.5 is half the size. Pivots, boxes, points and root motion are scaled too");
  if (options_.scale == 1) return;
  constexpr std::array<const char*, scaleFilterNames.size()> titles{"Automatic", "Whole pixels", "Smooth"};
  property("Filter");
  if (beginDropdown("filter", titles[std::to_underlying(options_.filter)], freeWidth())) {
    for (const ScaleFilter filter : {ScaleFilter::Auto, ScaleFilter::Pixel, ScaleFilter::Smooth}) {
      if (menuItem(titles[std::to_underlying(filter)], {}, filter == options_.filter)) options_.filter = filter;
    }
    ImGui::EndPopup();
  }
}

void ExportDialog::drawOutfitOptions(const LayerStack& stack) {
  std::map<LayerId, PartId>& wears = options_.wears;
  std::erase_if(wears, [&](const auto& wear) {
    return stack.findLayer(wear.first) == nullptr ||
           (wear.second != PartId::None && stack.findPart(wear.second) == nullptr);
  });
  if (stack.layers.empty()) return;
  section(format().keepsLayers ? "Starting outfit" : "Outfit");
  for (const Layer& layer : stack.layers) {
    const IdScope scope(std::to_underlying(layer.id));
    const bool pinned = wears.contains(layer.id);
    const PartId wornId = pinned ? wears.at(layer.id) : layer.worn;
    const Part* worn = stack.findPart(wornId);
    property(layer.name);
    const std::string chosen = worn != nullptr ? worn->name : "Nothing";
    if (!beginDropdown("wear", pinned ? chosen : "As previewed", freeWidth())) continue;
    if (menuItem("As previewed", {}, !pinned)) wears.erase(layer.id);
    if (menuItem("Nothing", {}, pinned && wornId == PartId::None)) wears[layer.id] = PartId::None;
    for (const Part& part : layer.parts) {
      const IdScope ofPart(std::to_underlying(part.id));
      if (menuItem(part.name, {}, pinned && wornId == part.id)) wears[layer.id] = part.id;
    }
    ImGui::EndPopup();
  }
}

void ExportDialog::drawRemembered(Ui& ui) {
  const Project& project = ui.editor.project();
  section("Next time");
  paragraph(fmt::format("{} writes {} again, without asking.", shortcutName(ctrl(key('E'))),
                        project.exports.empty() ? "what you export here" : "these"));
  for (std::ptrdiff_t i = 0; i < std::ssize(project.exports); ++i) {
    const IdScope scope(i);
    if (button(utf8(project.exports[i].file.filename()), ButtonStyle::Plain, freeWidth() - controlHeight() - px(2)))
      loadTarget(project.exports[i]);
    tooltip(shownPath(project.exports[i].file));
    ImGui::SameLine(0, px(2));
    if (iconButton(icon::close, "Stop repeating this export")) {
      ui.post([file = project.exports[i].file](Editor& e) { forgetExport(e, file); });
    }
  }
  if (checkbox("Also on each save", project.exportOnSave)) ui.run("file.exportOnSave");
}

void ExportDialog::drawResult(Ui& ui, RectF area) const {
  const auto& result = preview_.result();
  const bool hasNotes = result && (!*result || !(*result)->notes.empty());
  if (hasNotes) {
    beginScrolling("notes", cutBottom(area, px(120)), px(0, 4));
    if (!*result) {
      paragraph(shownError(result->error()), colour::danger);
      const auto locate = answerToLocate(ui.editor, result->error());
      if (locate && button(locate->label, ButtonStyle::On)) closeDialog(ui, locate->action);
    }
    for (const std::string& note : *result ? (*result)->notes : std::vector<std::string>()) {
      paragraph(fmt::format("{}  {}", icon::warning, note), colour::warning);
    }
    ImGui::EndChild();
  }
  const RectF caption = cutBottom(area, px(24));
  fillRect(area, colour::canvas, px(6));
  if (preview_.isWorking()) drawText(caption, "Working…", colour::dim, Align::Centre, Host::Font::Small);
  if (!result || !*result) return;
  if (!preview_.isWorking()) {
    drawText(caption, describeResult(**result), colour::dim, Align::Centre, Host::Font::Small);
    addLandmark("export", "result", area);
  }
  if ((*result)->pictures.empty()) {
    emptyState(area, icon::file, "Text only", "This format has no picture.");
    return;
  }
  const BitmapRef& picture = (*result)->pictures.front();
  const RectF whole = toFloat(picture->bounds());
  const RectF shown = Camera::fitting(whole, inset(area, px(8))).toView(whole);
  drawChequers(shown);
  drawBitmap(picture, picture->bounds(), shown);
}

void ExportDialog::drawFileRow(Ui& ui, RectF row, RectF message) {
  moveTo(topLeft(row));
  const TextOutcome name =
      textField({.id = "path",
                 .hint = "Type or paste a name or a path",
                 .width = row.w - (3 * px(96)),
                 .takeFocus = std::exchange(wantsFocus_, false)},
                typed_.value_or(defaultExportName(ui.editor, options_) + std::string(format().extension)));
  inFileField_ = ImGui::IsItemActive();
  if (name.changed) typed_ = name.text;
  const ExportTarget chosen = target(ui.editor);
  const bool warned = mayReplace_ == chosen.file;
  drawPathLine(message, chosen.file, warned ? colour::warning : colour::dim, Host::Font::Small,
               warned ? " already exists. Replace it?" : "");
  ImGui::SameLine();
  if (button("Browse…", ButtonStyle::Plain, px(90)))
    closeDialog(ui, [chosen](Editor& e) { askWhereToExport(e, chosen); });
  ImGui::SameLine();
  if (button("Cancel", ButtonStyle::Plain, px(90))) closeDialog(ui);
  ImGui::SameLine();
  if (!button(warned ? "Replace" : "Export", ButtonStyle::Primary, px(90)) && !pressedEnter(ui)) return;
  const bool ours = std::ranges::count(ui.editor.project().exports, chosen.file, &ExportTarget::file) > 0;
  if (warned || ours || !disk::exists(chosen.file)) closeDialog(ui, [chosen](Editor& e) { addExport(e, chosen); });
  mayReplace_ = chosen.file;
  wantsFocus_ = true;
}

}  // namespace fb
