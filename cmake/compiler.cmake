# Every flag that belongs to one compiler is set here.
option(HANSIFT_WERROR "Treat warnings as errors" OFF)
set(HANSIFT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_COMPILE_WARNING_AS_ERROR ${HANSIFT_WERROR})
if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8>")
else()
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN UNICODE _UNICODE)
endif()
if(MINGW) # The other kind of semaphore, on which std::stop_callback waits, can miss its call with GCC 12.
    add_compile_definitions(_GLIBCXX_USE_POSIX_SEMAPHORE=1)
endif()
if(MSVC)
    add_link_options(/MANIFEST:NO) # The programs' resources hold one.
endif()
# A 32-bit worker gets 4 GB of addresses instead of 2, and the tests' driver exports plain names, as NVIDIA's does.
if(MSVC AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    add_link_options(/LARGEADDRESSAWARE)
elseif(MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    add_link_options(LINKER:--large-address-aware,--kill-at)
endif()
if(HANSIFT_SANITIZE)
    add_compile_options(-fsanitize=${HANSIFT_SANITIZE} -fno-sanitize-recover=all -Og -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${HANSIFT_SANITIZE})
endif()

# For a program that needs no runtime library beside it: those of the two widths have the same names.
function(hansift_standalone target)
    set_target_properties(${target} PROPERTIES MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
    if(MINGW)
        target_link_options(${target} PRIVATE -static)
    endif()
endfunction()

# For a program with a plain main() that only speaks through pipes: Windows then starts no console for it.
function(hansift_without_console target)
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
    if(MSVC)
        target_link_options(${target} PRIVATE /ENTRY:mainCRTStartup)
    endif()
endfunction()

# For a target whose plain loops are meant to become vector code.
function(hansift_vectorize target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
    endif()
    if(MINGW) # GCC doesn't align the Windows stack for AVX registers.
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
endfunction()

# Sets the variable to the compiler's own DLLs, which go beside a Windows program.
function(hansift_runtime_libraries variable)
    if(MSVC)
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS_SKIP ON)
        include(InstallRequiredSystemLibraries)
        set(paths ${CMAKE_INSTALL_SYSTEM_RUNTIME_LIBS})
    else()
        foreach(name libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
            execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE path
                            OUTPUT_STRIP_TRAILING_WHITESPACE)
            file(REAL_PATH ${path} path)
            list(APPEND paths ${path})
        endforeach()
    endif()
    set(${variable} ${paths} PARENT_SCOPE)
endfunction()
