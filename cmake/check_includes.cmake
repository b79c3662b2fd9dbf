# Fails if a source below FOLDER includes a part of the project that the regular expression VISIBLE doesn't match.
file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include [\"<](\\.\\.|app|gpu|ui|tools|tests)/")
    list(FILTER includes EXCLUDE REGEX "[\"<](${VISIBLE})/")
    foreach(line IN LISTS includes)
        message(SEND_ERROR "${source}: ${line} reaches a layer that this one doesn't use. See app/CMakeLists.txt.")
    endforeach()
endforeach()
