#include "desktop/windows/file_dialog.hpp"

#include <fmt/format.h>
#include <shobjidl.h>
#include <wrl/client.h>

#include <optional>

#include "platform/disk.hpp"

namespace fb {
namespace {

using Microsoft::WRL::ComPtr;
using Kind = FilePickerOptions::Kind;

constexpr DWORD wholeFolderButton = 1;
constexpr DWORD thumbnailsButton = 2;

/// Is null if the shell does not know the path. The shell takes neither `/` nor the `\\?\` form.
ComPtr<IShellItem> shellItemAt(Path path) {
  ComPtr<IShellItem> item;
  if (!path.empty()) SHCreateItemFromParsingName(path.make_preferred().c_str(), nullptr, IID_PPV_ARGS(&item));
  return item;
}

/// Is empty for what is not on a disk, such as "This PC".
Path pathOfShellItem(const ComPtr<IShellItem>& item) {
  wchar_t* name = nullptr;
  if (!item || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) return {};
  Path path = pathFromSystem(name);
  CoTaskMemFree(name);
  return path;
}

/// Ends the dialog when one of our own buttons is pressed. It lives on the stack, so it counts no references.
class ButtonListener final : public IFileDialogEvents, public IFileDialogControlEvents {
 public:
  explicit ButtonListener(IFileDialog& dialog) : dialog_(dialog) { dialog_.Advise(this, &cookie_); }
  ~ButtonListener() { dialog_.Unadvise(cookie_); }
  ButtonListener(const ButtonListener&) = delete;
  ButtonListener& operator=(const ButtonListener&) = delete;

  const std::optional<PickedFiles>& answer() const { return answer_; }

  STDMETHODIMP OnButtonClicked(IFileDialogCustomize* /*from*/, DWORD button) override {
    ComPtr<IShellItem> shown, selected;
    dialog_.GetFolder(&shown);
    dialog_.GetCurrentSelection(&selected);
    const Path folder = pathOfShellItem(shown);
    const Path inside = pathOfShellItem(selected);
    const Path whole = disk::isFolder(inside) ? inside : folder;
    if (button == thumbnailsButton && !folder.empty()) answer_ = PickedFiles{.browseFrom = folder};
    if (button == wholeFolderButton && !whole.empty()) answer_ = PickedFiles{.files = {whole}};
    if (answer_) return dialog_.Close(HRESULT_FROM_WIN32(ERROR_CANCELLED));
    MessageBeep(MB_OK);
    return S_OK;
  }

  STDMETHODIMP QueryInterface(REFIID id, void** object) override {
    *object = nullptr;
    if (id == IID_IUnknown || id == IID_IFileDialogEvents) *object = static_cast<IFileDialogEvents*>(this);
    if (id == IID_IFileDialogControlEvents) *object = static_cast<IFileDialogControlEvents*>(this);
    return *object ? S_OK : E_NOINTERFACE;
  }
  STDMETHODIMP_(ULONG) AddRef() override { return 1; }
  STDMETHODIMP_(ULONG) Release() override { return 1; }

  // The dialog does these in its usual way.
  STDMETHODIMP OnFileOk(IFileDialog* /*from*/) override { return S_OK; }
  STDMETHODIMP OnFolderChanging(IFileDialog* /*from*/, IShellItem* /*to*/) override { return S_OK; }
  STDMETHODIMP OnFolderChange(IFileDialog* /*from*/) override { return S_OK; }
  STDMETHODIMP OnSelectionChange(IFileDialog* /*from*/) override { return S_OK; }
  STDMETHODIMP OnTypeChange(IFileDialog* /*from*/) override { return S_OK; }
  STDMETHODIMP OnShareViolation(IFileDialog* /*from*/, IShellItem* /*file*/,
                                FDE_SHAREVIOLATION_RESPONSE* response) override {
    *response = FDESVR_ACCEPT;  // A sheet that a paint program has open can be read all the same.
    return S_OK;
  }
  STDMETHODIMP OnOverwrite(IFileDialog* /*from*/, IShellItem* /*file*/, FDE_OVERWRITE_RESPONSE* response) override {
    *response = FDEOR_DEFAULT;
    return S_OK;
  }
  STDMETHODIMP OnItemSelected(IFileDialogCustomize* /*from*/, DWORD /*control*/, DWORD /*item*/) override {
    return S_OK;
  }
  STDMETHODIMP OnCheckButtonToggled(IFileDialogCustomize* /*from*/, DWORD /*control*/, BOOL /*on*/) override {
    return S_OK;
  }
  STDMETHODIMP OnControlActivating(IFileDialogCustomize* /*from*/, DWORD /*control*/) override { return S_OK; }

