// Carries out the lines of a `play` script. Each runtime in another language has a driver that does the same.
#pragma once

#include "base/error.hpp"

#include <flipbook/flipbook.hpp>

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <iosfwd>
#include <memory>

namespace fb {

class ScriptRunner {
 public:
  using Json = nlohmann::json;

  ScriptRunner(const flipbook::Descriptor& descriptor, std::ostream& out);

  Result<> runLine(const Json& line);

  /// Is called at the instant of each event, as a game's handler is. It may run a line that only has controls.
  std::function<void(const flipbook::Event&)> onEvent;

 private:
  /// What `save` prints and `restore` takes, in hexadecimal.
  struct Saved {
    std::string playhead, outfit;
  };

  // These are in script_runner.cpp.
  Result<> run(std::string_view command, const Json& value);
  bool hasMachine() const { return machine_.state() != flipbook::StateId::None; }
  void leaveMachine();
  Result<> setSwitch(std::string_view command, const Json& value);
  Result<> controlPlayer(std::string_view command, const Json& value);
  Result<> feedMachine(std::string_view command, const Json& value);
  Result<> setParameters(const Json& values);
  Result<> chooseSkin(const Json& value);
  Result<> wearParts(const Json& parts);
  Result<> holdClips(const Json& clips);
  Result<> advance(const Json& milliseconds);
  Result<> print(std::string_view line);

  // These are in script_saving.cpp.
  Result<> save();
  Result<> restore(const Json& value);
  Result<> reload(const Json& file);

  const flipbook::Descriptor* descriptor_;
  std::unique_ptr<flipbook::Descriptor> reloaded_;
  flipbook::Player player_;
  flipbook::LargeMachine machine_;
  flipbook::Outfit outfit_;
  std::optional<Saved> lastSaved_;
  bool machineRuns_;
  bool showsDrawList_ = false, traces_ = false, listens_ = true;
  std::ostream& out_;
};

}  // namespace fb
