#pragma once

#include <flipbook/machine.hpp>

#include "bake/bake.hpp"
#include "editor/playground/chaser.hpp"
#include "editor/playground/controls.hpp"
#include "editor/playground/recording.hpp"
#include "editor/playground/rehearsal.hpp"

namespace fb {

/// Someone on the stage, ready to draw.
struct Figure {
  flipbook::Pose pose;
  PointF at;
  float scale = 1;
  Flicks time{};         ///< In its clip.
  std::size_t skin = 0;  ///< How many further on than the main character's.
};

/// Lets the artist play the character: a small scene that feeds the shipped runtime's machine on a fixed step.
class Playground {
 public:
  /// Call after each change of the bake. The scene and the machine carry on where they were.
  void follow(const Project& project, const Baked& baked);
  /// Whether the scene or a parameter uses that key, which is then no shortcut.
  bool usesKey(Key key) const;

  Controls& controls() { return controls_; }
  const Controls& controls() const { return controls_; }
  /// Runs the steps that have come due. After `rewindTo`, it goes on from the moment that shows.
  void advance(Flicks elapsed);
  void restart();

  /// The main character's machine at the moment that shows, which may be a recorded one. Null without states.
  const flipbook::Machine* machine() const;
  /// Whether the scene sets the parameter of that name itself.
  bool feeds(std::string_view parameter) const;
  void set(ParameterId parameter, double value);
  void fire(ParameterId trigger);
  /// Plays just that transition over and over; `None` goes back to the scene.
  void rehearse(TransitionId transition);
  TransitionId rehearsed() const { return rehearsed_; }
  const Rehearsal* rehearsal() const { return rehearsal_ ? &*rehearsal_ : nullptr; }

  /// These two need a `machine`.
  const Stage& stage() const { return now_.stage; }
  std::vector<Figure> figures() const;  ///< The main character first.

  /// Null unless the scene has one, and something to hit it with.
  const Dummy* dummy() const { return hasDummy_ && !rehearsal_ ? &now_.dummy : nullptr; }

  const Recording& recording() const { return recording_; }
  /// Shows that one of the recording's moments.
  void rewindTo(int index);
  std::optional<int> rewoundTo() const { return rewoundTo_; }
  /// The `flipbook-cli play` script of the inputs since the last restart.
  std::string scriptOfRecording() const { return recording_.script(); }

 private:
  bool hasStates() const { return baked_ != nullptr && !baked_->states.empty(); }
  const flipbook::Graph& graph() const { return baked_->descriptor.machine; }
  void rebind();
  void measureBodies();
  void resumeFromRewind();
  void step();
  void applyKeys();
  void sendSceneInputs(std::size_t actor, const Body& before);
  void setParameter(std::size_t actor, std::size_t parameter, double value);
  void setParameterOnAll(ParameterId parameter, double value);

  const Baked* baked_ = nullptr;
  Shared<Machine> projectMachine_;
  Scene scene_;
  ChaserClips chaserClips_;
  bool hasDummy_ = false;
  RectF cell_, chaserCell_;  ///< Relative to the pivot, in the art's pixels.

  Controls controls_;
  std::set<ParameterId> heldByKey_;
  Moment now_;
  Flicks pendingTime_{};  ///< Time that has not yet made a step.
  Recording recording_;
  std::optional<int> rewoundTo_;
  TransitionId rehearsed_ = TransitionId::None;
  std::optional<Rehearsal> rehearsal_;
};

}  // namespace fb
