#include "pixels/editor_stage.hpp"

#include <glad/gl.h>

#include "import/sheet_loading.hpp"
#include "ui/widgets/drawing.hpp"

namespace fb {
namespace {

/// The editor smooths a turned clip unless it is enlarged. An odd zoom has a pixel at the middle of each of the art's.
constexpr int zoom = 3;

void dress(Project& project, const PixelScene& scene) {
  for (Layer& layer : project.stack.edit().layers) {
    if (!scene.wear.contains(layer.name)) continue;
    const auto part = std::ranges::find(layer.parts, scene.wear.at(layer.name), &Part::name);
    layer.worn = part != layer.parts.end() ? part->id : PartId::None;
  }
  if (scene.dropsHeldClips) project.attachments.clear();
}

std::pair<SheetPixels, WornPixels> artOf(const Project& project, const std::string& skinName) {
  const auto found = std::ranges::find(project.skins, skinName, &Skin::name);
  const Skin* skin = found != project.skins.end() ? &*found : nullptr;
  SheetPixels sheets = loadReadablePixels(project);
  WornPixels parts;
  AllSheetsPartReader reader(project, sheets);
  for (const Layer& layer : project.stack->layers) {
    if (const Part* part = project.stack->findPart(layer.worn)) parts[part->id] = reader.read(*part, skin).pixels;
  }
  for (auto& [id, pixels] : sheets) {
    if (skin != nullptr) pixels = skinnedPixels(*skin, *project.findSheet(id), pixels).value();
  }
  return {sheets, parts};
}

}  // namespace

EditorStage::EditorStage()
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0", "1280x720x24"},
              {}) {
  setenv("DISPLAY", (":" + server_.readLine()).c_str(), 1);
  setenv("XDG_SESSION_TYPE", "x11", 1);  // Or it would open on a Wayland desktop.
  window_ = DesktopWindow::open({}).value();
  host_ = std::make_unique<DesktopHost>(*window_);
}

EditorStage::~EditorStage() { unsetenv("DISPLAY"); }

Bitmap EditorStage::draw(Project project, const PixelScene& scene) {
  dress(project, scene);
  const Baked baked = bake(project);
  const auto [sheets, parts] = artOf(project, scene.skin);
  flipbook::Player player(baked.descriptor, scene.clip);
  player.setFlip(scene.flipX, scene.flipY);
  player.advance(flipbook::fromMilliseconds(scene.milliseconds));

  host_->prepareFrame();
  ImGui::GetIO().DisplaySize = vec(toFloat(window_->pixels()));
  applyTheme(*host_);
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("stage", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  fillRect({0, 0, size.w * zoom, size.h * zoom}, IM_COL32(backdrop.r, backdrop.g, backdrop.b, 255));
  PosePainter{baked, sheets, parts}.draw(player.pose(), {zoom, toFloat(origin) * zoom}, IM_COL32_WHITE, player.time());
  ImGui::GetWindowDrawList()->PopClipRect();
  ImGui::End();
  ImGui::Render();
  host_->present();
  return readWindow();
}

/// The software driver keeps a frame after showing it. OpenGL counts rows from the bottom.
Bitmap EditorStage::readWindow() const {
  Bitmap window({size.w * zoom, size.h * zoom}), picture(size);
  const Size read = window.size();
  glReadPixels(0, window_->pixels().h - read.h, read.w, read.h, GL_RGBA, GL_UNSIGNED_BYTE, &window.at(0, 0));
  for (int y = 0; y < size.h; ++y) {
    for (int x = 0; x < size.w; ++x) picture.at(x, y) = window.at((x * zoom) + 1, read.h - 2 - (y * zoom));
  }
  return picture;
}

}  // namespace fb
