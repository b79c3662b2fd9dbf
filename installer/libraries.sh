# shellcheck shell=bash
# Builds the libraries for 64-bit Windows from Debian's sources, once, into a cache that all checkouts share.
# shellcheck source=scripts/lib/archive.sh
source scripts/lib/archive.sh

libraries=$cache/windows
export HANSIFT_WINDOWS_LIBRARIES=$libraries/prefix
installer=$PWD/installer
qt_host=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/x86_64-linux-gnu/cmake)

# cross_build FLAGS CMAKE_ARGUMENT...: builds and installs the project in the current folder.
cross_build() {
    cmake -B .build -G Ninja --toolchain "$installer/mingw-x64.cmake" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="$1 -DNDEBUG" -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$HANSIFT_WINDOWS_LIBRARIES" \
        "${@:2}"
    cmake --build .build --parallel "$(nproc)"
    cmake --install .build --strip
}

# A recipe is named after its source package, and runs in the unpacked source.

# Qt takes most of a first build's time, so it is built with -O1 and without what HanSift doesn't use.
recipe_qt6-base() {
    cross_build -O1 "${qt_host[@]}" -DBUILD_SHARED_LIBS=ON -DBUILD_WITH_PCH=ON -DQT_BUILD_{EXAMPLES,TESTS}=OFF \
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_QMAKE_DEVICE_OPTIONS=CROSS_COMPILE=x86_64-w64-mingw32- \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=no \
        -DFEATURE_{network,sql,dbus,xml,opengl,dynamicgl,vulkan,pkg_config,tabletevent,jpeg,gif,system_zlib,zstd}=OFF \
        -DFEATURE_{icu,textmarkdownreader,textmarkdownwriter,textodfwriter,tuiotouch,graphicsview,mdiarea,wizard}=OFF \
        -DFEATURE_{direct2d1_1,androiddeployqt}=OFF
}

recipe_qcustomplot() {
    sed -i 's/ SHARED / STATIC /; /QCUSTOMPLOT_COMPILE_LIBRARY/d' CMakeLists.txt
    cross_build -O2 "${qt_host[@]}" -DUSE_QT_VERSION=6
}

recipe_icu() {
    cross_build -O2 -S "$installer/icu" -DICU_SOURCE_DIR="$PWD"
}

recipe_highway() {
    cross_build -O2 -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF -DBUILD_TESTING=OFF
}

recipe_simdjson() {
    cross_build "-O2 -Wa,-muse-unaligned-vector-move" # GCC doesn't align the Windows stack for AVX registers.
}

recipe_libzip() {
    cross_build -O2 -DZLIB_USE_STATIC_LIBS=ON -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF
}

recipe_libxml2() {
    sed -i '1i #define LIBXML_STATIC 1' include/libxml/xmlexports.h # So that its users needn't say so.
    cross_build -O2 -DLIBXML2_WITH_{ICONV,LZMA,ZLIB,FTP,HTTP,CATALOG,MODULES,PYTHON,PROGRAMS,TESTS}=OFF
}

recipe_libxlsxwriter() {
    cross_build -O2 -DZLIB_USE_STATIC_LIBS=ON
}

recipe_uchardet() {
    cross_build -O2 -DBUILD_BINARY=OFF
}

recipe_libzstd() {
    cross_build -O2 -S build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
}

recipe_xz-utils() {
    sed -i '1i #define LZMA_API_STATIC 1' src/liblzma/api/lzma.h # So that its users needn't say so.
    cross_build -O2
}

recipe_yaml-cpp() {
    cross_build -O2 -DYAML_CPP_BUILD_{CONTRIB,TOOLS,TESTS}=OFF
}

recipe_freexl() {
    cross_build -O2 -S "$installer/freexl" -DFREEXL_SOURCE_DIR="$PWD"
}

recipe_freetype() {
    cross_build -O2 -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

# Only the core library, without the decoders of pictures, as the PDF helper takes nothing but glyphs from it.
recipe_poppler() {
    cross_build -O2 -DZLIB_USE_STATIC_LIBS=ON -DENABLE_UNSTABLE_API_ABI_HEADERS=ON -DFONT_CONFIGURATION=win32 \
        -DRUN_GPERF_IF_PRESENT=OFF -DENABLE_{BOOST,UTILS,CPP,GLIB,GOBJECT_INTROSPECTION,QT5,QT6,LIBCURL,RELOCATABLE}=OFF \
        -DBUILD_{GTK,QT5,QT6,CPP,MANUAL}_TESTS=OFF -DWITH_{JPEG,PNG,TIFF,NSS3,Cairo}=OFF \
        -DENABLE_{DCTDECODER,LIBOPENJPEG,CMS}=none
}

# recipe_key PACKAGE [FILE...]: changes with the recipe and the files that it reads.
recipe_key() {
    { declare -f "recipe_$1" && cat /dev/null "${@:2}"; } | sha256sum
}

# library PACKAGE [FILE...]: builds it, unless that was done with the same recipe.
library() {
    local stamp=$HANSIFT_WINDOWS_LIBRARIES/stamps/$1 work=$libraries/work log=$libraries/$1.log
    [[ -e $stamp && $(<"$stamp") == "$(recipe_key "$@")" ]] && return
    echo "Building $1 for Windows; the log is $log"
    rm -rf "$stamp" "$work"
    mkdir -p "$work" "${stamp%/*}"
    (
        trap '(($? == 0)) || tail -n 40 "$log" >&3' EXIT
        cd "$work" || exit
        from_archive deb-src main source "$1"
        cd "$1"-*/ || exit
        "recipe_$1"
    ) 3>&2 &>"$log"
    rm -rf "$work"
    recipe_key "$@" >"$stamp"
}

build_libraries() {
    mkdir -p "$libraries"
    {
        flock 9
        library qt6-base
        library qcustomplot
        library icu "$installer/icu/CMakeLists.txt"
        library highway
        library simdjson
        library libzip
        library libxml2
        library libxlsxwriter
        library uchardet
        library libzstd
        library xz-utils
        library yaml-cpp
        library freexl "$installer"/freexl/*
        library freetype
        library poppler
    } 9>"$libraries/lock"
}
