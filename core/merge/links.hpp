// The places in a project that name one of its parts by id.
#pragma once

#include <map>

#include "model/project.hpp"

namespace fb {

template <class Id, class Value>
void visitKeys(std::map<Id, Value>& entries, const auto& visit) {
  std::map<Id, Value> visited;
  for (auto& [key, value] : entries) {
    Id id = key;
    visit(id);
    visited.emplace(id, std::move(value));
  }
  entries = std::move(visited);
}

/// Calls `visit` with each link to a sheet, clip, parameter or state, which it may change. Links that only follow from
/// others, such as the clips of a frame window, are left out.
void visitLinks(Project& project, const auto& visit) {
  for (Shared<Clip>& shared : project.clips) {
    Clip& clip = shared.edit();
    visit(clip.mirrorOf);
    visit(clip.set);
    for (Frame& frame : clip.motion.frames) visit(frame.cell.sheet);
  }
  Machine& machine = project.machine.edit();
  visit(machine.start);
  for (State& state : machine.states) visit(state.clip);
  for (Transition& transition : machine.transitions) {
    for (StateId& state : transition.from) visit(state);
    visit(transition.to);
    for (Condition& condition : transition.when) visit(condition.parameter);
  }
  visit(project.scene.dummy);
  visit(project.scene.chaser);
  for (Skin& skin : project.skins) visitKeys(skin.images, visit);
  for (Layer& layer : project.stack.edit().layers) {
    for (Part& part : layer.parts) visitKeys(part.art, visit);
  }
  for (auto& [point, clip] : project.attachments) visit(clip);
  for (ExportTarget& target : project.exports) visit(target.clip);
}

}  // namespace fb