 private:
  IFileDialog& dialog_;
  DWORD cookie_ = 0;
  std::optional<PickedFiles> answer_;
};

FILEOPENDIALOGOPTIONS flagsFor(Kind kind) {
  constexpr FILEOPENDIALOGOPTIONS always = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
  switch (kind) {
    case Kind::OpenOne: return always | FOS_FILEMUSTEXIST | FOS_SHAREAWARE;
    case Kind::OpenSeveral: return always | FOS_FILEMUSTEXIST | FOS_SHAREAWARE | FOS_ALLOWMULTISELECT;
    case Kind::Save: return always | FOS_OVERWRITEPROMPT | FOS_NOREADONLYRETURN;
    case Kind::Folder: return always | FOS_PICKFOLDERS;
  }
  return always;
}

void setFilters(IFileDialog& dialog, const std::vector<FileFilter>& filters) {
  std::vector<std::pair<std::wstring, std::wstring>> texts;
  for (const FileFilter& filter : filters) {
    std::string patterns;
    for (const std::string& extension : filter.extensions) patterns += (patterns.empty() ? "*" : ";*") + extension;
    texts.emplace_back(wideText(filter.name), wideText(patterns.empty() ? "*.*" : patterns));
  }
  std::vector<COMDLG_FILTERSPEC> specs;
  specs.reserve(texts.size());
  for (const auto& [name, patterns] : texts) specs.push_back({name.c_str(), patterns.c_str()});
  if (!specs.empty()) dialog.SetFileTypes(static_cast<UINT>(specs.size()), specs.data());
}

void applyOptions(const ComPtr<IFileDialog>& dialog, const FilePickerOptions& options) {
  dialog->SetOptions(flagsFor(options.kind));
  dialog->SetTitle(wideText(options.title).c_str());
  dialog->SetOkButtonLabel(wideText(options.verb).c_str());
  setFilters(*dialog.Get(), options.filters);
  if (const auto folder = shellItemAt(options.folder)) dialog->SetFolder(folder.Get());
  for (const Path& place : options.places) {
    // Asking a server that has gone would hold the dialog up for many seconds.
    const Path root = rootOf(place).make_preferred();
    const UINT drive = GetDriveTypeW(root.c_str());
    if (drive != DRIVE_FIXED && drive != DRIVE_REMOVABLE) continue;
    if (const auto item = shellItemAt(place)) dialog->AddPlace(item.Get(), FDAP_BOTTOM);
  }
  if (options.kind == Kind::Save) {
    dialog->SetFileName(wideText(options.name).c_str());
    const std::wstring extension = wideText(options.filters.front().extensions.front());
    if (!extension.empty()) dialog->SetDefaultExtension(extension.substr(1).c_str());
  } else if (ComPtr<IFileDialogCustomize> controls; options.kind != Kind::Folder && SUCCEEDED(dialog.As(&controls))) {
    if (options.offersWholeFolder) controls->AddPushButton(wholeFolderButton, L"&Whole folder");
    controls->AddPushButton(thumbnailsButton, L"&Browse by picture\u2026");
  }
}

std::vector<Path> chosenPaths(const ComPtr<IFileDialog>& dialog, Kind kind) {
  std::vector<Path> paths;
  ComPtr<IShellItem> item;
  ComPtr<IFileOpenDialog> opening;
  ComPtr<IShellItemArray> items;
  if (kind == Kind::OpenSeveral && SUCCEEDED(dialog.As(&opening)) && SUCCEEDED(opening->GetResults(&items))) {
    DWORD count = 0;
    items->GetCount(&count);
    for (DWORD i = 0; i < count; ++i) {
      if (SUCCEEDED(items->GetItemAt(i, item.ReleaseAndGetAddressOf()))) paths.push_back(pathOfShellItem(item));
    }
  } else if (SUCCEEDED(dialog->GetResult(&item))) {
    paths.push_back(pathOfShellItem(item));
  }
  std::erase(paths, Path());
  return paths;
}

}  // namespace

Result<PickedFiles> showFileDialog(HWND owner, const FilePickerOptions& options) {
  ComPtr<IFileDialog> dialog;
  HRESULT outcome = CoCreateInstance(options.kind == Kind::Save ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                     CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog));
  if (SUCCEEDED(outcome)) {
    applyOptions(dialog, options);
    const ButtonListener buttons(*dialog.Get());
    outcome = dialog->Show(owner);
    if (buttons.answer()) return *buttons.answer();
  }
  if (outcome == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return PickedFiles{};
  if (SUCCEEDED(outcome)) return PickedFiles{.files = chosenPaths(dialog, options.kind)};
  return fail(fmt::format("The file dialog of Windows did not open (error {:#x}).", static_cast<unsigned>(outcome)));
}

}  // namespace fb
