# The folders of app/ are layers. Each is a library of all the sources below it.

# The headers that every layer includes are compiled once.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(hansift_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(hansift_precompiled PRIVATE Qt6::Core)
target_precompile_headers(hansift_precompiled PRIVATE <QCoreApplication> <QDir> <QLoggingCategory> <QStringList>
                          <algorithm> <functional> <future> <map> <memory> <ranges> <unordered_map> <variant> <vector>)

# hansift_layer(NAME [USES LAYER...] [LIBRARIES LIBRARY...]) makes hansift_NAME of the folder NAME. It may include the
# layers that it USES, and those that they use. Any other include fails the build, which linking alone would not do.
function(hansift_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    set(visible app/${name} core)
    foreach(used IN LISTS layer_USES)
        get_target_property(inherited hansift_${used} VISIBLE_FOLDERS)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    list(JOIN visible "|" pattern)
    set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${name}.checked DEPENDS ${sources} ${check} VERBATIM COMMENT "Checking the includes of ${name}"
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name} -DVISIBLE=${pattern} -P ${check}
        COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)

    list(FILTER sources EXCLUDE REGEX "/(main|mingw_workaround)\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_linux\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    add_library(hansift_${name} STATIC ${sources} ${name}.checked)
    set_target_properties(hansift_${name} PROPERTIES VISIBLE_FOLDERS "${visible}")
    list(TRANSFORM layer_USES PREPEND hansift_)
    target_link_libraries(hansift_${name} PUBLIC hansift_core Qt6::Core ${layer_USES} PRIVATE ${layer_LIBRARIES})
    target_precompile_headers(hansift_${name} REUSE_FROM hansift_precompiled)
endfunction()

# hansift_registry(LAYER HEADER TYPE FUNCTION MEMBER...) defines `std::span<const TYPE> FUNCTION()`, which HEADER
# declares. Each MEMBER is a function that some source of the layer defines as `TYPE registered::MEMBER()`.
function(hansift_registry layer header type function)
    list(JOIN ARGN "(), " members)
    file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[
#include "app/@layer@/@header@"
namespace hansift {
namespace registered { @type@ @members@(); }
std::span<const @type@> @function@() {
    using namespace registered;
    static const std::array all{@members@()};
    return all;
}
}
]])
    target_sources(hansift_${layer} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

# hansift_find_library(TARGET NAME HEADER) is for a library that has no CMake package.
function(hansift_find_library target name header)
    find_path(${target}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${target}_LIBRARY ${name} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${target}_LIBRARY}
                                               INTERFACE_INCLUDE_DIRECTORIES ${${target}_INCLUDE_DIR})
endfunction()
