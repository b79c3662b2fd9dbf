# FreeXL as a static library. Its own build is Autotools, and wants an iconv, which Debian does not have for MinGW.
cmake_minimum_required(VERSION 3.25)
project(FreeXL C)

file(WRITE ${PROJECT_BINARY_DIR}/config.h "#define VERSION \"1\"\n")
file(TOUCH ${PROJECT_BINARY_DIR}/localcharset.h)
add_library(freexl STATIC ${FREEXL_SOURCE_DIR}/src/freexl.c)
target_include_directories(freexl PRIVATE . ${PROJECT_BINARY_DIR} ${FREEXL_SOURCE_DIR}/headers)

install(TARGETS freexl)
install(FILES ${FREEXL_SOURCE_DIR}/headers/freexl.h TYPE INCLUDE)
