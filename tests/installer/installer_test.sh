#!/usr/bin/env bash
# Installs, uses, upgrades and uninstalls the packages under Wine, as `scripts/windows check` does.
#   installer_test.sh PACKAGE     the path of the installer and the zip, without the extension
set -euo pipefail
trap 'echo "FAILED: $BASH_COMMAND" >&2' ERR
package=$1
unset WINEPATH # It could hide a library that the package lacks.

drive=$WINEPREFIX/drive_c
home=$drive/users/$(id -un)
folder="$drive/程序 文件/汉字"
windows_folder='C:\程序 文件\汉字'
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\HanSift'
long_path=$(printf '%%SystemDrive%%\\工具\\tool-%03d;' {1..200})'C:\last'

# check WHAT COMMAND...
check() {
    if "${@:2}"; then echo "ok: $1"; else echo "FAILED: $1" >&2 && exit 1; fi
}
same() { diff <(echo "$1") <(echo "$2"); }
holds() { [[ $1 == *"$2"* ]] || ! echo "$1"; }
status_of() { if "$@" >/dev/null; then echo 0; else echo $?; fi; }
soon() {
    for _ in {1..120}; do
        "$@" &>/dev/null && return
        sleep 0.5
    done
    return 1
}

# registry KEY...: their content, or nothing for one that is missing.
registry() {
    local key
    for key; do
        if wine reg export "$key" 'C:\export.reg' /y &>/dev/null; then iconv -f UTF-16 "$drive/export.reg"; fi
    done
}
user_path() { registry 'HKCU\Environment' | tr -d '\r' | sed -n '/^"Path"=/,/[^\]$/p'; }
set_user_path() { wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$1" /f >/dev/null; }
shortcuts() { find "$home" -name HanSift.lnk | wc -l; }
traces() { registry 'HKCU\Environment' 'HKCU\Software\Classes' "$uninstall_key" && shortcuts; }
settings() { cat "$home"/AppData/Roaming/HanSift/*.*; }
hansift() { wine "$folder/hansift.exe" "$@"; }
is_uninstalled() { ! wine reg query "$uninstall_key"; }
uninstall() { wine "$folder/Uninstall.exe" /S && soon is_uninstalled; } # It returns before it has done anything.

# pdf_of TEXT: a PDF without fonts of its own, whose text can be read only with Poppler's CMaps.
pdf_of() {
    local content
    content="BT /F 12 Tf 72 720 Td <$(printf %s "$1" | iconv -f UTF-8 -t GBK | od -An -tx1 | tr -d ' \n')> Tj ET"
    cat <<END
%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length ${#content}>> stream
$content
endstream endobj
5 0 obj <</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/GBK-EUC-H/DescendantFonts[6 0 R]>> endobj
6 0 obj <</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light
/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>> endobj
trailer <</Root 1 0 R/Size 7>>
%%EOF
END
}

# shellcheck disable=SC2086 # NSIS wants the folder last, and without quotes even if it has spaces.
install_to_folder() { wine "$package.exe" /S "$@" /D=$windows_folder; }

if [[ -e $folder/Uninstall.exe ]]; then uninstall; fi # Of a run that failed.
rm -rf "$folder" "$drive/课文" "$drive/portable" "$home/AppData/Roaming/HanSift"
mkdir -p "$drive/课文" "$drive/portable"
cd "$drive/课文"
printf '中文\n学习\n' >词表.txt
printf '我学习中文。学习！\n' | iconv -t GB18030 >第一课.txt
pdf_of 我学习中文。学习！ >第一课.pdf
counts=$'entry\tcount\n学习\t2\n中文\t1'

wine reg add 'HKCU\Software\Classes' /f >/dev/null # Windows always has it, and a new Wine prefix doesn't.
set_user_path "$long_path;$windows_folder"
path_with_folder=$(user_path)
set_user_path "$long_path"
before=$(traces)

wine winecfg -v win7
refusal=$(status_of install_to_folder)
wine winecfg -v win10
check "refuses Windows 7" same "$refusal" 2
check "installs silently into a Chinese folder" install_to_folder /DESKTOP=1 /PATH=1
check "makes both shortcuts" same "$(shortcuts)" 2
check "adds to a PATH of ${#long_path} characters" same "$(user_path)" "$path_with_folder"
check "offers to open texts" holds "$(registry 'HKCU\Software\Classes\SystemFileAssociations\.txt')" hansift-gui.exe
check "ships no driver" same "$(find "$folder" -iname 'nvcuda*')" ""
check "the Win32 worker has 32 bits" holds "$(x86_64-w64-mingw32-objdump -f "$folder/hansift-gpu-win32.exe")" pei-i386

for backend in cpu x64 win32; do
    check "counts on $backend" same "$(hansift count --backend $backend -d 词表.txt 第一课.txt)" "$counts"
done
check "finds its dictionary" same "$(echo 我们学习中文 | hansift split)" "我们 学习 中文"
check "reads a PDF that needs the CMaps" same "$(HANSIFT_CACHE=off hansift count -d 词表.txt 第一课.pdf)" "$counts"
check "writes a workbook" hansift count -d 词表.txt 第一课.txt -o 结果.xlsx
for backend in x64 win32; do
    check "$backend says that there is no driver" \
        holds "$(WINEDLLOVERRIDES=nvcuda=d hansift count --backend $backend 第一课.txt 2>&1)" "NVIDIA driver"
done

wine "$folder/hansift-gui.exe" --dict 词表.txt 第一课.txt 2>"$drive/window.log" &
window=$!
check "opens its window" soon xdotool search --onlyvisible --name HanSift
check "won't replace a program that runs" same "$(status_of wine "$package.exe" /S)" 2
/usr/lib/wine/wine64 taskkill /im hansift-gui.exe >/dev/null # The 32-bit one doesn't see it.
check "closes its window" soon test ! -e /proc/$window
check "  without an error" wait $window

echo 笔记 >"$folder/笔记.txt"
check "keeps settings" test "$(settings)"
installed=$(traces && settings)
rm "$folder/builtin.hsd"
check "upgrades" wine "$package.exe" /S
check "  in place" test -e "$folder/builtin.hsd"
check "  with the same options and settings" same "$(traces && settings)" "$installed"

check "uninstalls" uninstall
check "  all but the user's file" same "$(ls -A "$folder")" 笔记.txt
check "  and leaves the PATH, the registry and the shortcuts as they were" same "$(traces)" "$before"

wine reg delete 'HKCU\Environment' /v Path /f >/dev/null
rm -r "$folder"
before=$(traces)
check "installs where there is no PATH" install_to_folder /PATH=1 /OPENWITH=0
check "  with one shortcut" same "$(shortcuts)" 1
check "uninstalls" uninstall
check "  its folder too" test ! -e "$folder"
check "  and leaves no trace" same "$(traces)" "$before"

cmake -E chdir "$drive/portable" cmake -E tar xf "$package.zip"
check "the portable zip runs" same "$(wine "$drive"/portable/*/hansift.exe count --backend win32 -d 词表.txt 第一课.txt)" "$counts"
