# What only a build for Windows has: the programs' resources, and the 32-bit worker.

# hansift_describe(PROGRAM DESCRIPTION) gives it the icon, the version resource and the manifest.
function(hansift_describe target description)
    if(WIN32)
        set(folder ${PROJECT_SOURCE_DIR}/resources/windows)
        set(icon ${folder}/hansift.ico)
        set(manifest ${folder}/program.manifest)
        configure_file(${folder}/program.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${target}.rc)
        set_source_files_properties(${target}.rc PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    endif()
endfunction()

if(NOT WIN32)
    return()
endif()
enable_language(RC)

# A build has one compiler, so the 32-bit worker is a second build of this project, whose program lands beside the rest.
set(HANSIFT_WIN32_OPTIONS "" CACHE STRING "CMake's options for a 32-bit build, such as -A;Win32. Empty: no Win32 worker")
if(HANSIFT_WIN32_OPTIONS)
    include(ExternalProject)
    set(subfolder $<$<BOOL:${CMAKE_CONFIGURATION_TYPES}>:/$<CONFIG>>)
    set(HANSIFT_WIN32_WORKER ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}${subfolder}/hansift-gpu-win32.exe)
    ExternalProject_Add(hansift_win32
        SOURCE_DIR ${PROJECT_SOURCE_DIR}
        BINARY_DIR win32
        CMAKE_ARGS ${HANSIFT_WIN32_OPTIONS} -DCMAKE_BUILD_TYPE=$<CONFIG> -DHANSIFT_WERROR=${HANSIFT_WERROR}
                   -DBUILD_TESTING=${BUILD_TESTING}
        BUILD_ALWAYS ON
        INSTALL_COMMAND ${CMAKE_COMMAND} -E copy_if_different bin${subfolder}/hansift-gpu-win32.exe ${HANSIFT_WIN32_WORKER})
endif()
