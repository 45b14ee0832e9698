#pragma once

#include <flipbook/machine.hpp>

#include "bake/bake.hpp"
#include "editor/playground/chaser.hpp"
#include "editor/playground/clip_drive.hpp"
#include "editor/playground/controls.hpp"
#include "editor/playground/press_watch.hpp"
#include "editor/playground/recording.hpp"
#include "editor/playground/rehearsal.hpp"

namespace fb {

/// A character, chaser or dummy, ready to draw.
struct Figure {
  flipbook::Pose pose;
  PointF at;
  float scale = 1;
  Flicks time{};         ///< The time in its clip.
  std::size_t skin = 0;  ///< Added to the index of the main character's skin.
};

/// Lets the artist play the character. A small scene feeds the runtime's machine at a fixed step.
class Playground {
 public:
  /// Call after each change of the bake. The scene and the machine carry on where they were.
  void follow(const Project& project, const Baked& baked);
  /// True if the scene or a parameter uses the key, which then does not work as a shortcut.
  bool usesKey(Key key) const;

  Controls& controls() { return controls_; }
  const Controls& controls() const { return controls_; }
  /// Runs the steps that are due. After `rewindTo`, it resumes from the moment that shows.
  void advance(Flicks elapsed);
  void restart();

  /// Returns the main character's machine at the moment that shows, or null if there are no states.
  const flipbook::LargeMachine* machine() const;
  /// True if the scene sets the parameter of that name itself.
  bool feeds(std::string_view parameter) const;
  void set(ParameterId parameter, double value);
  void fire(ParameterId trigger);
  /// Returns the last press for a few seconds, if it did nothing.
  const IgnoredPress* ignoredPress() const { return presses_.ignored(); }
  /// Call for a key that neither the playground nor a command uses.
  void noteUnusedKey(Key key) { presses_.report({.key = keyName(key)}); }
  /// Plays just that transition over and over; `None` goes back to the scene.
  void rehearse(TransitionId transition);
  TransitionId rehearsed() const { return rehearsed_; }
  const Rehearsal* rehearsal() const { return rehearsal_ ? &*rehearsal_ : nullptr; }

  /// Call these two only while `machine` is not null.
  const Stage& stage() const { return now_.stage; }
  std::vector<Figure> figures() const;  ///< The main character comes first.

  /// Returns null unless the scene has a dummy and a clip has a hit box.
  const Dummy* dummy() const { return hasDummy_ && !rehearsal_ ? &now_.dummy : nullptr; }

  const Recording& recording() const { return recording_; }
  /// Shows the recorded moment at `index`.
  void rewindTo(int index);
  std::optional<int> rewoundTo() const { return rewoundTo_; }
  /// Returns the inputs since the last restart, as a script for `flipbook-cli play`.
  std::string scriptOfRecording() const { return recording_.script(); }

 private:
  bool hasStates() const { return baked_ != nullptr && !baked_->states.empty(); }
  const flipbook::Graph& graph() const { return baked_->descriptor.machine; }
  Figure rehearsedFigure() const;
  void rebind();
  void measureBodies();
  void resumeFromRewind();
  void step();
  void advanceActor(std::size_t index, const Body& before);
  void applyKeys();
  void pressParameter(ParameterId parameter);
  void sendSceneInputs(std::size_t actor, const Body& before);
  void setParameter(std::size_t actor, std::size_t parameter, double value);
  void setParameterOnAll(ParameterId parameter, double value);

  const Baked* baked_ = nullptr;
  Shared<Machine> projectMachine_;
  Scene scene_;
  ChaserClips chaserClips_;
  ClipDrives drives_;
  bool hasDummy_ = false;
  RectF cell_, chaserCell_;  ///< The clips' bounds relative to the pivot, in the art's pixels.

  Controls controls_;
  std::set<ParameterId> heldByKey_;
  PressWatch presses_;
  Moment now_;
  Flicks pendingTime_{};  ///< Elapsed time that is still less than a step.
  Recording recording_;
  std::optional<int> rewoundTo_;
  TransitionId rehearsed_ = TransitionId::None;
  std::optional<Rehearsal> rehearsal_;
};

}  // namespace fb
