#include "desktop/desktop_host.hpp"

#include <glad/gl.h>

#include <span>
#include <utility>

#include "desktop/imgui_font_versions.hpp"
#include "ui/widgets/theme.hpp"

namespace fb {
namespace {

void recordDrawData(const ImDrawData& data, std::string& bytes) {
  const auto append = [&](const auto& buffer) {
    bytes.append(reinterpret_cast<const char*>(buffer.Data), buffer.size_in_bytes());
  };
  bytes.clear();
  for (const ImDrawList* list : imgui::listsOf(data)) {
    append(list->CmdBuffer);
    append(list->IdxBuffer);
    append(list->VtxBuffer);
  }
}

/// From ImGui 1.92.8 on, the backend binds a smoothing sampler, which would overrule the textures and blur pixel art.
void useTexturesOwnFilters(const ImDrawData& data) {
  if (imgui::listsOf(data).empty()) return;
  ImDrawCmd unbind;
  unbind.UserCallback = [](const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) { glBindSampler(0, 0); };
  imgui::listsOf(data).front()->CmdBuffer.push_front(unbind);
}

}  // namespace

DesktopHost::DesktopHost(DesktopWindow& window) : window_(window), scale_(window.scale()) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
  const auto paste = [](auto* /*unused*/) {
    auto& self = static_cast<DesktopHost&>(host());
    const char* text = self.window_.clipboard();
    self.needGlyphs(text);
    return text;
  };
  imgui::useClipboard(paste, [](auto* /*unused*/, const char* text) { host().setClipboard(text); });

  ImGui_ImplOpenGL3_Init("#version 330 core");
  fonts_.rebuild(scale_);
}

DesktopHost::~DesktopHost() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void DesktopHost::prepareFrame() {
  textures_.sweep();
  scale_ = window_.scale();
  if (!fonts_.isStale(scale_)) return;
  fonts_.rebuild(scale_);
  shown_.clear();
}

void DesktopHost::present() {
  if (window_.isMinimised()) return;
  window_.showCursor(ImGui::GetMouseCursor());

  ImDrawData* data = ImGui::GetDrawData();
  recordDrawData(*data, latest_);
  // After a resize, Mesa's software driver gives the buffer its new size only at the next swap, so draw twice.
  const bool damaged = window_.takeDamage();
  const bool forced = std::exchange(drawAgain_, damaged) || damaged;
  if (!forced && drawnUploads_ == textures_.uploads() && latest_ == shown_) return;
  shown_.swap(latest_);
  drawnUploads_ = textures_.uploads();

  const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
  glClearColor(ground.x, ground.y, ground.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  useTexturesOwnFilters(*data);
  ImGui_ImplOpenGL3_RenderDrawData(data);
  window_.swapBuffers();
}

}  // namespace fb
