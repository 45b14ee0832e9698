#include "editor/playground/playground.hpp"

#include "editor/geometry/camera.hpp"
#include "editor/geometry/clip_bounds.hpp"
#include "editor/words/value_words.hpp"

namespace fb {
namespace {

constexpr Flicks longestCatchUp = std::chrono::milliseconds(250);
constexpr Flicks phaseBetweenActors = std::chrono::milliseconds(137);

template <class Id>
std::optional<std::size_t> bakedIndex(const std::vector<Id>& ids, Id id) {
  const auto found = std::ranges::find(ids, id);
  return found == ids.end() ? std::nullopt : std::optional<std::size_t>(found - ids.begin());
}

/// True if the settings have changed so that the scene must start again.
bool needsNewStage(const Scene& a, const Scene& b) {
  return a.kind != b.kind || a.balls != b.balls || a.ballSpeed != b.ballSpeed || a.chaser != b.chaser;
}

}  // namespace

void Playground::follow(const Project& project, const Baked& baked) {
  const bool keepsRunning = !now_.actors.empty() && !needsNewStage(scene_, project.scene) && !baked.states.empty();
  baked_ = &baked;
  projectMachine_ = project.machine;
  scene_ = project.scene;
  controls_.bind(*projectMachine_, scene_.kind);
  chaserClips_ = chaserClips(project, baked);
  drives_ = ClipDrives(baked.descriptor);
  hasDummy_ = scene_.kind == SceneKind::Platformer && hasStates() && hasHitBox(baked.descriptor);
  if (hasStates()) {
    cell_ = clipBounds(baked.descriptor, flipbook::Machine(baked.descriptor).player().clip());
    chaserCell_ = chaserClips_.empty() ? RectF{} : clipBounds(baked.descriptor, chaserClips_[0].clip);
  }
  const TransitionId wasRehearsed = rehearsed_;
  if (keepsRunning) {
    rebind();
  } else {
    restart();
  }
  rehearse(wasRehearsed);
}

void Playground::rebind() {
  presses_ = {};
  for (Actor& actor : now_.actors) {
    actor.machine.rebind(baked_->descriptor);
    // The runtime goes by names, so it loses a state that was renamed.
    const auto index = bakedIndex(baked_->states, actor.state);
    if (index && actor.machine.state() != static_cast<flipbook::StateId>(*index)) {
      actor.machine.enter(static_cast<flipbook::StateId>(*index));
    }
  }
  now_.chaser.rebind(baked_->descriptor);
  now_.dummy.player.rebind(baked_->descriptor);
  if (!now_.dummy.player.play(baked_->find(scene_.dummy))) now_.dummy.player = {};
  if (now_.stage.chaser) animateChaser(now_.chaser, chaserClips_, *now_.stage.chaser, {});
  measureBodies();
}

void Playground::measureBodies() {
  const float scale = characterScale(scene_, cell_.h);
  for (Body& body : now_.stage.characters) body.shape = Camera{scale * body.size}.toView(cell_);
  if (now_.stage.chaser) now_.stage.chaser->shape = Camera{scale}.toView(chaserCell_);
}

void Playground::restart() {
  now_ = {};
  recording_ = {};
  rewoundTo_.reset();
  heldByKey_.clear();
  pendingTime_ = {};
  rehearse(TransitionId::None);
  if (!hasStates()) return;
  now_.stage = rulesOf(scene_.kind).start(scene_);
  for (int i = 0; i < std::ssize(now_.stage.characters); ++i) {
    flipbook::LargeMachine machine(baked_->descriptor);
    if (i > 0) machine.advance(phaseBetweenActors * i);
    now_.actors.push_back({machine, baked_->states[static_cast<std::size_t>(machine.state())]});
  }
  rebind();
}

bool Playground::usesKey(Key key) const { return hasStates() && (controls_.moves(key) || controls_.isBound(key)); }

bool Playground::feeds(std::string_view parameter) const {
  const auto names = rulesOf(scene_.kind).feeds;
  return std::ranges::find(names, parameter) != names.end();
}

const flipbook::LargeMachine* Playground::machine() const {
  if (rehearsal_) return &rehearsal_->machine();
  return now_.actors.empty() ? nullptr : &now_.actors[0].machine;
}

void Playground::advance(Flicks elapsed) {
  if (!hasStates()) return;
  if (controls_.touched()) rehearse(TransitionId::None);
  for (pendingTime_ += std::min(elapsed, longestCatchUp); pendingTime_ >= sceneStep; pendingTime_ -= sceneStep) {
    if (rehearsal_) {
      rehearsal_->advance(sceneStep);
    } else {
      step();
    }
    controls_.endStep();
  }
}

void Playground::step() {
  resumeFromRewind();
  for (std::size_t i = 0; i < now_.actors.size(); ++i) {
    const State* state = projectMachine_->findState(now_.actors[i].state);
    now_.stage.characters[i].movement = state != nullptr ? static_cast<float>(state->movement) : 1;
    now_.stage.characters[i].drive = drives_.of(now_.actors[i].machine.player());
  }
  if (controls_.wasSteered() && now_.stage.characters[0].movement == 0)
    presses_.report({.cause = IgnoredPress::Cause::CannotMove, .machine = now_.actors[0].machine});
  if (now_.stage.chaser) now_.stage.chaser->drive = drives_.of(now_.chaser);
  const Stage before = now_.stage;
  rulesOf(scene_.kind).step(now_.stage, scene_, controls_.steering());
  now_.events.clear();
  applyKeys();
  for (std::size_t i = 0; i < now_.actors.size(); ++i) advanceActor(i, before.characters[i]);
  const float scale = characterScale(scene_, cell_.h);
  if (now_.stage.chaser)
    carryChaser(now_.stage, scale * lengthOf(animateChaser(now_.chaser, chaserClips_, *now_.stage.chaser, sceneStep)));
  const Camera placed{scale, now_.stage.characters[0].at};
  if (hasDummy_)
    now_.dummy.step(
        now_.actors[0].machine.pose().box(hitBoxName).transform([&](RectF box) { return placed.toView(box); }));
  ++now_.step;
  recording_.add(now_);
}

void Playground::advanceActor(std::size_t index, const Body& before) {
  Actor& actor = now_.actors[index];
  sendSceneInputs(index, before);
  PointF moved;
  if (index == 0) presses_.beginStep(graph(), actor.machine);
  actor.machine.advance(sceneStep, [&](const flipbook::Event& event) {
    addMove(moved, event);
    if (index == 0 && event.kind == flipbook::Event::Kind::Enter) presses_.noteEnter(graph(), actor.machine);
    const bool isEnd = event.kind == flipbook::Event::Kind::SpanEnd;
    if (index == 0 && (isEnd || event.kind == flipbook::Event::Kind::Frame))
      now_.events.push_back({std::string(event.name), eventText(event)});
  });
  if (index == 0) presses_.endStep(graph(), actor.machine);
  actor.state = baked_->states[static_cast<std::size_t>(actor.machine.state())];
  Body& body = now_.stage.characters[index];
  body.drive = drives_.of(actor.machine.player());
  if (body.drive == Drive::Keys && moved == PointF{}) return;
  rulesOf(scene_.kind).carry(body, before.at, moved * (characterScale(scene_, cell_.h) * body.size));
}

/// A bool is set only as its key goes down or up, so it can also be set by hand.
void Playground::applyKeys() {
  for (const Parameter& parameter : projectMachine_->parameters) {
    if (parameter.type == ParameterType::Trigger) {
      if (controls_.wasPressed(parameter.id)) pressParameter(parameter.id);
    } else if (controls_.isDown(parameter.id)) {
      if (heldByKey_.insert(parameter.id).second) pressParameter(parameter.id);
    } else if (heldByKey_.erase(parameter.id) > 0) {
      setParameterOnAll(parameter.id, 0);
    }
  }
}

void Playground::pressParameter(ParameterId parameter) {
  setParameterOnAll(parameter, 1);
  if (const auto index = hasStates() ? bakedIndex(baked_->parameters, parameter) : std::nullopt)
    presses_.press(static_cast<flipbook::ParameterId>(*index));
}

/// Sets the parameters that the scene controls. A trigger fires when its value, such as `hitWall`, turns on.
void Playground::sendSceneInputs(std::size_t actor, const Body& before) {
  const Body& body = now_.stage.characters[actor];
  for (std::size_t i = 0; i < graph().parameters.size(); ++i) {
    const flipbook::Parameter& parameter = graph().parameters[i];
    if (!feeds(parameter.name)) continue;
    const double value = parameterValue(body, parameter.name);
    const bool begins = value != 0 && parameterValue(before, parameter.name) == 0;
    if (parameter.type != ParameterType::Trigger || begins) setParameter(actor, i, value);
  }
  if (body.heading == before.heading || body.heading == PointF{}) return;
  now_.actors[actor].machine.face(body.heading.x, body.heading.y);
  if (actor == 0) recording_.recordFace(body.heading);
}

void Playground::setParameter(std::size_t actor, std::size_t parameter, double value) {
  flipbook::LargeMachine& machine = now_.actors[actor].machine;
  const flipbook::Parameter& target = graph().parameters[parameter];
  const auto id = static_cast<flipbook::ParameterId>(parameter);
  if (target.type == ParameterType::Bool) value = value != 0 ? 1 : 0;
  if (target.type == ParameterType::Trigger) {
    machine.fire(id);
    if (actor == 0) recording_.recordFire(target.name);
  } else if (machine.value(id) != value) {
    machine.set(id, value);
    if (actor == 0) recording_.recordSet(target.name, value);
  }
}

void Playground::setParameterOnAll(ParameterId parameter, double value) {
  const auto index = hasStates() ? bakedIndex(baked_->parameters, parameter) : std::nullopt;
  if (!index) return;
  resumeFromRewind();
  for (std::size_t actor = 0; actor < now_.actors.size(); ++actor) setParameter(actor, *index, value);
  if (rehearsal_) rehearsal_->machine().set(static_cast<flipbook::ParameterId>(*index), value);
}

void Playground::set(ParameterId parameter, double value) { setParameterOnAll(parameter, value); }

void Playground::fire(ParameterId trigger) {
  rehearse(TransitionId::None);
  pressParameter(trigger);
}

void Playground::rehearse(TransitionId transition) {
  const auto index = now_.actors.empty() ? std::nullopt : bakedIndex(baked_->transitions, transition);
  if (index) presses_ = {};
  rehearsed_ = index ? transition : TransitionId::None;
  if (index)
    rehearsal_.emplace(baked_->descriptor, *index, now_.actors[0].machine);
  else
    rehearsal_.reset();
}

void Playground::rewindTo(int index) {
  const std::deque<Moment>& moments = recording_.moments();
  if (moments.empty()) return;
  rehearse(TransitionId::None);
  rewoundTo_ = std::clamp(index, 0, static_cast<int>(moments.size()) - 1);
  now_ = moments[*rewoundTo_];
  rebind();
}

void Playground::resumeFromRewind() {
  if (!rewoundTo_) return;
  recording_.cutAfter(*rewoundTo_);
  rewoundTo_.reset();
  // A key that was down at that moment may not be down now.
  heldByKey_.clear();
  for (std::size_t i = 0; i < baked_->parameters.size(); ++i) {
    const Parameter* parameter = projectMachine_->findParameter(baked_->parameters[i]);
    const bool on = now_.actors[0].machine.value(static_cast<flipbook::ParameterId>(i)) != 0;
    if (on && parameter->type == ParameterType::Bool && !parameter->key.empty()) heldByKey_.insert(parameter->id);
  }
}

Figure Playground::rehearsedFigure() const {
  const float scale = characterScale(scene_, cell_.h);
  Body body = rulesOf(scene_.kind).start(scene_).characters[0];
  body.shape = now_.stage.characters[0].shape;
  rulesOf(scene_.kind).carry(body, body.at, rehearsal_->travelled() * scale);
  return {rehearsal_->machine().pose(), body.at, scale, rehearsal_->machine().player().time()};
}

std::vector<Figure> Playground::figures() const {
  if (rehearsal_) return {rehearsedFigure()};
  const float scale = characterScale(scene_, cell_.h);
  std::vector<Figure> figures;
  for (std::size_t i = 0; i < now_.actors.size(); ++i) {
    const Body& body = now_.stage.characters[i];
    figures.push_back(
        {now_.actors[i].machine.pose(), body.at, scale * body.size, now_.actors[i].machine.player().time(), i});
  }
  if (now_.stage.chaser && !chaserClips_.empty())
    figures.push_back({now_.chaser.pose(), now_.stage.chaser->at, scale, now_.chaser.time()});
  if (hasDummy_ && scene_.dummy != ClipId::None)
    figures.push_back({now_.dummy.player.pose(), Dummy::at, scale, now_.dummy.player.time()});
  return figures;
}

}  // namespace fb
