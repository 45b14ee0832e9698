// Carries out the lines of a script as `flipbook-cli play` does, through flipbook.h alone.
#pragma once

#include <flipbook/flipbook.h>

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace driver {

using Json = nlohmann::json;

/// Why a descriptor or a line is refused.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class ScriptRunner {
 public:
  using Print = std::function<void(std::string_view line)>;

  ScriptRunner(std::string_view descriptor, Print print);
  ~ScriptRunner() { flipbook_descriptor_destroy(descriptor_); }
  ScriptRunner(const ScriptRunner&) = delete;
  ScriptRunner& operator=(const ScriptRunner&) = delete;

  void runLine(const Json& line);

 private:
  /// What `save` prints and `restore` takes, in hexadecimal.
  struct Saved {
    std::string playhead, outfit;
  };

  // These are in script_runner.cpp.
  static flipbook_descriptor parse(std::string_view text);
  void run(std::string_view command, const Json& value);
  bool hasMachine() const { return flipbook_machine_state(machine_) != FLIPBOOK_NONE; }
  void leaveMachine();
  void setSwitch(std::string_view command, const Json& value);
  void controlPlayer(std::string_view command, const Json& value) const;
  void feedMachine(std::string_view command, const Json& value) const;
  void setParameters(const Json& values) const;
  void chooseSkin(const Json& value) const;
  void wearParts(const Json& parts) const;
  void holdClips(const Json& clips);
  void advance(const Json& milliseconds);

  // These are in script_saving.cpp.
  void save();
  void restore(const Json& value);
  void reload(const Json& file);

  flipbook_descriptor descriptor_;
  flipbook_player player_;
  flipbook_machine machine_;
  flipbook_outfit outfit_;
  std::optional<Saved> lastSaved_;
  bool machineRuns_;
  bool showsDrawList_ = false, traces_ = false;
  Print print_;
};

}  // namespace driver
