; Adds the installation's folder to the user's PATH, or takes it off.
; A string of NSIS holds 1024 characters and a PATH may hold more, so the value never leaves a buffer of its own. There
; it has a semicolon at each end, so that each of its entries is between two.

!macro ReadPath ; Sets $0 to the key, $1 to the value's type, $2 to the buffer, $3 to our entry, and $4 to its place or 0.
    System::Call 'advapi32::RegCreateKeyW(p ${HKEY_CURRENT_USER}, w "Environment", *p .r0)'
    System::Call 'advapi32::RegQueryValueExW(p r0, w "Path", p 0, *i .r1, p 0, *i 0 r5) i .r6'
    IntOp $2 ${NSIS_MAX_STRLEN} * 4
    IntOp $2 $2 + $5
    System::Alloc $2 ; Zeroed, and with room for our entry.
    Pop $2
    System::Call 'kernel32::lstrcatW(p r2, w ";")'
    ${If} $6 = ${ERROR_FILE_NOT_FOUND}
        StrCpy $1 ${REG_EXPAND_SZ}
    ${Else}
        IntPtrOp $4 $2 + 2
        System::Call 'advapi32::RegQueryValueExW(p r0, w "Path", p 0, p 0, p r4, *i r5) i .r6'
        ${If} $6 <> 0 ; What can't be read isn't overwritten.
            System::Free $2
            System::Call 'advapi32::RegCloseKey(p r0)'
            Return
        ${EndIf}
        System::Call 'kernel32::lstrcatW(p r2, w ";")'
    ${EndIf}
    StrCpy $3 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r2, w r3) p .r4'
!macroend

!macro WritePath
    System::Call 'kernel32::lstrlenW(p r2) i .r5'
    ${If} $5 = 1
        System::Call 'advapi32::RegDeleteValueW(p r0, w "Path")'
    ${Else}
        IntOp $5 $5 - 1
        IntOp $5 $5 * 2
        IntPtrOp $4 $2 + $5
        System::Call '*$4(&i2 0)'
        IntPtrOp $4 $2 + 2
        System::Call 'advapi32::RegSetValueExW(p r0, w "Path", i 0, i r1, p r4, i r5)'
    ${EndIf}
    System::Free $2
    System::Call 'advapi32::RegCloseKey(p r0)'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=500
!macroend

Function AddToPath
    !insertmacro ReadPath
    ${If} $4 Z= 0
        StrCpy $3 "$INSTDIR;"
        System::Call 'kernel32::lstrcatW(p r2, w r3)'
        WriteRegDWORD HKCU "${UNINSTALL_KEY}" AddedToPath 1
    ${EndIf}
    !insertmacro WritePath
FunctionEnd

; An entry that the user made stays.
Function un.RemoveFromPath
    ReadRegDWORD $0 HKCU "${UNINSTALL_KEY}" AddedToPath
    ${IfThen} $0 != 1 ${|} Return ${|}
    !insertmacro ReadPath
    ${If} $4 Z<> 0
        StrLen $5 ";$INSTDIR"
        IntOp $5 $5 * 2
        IntPtrOp $5 $4 + $5
        System::Call 'kernel32::lstrlenW(p r5) i .r6'
        IntOp $6 $6 + 1
        IntOp $6 $6 * 2
        System::Call 'kernel32::RtlMoveMemory(p r4, p r5, p r6)'
    ${EndIf}
    !insertmacro WritePath
FunctionEnd
