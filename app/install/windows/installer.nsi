; Installs Flipbook for one user, with no administrator. make_installer.cmake defines VERSION, FILES, LISTS and INSTALLER.
Unicode true
; A 64-bit installer runs only where the programs do. Not every NSIS can make one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!include "${LISTS}"

!define PUBLISHER "The Flipbook authors"
!define PROGRAM "$INSTDIR\flipbook.exe"
!define CLASSES "Software\Classes"
!define PROJECT_TYPE "Flipbook.Project"
!define APPLICATION_KEY "${CLASSES}\Applications\flipbook.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Flipbook"

Name "Flipbook"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Flipbook"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Flipbook ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Flipbook"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Flipbook Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${PUBLISHER}"

!define MUI_ICON flipbook.ico
!define MUI_UNICON flipbook.ico
!define MUI_DIRECTORYPAGE_TEXT_TOP "Flipbook is installed for you alone, and needs no administrator. It gets a place in \
  the Start menu, and opens .flipbook files when you double-click them."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP sidebar.bmp
!define MUI_FINISHPAGE_TITLE "Flipbook is ready"
!define MUI_FINISHPAGE_TEXT "Drop a sprite sheet on its window, or begin with one of the samples."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Flipbook"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Flipbook will be removed from this folder. Your projects and settings stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Stop MESSAGE
  MessageBox MB_OK|MB_ICONSTOP "${MESSAGE}" /SD IDOK
  Abort "${MESSAGE}"
!macroend

; Windows does not let the file of a running program be written.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${If} $0 != ""
      FileClose $0
      ${ExitDo}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${FILE} is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
      Abort "${FILE} is running. Nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro RefuseToReplace FILE
  ${If} ${FileExists} "${FILE}"
    StrCpy $1 "${FILE}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; File types have changed.
!macroend

; An installed version goes first, wherever it is, so that none of its files is left behind.
Function RemoveInstalledVersion
  ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    Push $INSTDIR
    StrCpy $INSTDIR $1
    !insertmacro WaitUntilClosed flipbook.exe
    !insertmacro WaitUntilClosed flipbook-cli.exe
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR' ; It runs in place, so that it can be waited for.
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Pop $INSTDIR
  ${EndIf}
FunctionEnd

; This is asked on leaving the page, and again before anything is removed, as a silent install has no pages.
Function CheckFolder
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Return
  ${EndIf}
  StrCpy $1 ""
  !insertmacro EachFile "!insertmacro RefuseToReplace"
  !insertmacro RefuseToReplace "$INSTDIR\uninstall.exe"
  ${If} $1 != ""
    !insertmacro Stop "$1 is there already, and this installer did not put it there. Choose another folder."
  ${EndIf}
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro Stop "You may not write to $INSTDIR. Choose another folder."
  ${EndIf}
  Delete $0
FunctionEnd

Function RegisterFileTypes
  WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}" "" "Flipbook project"
  WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ReadRegStr $0 HKCU "${CLASSES}\.flipbook" ""
  ${If} $0 != "${PROJECT_TYPE}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" EarlierFileType $0
  ${EndIf}
  WriteRegStr HKCU "${CLASSES}\.flipbook" "" "${PROJECT_TYPE}"

  ; Sheets keep their own program, and gain Flipbook under "Open with".
  WriteRegStr HKCU "${APPLICATION_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .flipbook ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .png ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .gif ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .webp ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .bmp ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .aseprite ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" .ase ""
  !insertmacro TellExplorer
FunctionEnd

Section Install
  Call CheckFolder
  Call RemoveInstalledVersion

  ; The uninstaller comes first, so that an install that is cut short can be removed or repeated.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Flipbook"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon '"${PROGRAM}",0'
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

  File /r "${FILES}"
  ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0

  SetOutPath "$DOCUMENTS" ; The editor starts there, so that nothing is saved among its own files.
  CreateShortcut "$SMPROGRAMS\Flipbook.lnk" "${PROGRAM}"
  Call RegisterFileTypes
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed flipbook.exe
  !insertmacro WaitUntilClosed flipbook-cli.exe
  !insertmacro EachFile Delete
  !insertmacro EachFolder RMDir
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Flipbook.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.flipbook" ""
  ReadRegStr $1 HKCU "${UNINSTALL_KEY}" EarlierFileType
  ${If} $0 == "${PROJECT_TYPE}"
    ${If} $1 != ""
      WriteRegStr HKCU "${CLASSES}\.flipbook" "" $1
    ${Else}
      DeleteRegValue HKCU "${CLASSES}\.flipbook" ""
      DeleteRegKey /ifempty HKCU "${CLASSES}\.flipbook"
    ${EndIf}
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${PROJECT_TYPE}"
  DeleteRegKey HKCU "${APPLICATION_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
