; HanSift's installer, for one user. scripts/windows defines:
;   VERSION   such as 1.2.0          FILES    the folder to install
;   OUTPUT    the file to write      DELETES  a script that deletes those files, and nothing else
Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinCore.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HanSift"
!define CLASSES "Software\Classes"
!define APPLICATION_KEY "${CLASSES}\Applications\hansift-gui.exe"
!define GUI "$INSTDIR\hansift-gui.exe"
!define EXIT_FAILED 2

Name HanSift
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\HanSift"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "HanSift ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "HanSift installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Free software under the GNU GPL, version 3 or later"
VIAddVersionKey /LANG=0 ProductName HanSift
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!define MUI_ICON ../resources/windows/hansift.ico
!define MUI_UNICON ${MUI_ICON}
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TEXT $(Welcome)
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${GUI}"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!define MUI_LANGDLL_WINDOWTITLE HanSift
!define MUI_LANGDLL_INFO "Language · 语言 · 語言"

; What the first pages need goes first in the archive, or they would wait for all of it to be unpacked.
!insertmacro MUI_RESERVEFILE_LANGDLL
ReserveFile /plugin nsDialogs.dll
ReserveFile /plugin System.dll
ReserveFile ${MUI_WELCOMEFINISHPAGE_BITMAP}

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include strings.nsh
!include path.nsh

!macro Refuse message
    MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel ${EXIT_FAILED}
    Abort
!macroend

; Windows can't replace or delete a program that runs. Both of ours keep this library open.
!macro RequireClosed folder
    StrCpy $R1 0
    ${DoWhile} ${FileExists} "${folder}\Qt6Core.dll"
        ClearErrors
        FileOpen $R0 "${folder}\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $R0
            ${Break}
        ${EndIf}
        IntOp $R1 $R1 + 1
        ${If} $R1 < 10 ; One that has just been closed takes a moment to let go.
            Sleep 400
        ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDCANCEL`
            SetErrorLevel ${EXIT_FAILED}
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro ForEachTextType action
    !insertmacro ${action} .txt
    !insertmacro ${action} .md
    !insertmacro ${action} .htm
    !insertmacro ${action} .html
    !insertmacro ${action} .docx
    !insertmacro ${action} .pdf
    !insertmacro ${action} .epub
    !insertmacro ${action} .srt
    !insertmacro ${action} .vtt
    !insertmacro ${action} .ass
!macroend

!macro AddVerb class
    WriteRegStr HKCU "${CLASSES}\${class}\shell\HanSift" "" $(OpenWith)
    WriteRegStr HKCU "${CLASSES}\${class}\shell\HanSift" Icon "${GUI}"
    WriteRegStr HKCU "${CLASSES}\${class}\shell\HanSift\command" "" '"${GUI}" "%1"'
!macroend

!macro RemoveVerb class
    DeleteRegKey HKCU "${CLASSES}\${class}\shell\HanSift"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${class}\shell"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${class}"
!macroend

; This offers HanSift for a type, and leaves the type's default program as it is.
!macro AddTextType extension
    !insertmacro AddVerb "SystemFileAssociations\${extension}"
    WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" ${extension} ""
!macroend

!macro RemoveTextType extension
    !insertmacro RemoveVerb "SystemFileAssociations\${extension}"
!macroend

Function RequireWritableFolder
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        !insertmacro Refuse $(Unwritable)
    ${EndIf}
    Delete $0
    RMDir $INSTDIR
FunctionEnd

; Only its own uninstaller knows which files an earlier version has. Settings are elsewhere, and stay.
Function RemoveEarlierVersion
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\Uninstall.exe"
        !insertmacro RequireClosed $0
        ExecWait '"$0\Uninstall.exe" /S _?=$0'
        Delete "$0\Uninstall.exe"
        RMDir $0
    ${EndIf}
FunctionEnd

Section HanSift
    SectionIn RO
    Call RequireWritableFolder
    !insertmacro RequireClosed $INSTDIR
    Call RemoveEarlierVersion

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\HanSift.lnk" "${GUI}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName HanSift
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GUI}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallerLanguage $LANGUAGE ; Also when no page was shown.
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
    Call RememberOptions
SectionEnd

Section $(OpenWithOption) OPENWITH
    WriteRegStr HKCU "${APPLICATION_KEY}" FriendlyAppName HanSift
    WriteRegStr HKCU "${APPLICATION_KEY}\shell\open\command" "" '"${GUI}" "%1"'
    !insertmacro ForEachTextType AddTextType
    !insertmacro AddVerb Directory
    ${RefreshShellIcons}
SectionEnd

Section /o $(DesktopOption) DESKTOP
    CreateShortcut "$DESKTOP\HanSift.lnk" "${GUI}"
SectionEnd

Section /o $(PathOption) PATH
    Call AddToPath
SectionEnd

!macro ForEachOption action
    !insertmacro ${action} OPENWITH
    !insertmacro ${action} DESKTOP
    !insertmacro ${action} PATH
!macroend

; An option is as /NAME=0 or /NAME=1 says, or else as it was the last time.
!macro PresetOption name
    ${GetParameters} $0
    ${GetOptions} $0 /${name}= $1
    ${IfThen} $1 == "" ${|} ReadRegDWORD $1 HKCU "${UNINSTALL_KEY}" Option${name} ${|}
    ${If} $1 == 1
        !insertmacro SelectSection ${${name}}
    ${ElseIf} $1 == 0
        !insertmacro UnselectSection ${${name}}
    ${EndIf}
!macroend

!macro RememberOption name
    SectionGetFlags ${${name}} $0
    IntOp $0 $0 & ${SF_SELECTED}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" Option${name} $0
!macroend

Function RememberOptions
    !insertmacro ForEachOption RememberOption
FunctionEnd

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastWin10} ; Qt would not even load.
    ${OrIfNot} ${AtLeastBuild} 18362 ; Version 1903, from which programs can ask for UTF-8 paths.
        !insertmacro Refuse $(NeedsWindows10)
    ${EndIf}
    !insertmacro MUI_LANGDLL_DISPLAY
    !insertmacro ForEachOption PresetOption
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
    !insertmacro RequireClosed $INSTDIR
    Call un.RemoveFromPath
    !insertmacro ForEachTextType RemoveTextType
    !insertmacro RemoveVerb Directory
    DeleteRegKey HKCU "${APPLICATION_KEY}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\Applications"
    DeleteRegKey /ifempty HKCU "${CLASSES}\SystemFileAssociations"
    ReadRegDWORD $0 HKCU "${UNINSTALL_KEY}" OptionDESKTOP
    ${IfThen} $0 == 1 ${|} Delete "$DESKTOP\HanSift.lnk" ${|}
    Delete "$SMPROGRAMS\HanSift.lnk"

    !include "${DELETES}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
