#pragma once

#include <set>

#include "editor/dialogs.hpp"
#include "editor/files/file_watch.hpp"
#include "editor/files/settings.hpp"
#include "editor/jobs.hpp"
#include "editor/playground/live_machine.hpp"
#include "editor/playground/playground.hpp"
#include "editor/session/art_watch.hpp"
#include "editor/session/checker.hpp"
#include "editor/session/document.hpp"
#include "editor/session/playback.hpp"
#include "editor/session/proposal.hpp"
#include "editor/session/recovery.hpp"
#include "editor/session/selection.hpp"
#include "editor/session/skin_pixels.hpp"
#include "editor/words/time_unit.hpp"
#include "slicing/detect.hpp"

namespace fb {

struct Places {
  Path settingsFile;
  Path samples;
  Path recovery;  ///< With none, unsaved work is not kept.
};

/// A passing message that needs no answer.
struct Notice {
  std::string text;
  bool isWarning = false;
  Flicks left{};
};

enum class WorkspaceId : std::uint8_t { Animate, States };
enum class SheetTool : std::uint8_t { Select, Grid, FreeCells, Region, Key };
enum class Backdrop : std::uint8_t { Checker, Dark, Light, Sky };
enum class ZoomRequest : std::uint8_t { None, In, Out, Fit };

/// How things are shown. None of it is saved with the project or undone.
struct View {
  WorkspaceId workspace = WorkspaceId::Animate;
  SheetTool tool = SheetTool::Select;
  TimeUnit unit = TimeUnit::Fps;
  bool rulerInFrames = false;
  Backdrop backdrop = Backdrop::Checker;
  bool actualSize = true;
  bool allSides = false;
  bool onionSkin = false;
  bool showsMarks = true;
  std::optional<MarkKind> placing;  ///< What the next click or drag in the preview makes.
  bool namingMark = false;          ///< Until the inspector has put the caret in its name.
  std::size_t skin = 0;             ///< 0 is the original, 1 the project's first.
  bool checking = false;
  std::string visitedFinding;
  std::vector<Facing> facings;  ///< The order of sides that was chosen last.
  ClipId renaming = ClipId::None;
  std::optional<Lines> lines;            ///< For proposed clips, once the user has chosen.
  std::set<SheetId> declined;            ///< Sheets for which no clips are proposed.
  ZoomRequest zoom = ZoomRequest::None;  ///< For the view under the pointer; lasts one frame.
};

/// The editor's whole state, without ImGui. Panels read it; the functions of `*_actions.hpp` change it.
class Editor {
 public:
  explicit Editor(Places where);

  Document document;
  Selection selection;
  Playback playback;
  Playground playground;
  Checker checker;
  View view;
  Dialog dialog;
  std::optional<Notice> notice;
  std::vector<Frame> clipboard;
  std::map<SheetId, Detection> detections;
  ArtWatch artWatch;
  Recovery recovery;
  Jobs jobs;

  const Project& project() const { return document.project(); }
  const Sheet* sheet() const { return project().findSheet(selection.sheet); }
  const Clip* clip() const { return project().findClip(selection.clip); }
  const Motion* motion() const { return clip() ? &project().motionOf(*clip()) : nullptr; }
  bool hasProject() const { return !project().sheets.empty() || document.history().steps().size() > 1; }
  bool showsPlayground() const { return hasProject() && view.workspace == WorkspaceId::States; }
  LiveMachine liveMachine() const { return {playground, document.baked()}; }
  /// In the skin that shows or, for a crowd, that many skins further on.
  const SheetPixels& shownPixels(std::size_t further = 0) const;

  /// The selected cells as a clip, so they can be watched before they become one. Without them, it has no clip.
  const Baked& sketch() const { return sketch_; }

  /// Clips for the sheet that shows, while it has none.
  const std::optional<Proposal>& proposal() const { return proposal_; }
  void showOffered(int index);

  /// Runs an action, then brings the selection and the playhead in line with what it did.
  void perform(const Action& action);
  void advance(Flicks elapsed);
  /// The outcome is taken at once if the work is quick, and otherwise by `advance`.
  void runJob(std::string title, Jobs::Work work);
  /// A dialog or a progress bar has the user's attention.
  bool isAsking() const { return !std::holds_alternative<std::monostate>(dialog) || jobs.isRunning(); }
  /// Something runs on another thread, whose end `advance` has to see.
  bool isWorking() const { return jobs.isRunning() || checker.isBehind(document) || recovery.isBehind(document); }
  /// A watched file has changed, which `advance` has to see.
  bool hasNews() const;
  /// One undo step; a refused edit becomes a notice. Says whether it was taken.
  bool edit(std::string name, const Edit& edit);
  void replaceDocument(Document opened);

  void tell(std::string text);
  void warn(std::string text);
  void showError(std::string title, const Error& error);

  void open(const std::vector<Path>& files);
  const Places& places() const { return places_; }
  const Settings& settings() const { return settings_; }
  Settings& settings() { return settings_; }
  void saveSettings();
  void quit();
  bool wantsToQuit() const { return wantsToQuit_; }

 private:
  void settle();
  void watchFiles(Flicks elapsed);

  Places places_;
  Settings settings_;
  mutable SkinPixels skinPixels_;
  Baked sketch_;
  std::optional<Proposal> proposal_;
  std::optional<Lines> settledLines_;
  std::uint64_t settledRevision_ = 0;
  Selection settledSelection_;
  FileWatch projectWatch_, skinWatch_;
  bool offeredRecovery_ = false;
  bool wantsToQuit_ = false;
};

Action errorAction(std::string title, Error error);

}  // namespace fb
