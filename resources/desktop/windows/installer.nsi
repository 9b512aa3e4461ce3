; The Windows installer. It installs for one user, so it needs no administrator.
; makensis is given VERSION, OUTPUT, FILES (the folder to install) and REMOVALS (commands that delete just its files).
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Terrain Planner"
!define WINDOW "$INSTDIR\terrain-planner-window.exe"
!define CONSOLE "$INSTDIR\terrain-planner.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TerrainPlanner"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON terrain-planner.ico
!define MUI_UNICON terrain-planner.ico
!define MUI_DIRECTORYPAGE_TEXT_TOP "${NAME} lays out fair terrain for tabletop wargames. It is installed for you alone, in this folder, and added to the Start menu."
!define MUI_WELCOMEFINISHPAGE_BITMAP installer.bmp

!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed from this folder. Your plans, events and settings stay where they are."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro ClaimEnding ending class words
  WriteRegStr HKCU "Software\Classes\${ending}" "" "${class}"
  WriteRegStr HKCU "Software\Classes\${class}" "" "${words}"
  WriteRegStr HKCU "Software\Classes\${class}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "Software\Classes\${class}\shell\open\command" "" '"${WINDOW}" "%1"'
!macroend

; An ending that another program has claimed since is left to it.
!macro ReleaseEnding ending class
  ReadRegStr $0 HKCU "Software\Classes\${ending}" ""
  ${If} $0 == "${class}"
    DeleteRegKey HKCU "Software\Classes\${ending}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${class}"
!macroend

; Windows lets nobody write to a program that is running, so its files could be neither replaced nor removed.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${NAME} is running. Close its window or let its command end, and then press Retry." /SD IDCANCEL IDCANCEL`
      Abort "Nothing was changed, as ${NAME} is running."
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}"
  !insertmacro ClaimEnding .terrain TerrainPlanner.Plan "Terrain plan"
  !insertmacro ClaimEnding .terrain-event TerrainPlanner.Event "Terrain event"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  ; Only what was installed goes, so a plan that was saved in the program's folder stays, and the folder with it.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro ReleaseEnding .terrain TerrainPlanner.Plan
  !insertmacro ReleaseEnding .terrain-event TerrainPlanner.Event
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${un.RefreshShellIcons}
SectionEnd
