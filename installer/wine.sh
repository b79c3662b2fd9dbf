# shellcheck shell=bash
# A Windows of the checkout's own to test in: a Wine prefix and a screen, which stop when the script ends.

export WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d" # A crash must not wait for a click.
# Wine drops QT_* variables, and hands on WINEQT_* in their place. Without this one, Qt Test prints nothing into a pipe.
export WINEQT_FORCE_STDERR_LOGGING=1
screen_process=

stop_wine() {
    wineserver --kill || true
    wineserver --wait
    kill "$screen_process"
}

boot_wine() {
    wineserver --persistent
    wineboot
    winecfg -v win10
    # Wine links the desktop and the like to the real user's.
    find "$WINEPREFIX/drive_c/users" -type l -delete -exec mkdir {} \;
    # It lacks the fonts in which Windows shows Chinese.
    local font
    for font in 'MS Shell Dlg' 'MS Shell Dlg 2' Tahoma 宋体 新細明體; do
        wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontSubstitutes' /v "$font" /d 'WenQuanYi Micro Hei' /f
    done
}

start_wine() {
    [[ $screen_process ]] && return
    mkdir -p "$WINEPREFIX"
    local screen number
    exec {screen}< <(exec Xvfb -displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset 2>"$WINEPREFIX/../xvfb.log")
    screen_process=$!
    trap stop_wine EXIT
    read -ru "$screen" number
    export DISPLAY=:$number

    wineserver --kill || true # Of a run that was killed.
    wineserver --wait
    # Wine's services outlive the command that starts them, and would keep its output open.
    boot_wine &>"$WINEPREFIX/../wine.log" </dev/null
    # The workers load their driver from the system's folder only.
    ln -sf "$PWD/build-windows/bin/stand-in/nvcuda.dll" "$WINEPREFIX/drive_c/windows/system32"
    ln -sf "$PWD/build-windows/win32/bin/stand-in/nvcuda.dll" "$WINEPREFIX/drive_c/windows/syswow64"
}
