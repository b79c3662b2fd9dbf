; The installer's own words. NSIS has the rest.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro String name english simplified traditional
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${simplified}"
    LangString ${name} ${LANG_TRADCHINESE} "${traditional}"
!macroend

!insertmacro String Welcome \
    "HanSift finds the words of your dictionaries in Chinese text.$\n$\nIt is installed for you alone, and needs no administrator rights. An earlier version is replaced, and your settings are kept.$\n$\nHanSift is free software under the GNU General Public License, version 3 or later." \
    "HanSift 可在中文文本中查找词典里的词语。$\n$\n本程序仅为当前用户安装，无需管理员权限。旧版本将被替换，您的设置会保留。$\n$\nHanSift 是自由软件，遵循 GNU 通用公共许可证第 3 版或更新版本。" \
    "HanSift 可在中文文本中尋找詞典裡的詞語。$\n$\n本程式僅為目前使用者安裝，無需系統管理員權限。舊版本將被取代，您的設定會保留。$\n$\nHanSift 是自由軟體，遵循 GNU 通用公共授權條款第 3 版或更新版本。"
!insertmacro String OpenWith "Open with HanSift" "用 HanSift 打开" "以 HanSift 開啟"
!insertmacro String OpenWithOption \
    "“Open with HanSift” for texts and folders" "在右键菜单中添加“用 HanSift 打开”" "在右鍵選單中加入「以 HanSift 開啟」"
!insertmacro String DesktopOption "Icon on the desktop" "桌面图标" "桌面圖示"
!insertmacro String PathOption \
    "The hansift command in terminals (PATH)" "在终端中使用 hansift 命令 (PATH)" "在終端機中使用 hansift 命令 (PATH)"
!insertmacro String Running \
    "HanSift is running. Close it, and then try again." "HanSift 正在运行。请先关闭它，然后重试。" "HanSift 正在執行。請先關閉它，然後重試。"
!insertmacro String NeedsWindows10 \
    "HanSift needs 64-bit Windows 10, version 1903, or newer." "HanSift 需要 64 位 Windows 10 1903 或更新版本。" \
    "HanSift 需要 64 位元 Windows 10 1903 或更新版本。"
!insertmacro String Unwritable \
    "You can't write to $INSTDIR. Choose a folder of your own." "无法写入 $INSTDIR。请选择您自己的文件夹。" "無法寫入 $INSTDIR。請選擇您自己的資料夾。"
