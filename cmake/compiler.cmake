# Every flag that belongs to one compiler is set here.
option(HANSIFT_WERROR "Treat warnings as errors" OFF)
set(HANSIFT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_COMPILE_WARNING_AS_ERROR ${HANSIFT_WERROR})
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN UNICODE _UNICODE)
endif()
if(HANSIFT_SANITIZE)
    add_compile_options(-fsanitize=${HANSIFT_SANITIZE} -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=${HANSIFT_SANITIZE})
endif()

# For a target whose plain loops are meant to become vector code.
function(hansift_vectorize target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
    endif()
    if(MINGW) # GCC doesn't align the Windows stack for AVX registers.
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
endfunction()
