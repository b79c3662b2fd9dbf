# Installs the licence of all that a package holds. Others' notices are Debian's, whose packages the build is made from.
function(hansift_install_licenses folder)
    install(FILES LICENSE DESTINATION ${folder} RENAME HanSift.txt)
    install(FILES resources/dictionary/CREDITS.md DESTINATION ${folder} RENAME dictionary.txt)
    if(NOT EXISTS /etc/debian_version)
        message(STATUS "Not on Debian: add the libraries' licences to a package before you pass it on")
        return()
    endif()

    set(notices jieba=python3-jieba OpenCC=opencc Unicode=unicode-data xxHash=libxxhash-dev)
    if(WIN32) # On Linux the libraries are the system's.
        list(APPEND notices Qt=qt6-base-dev Qt-translations=qt6-translations-l10n
             QCustomPlot=libqcustomplot-dev ICU=libicu-dev Highway=libhwy-dev
             simdjson=libsimdjson-dev zlib=libz-mingw-w64-dev libzip=libzip-dev libxml2=libxml2-dev
             libxlsxwriter=libxlsxwriter-dev yaml-cpp=libyaml-cpp-dev FreeXL=libfreexl-dev
             uchardet=libuchardet-dev Zstandard=libzstd-dev liblzma=liblzma-dev
             Poppler=libpoppler-private-dev Poppler-data=poppler-data FreeType=libfreetype-dev
             GCC=gcc-mingw-w64-base MinGW-w64=mingw-w64-common NSIS=nsis-common)
        install(FILES installer/licenses.txt DESTINATION ${folder} RENAME README.txt)
        # The notices refer to these.
        foreach(name Apache-2.0 BSD CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
            install(FILES /usr/share/common-licenses/${name} DESTINATION ${folder}/common-licenses RENAME ${name}.txt)
        endforeach()
    endif()
    foreach(notice IN LISTS notices)
        string(REGEX MATCH "(.+)=(.+)" _ ${notice})
        file(REAL_PATH /usr/share/doc/${CMAKE_MATCH_2}/copyright path)
        install(FILES ${path} DESTINATION ${folder} RENAME ${CMAKE_MATCH_1}.txt)
    endforeach()
endfunction()
