# The part of ICU that HanSift uses, as static libraries: character properties, the detector and the Chinese converters.
# ICU's own build is Autotools, and would bring 30 MB of data.
cmake_minimum_required(VERSION 3.25)
project(IcuSubset C CXX)

set(source ${ICU_SOURCE_DIR}/source)
# The converters are GB18030 and Big5-HKSCS, then GBK and Big5, in which the tests write their samples.
set(items cnvalias.icu uemoji.icu gb18030.cnv ibm-1375_P100-2008.cnv
          windows-936-2000.cnv ibm-1386_P100-2001.cnv windows-950-2000.cnv ibm-1373_P100-2002.cnv)

find_program(ICUPKG icupkg PATHS /usr/sbin REQUIRED)
find_program(GENCCODE genccode PATHS /usr/sbin REQUIRED)
file(GLOB all_data ${source}/data/in/icudt*l.dat)
string(REGEX MATCH "icudt[0-9]+" data ${all_data})
list(JOIN items "\n" items)
file(WRITE ${PROJECT_BINARY_DIR}/items.lst "${items}\n")
add_custom_command(
    OUTPUT ${data}_dat.c
    COMMAND ${ICUPKG} --extract items.lst --destdir . ${all_data}
    COMMAND ${ICUPKG} --type l --add items.lst --sourcedir . new ${data}l.dat
    COMMAND ${CMAKE_COMMAND} -E rename ${data}l.dat ${data}.dat # The file's name becomes the symbol's.
    COMMAND ${GENCCODE} ${data}.dat VERBATIM)

include_directories(${source}/common ${source}/i18n)
add_compile_definitions(U_STATIC_IMPLEMENTATION U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION)
file(GLOB common ${source}/common/*.cpp)
file(GLOB detector ${source}/i18n/cs[dmr]*.cpp)
add_library(icuuc STATIC ${common})
add_library(icuin STATIC ${detector} ${source}/i18n/inputext.cpp ${source}/i18n/ucln_in.cpp ${source}/i18n/ucsdet.cpp)
add_library(icudt STATIC ${data}_dat.c)
target_compile_options(icudt PRIVATE -include uchar.h)

install(TARGETS icuuc icuin icudt)
install(DIRECTORY ${source}/common/unicode ${source}/i18n/unicode TYPE INCLUDE)
# The headers themselves say that the libraries are static, so that their users needn't.
file(READ ${source}/common/unicode/uconfig.h settings)
file(WRITE ${PROJECT_BINARY_DIR}/uconfig.h "#define U_STATIC_IMPLEMENTATION 1\n${settings}")
install(CODE "file(COPY_FILE ${PROJECT_BINARY_DIR}/uconfig.h \${CMAKE_INSTALL_PREFIX}/include/unicode/uconfig.h)")
