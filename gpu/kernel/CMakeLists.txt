# Device code is built by custom commands, as CMake's CUDA language wants a host compiler that nvcc supports, and MinGW
# is none.
find_program(HANSIFT_CLANG clang++ REQUIRED)
function(hansift_knows_cpp20 result nvcc) # Debian 12's own toolkit doesn't.
    execute_process(COMMAND ${nvcc} --help OUTPUT_VARIABLE help)
    if(NOT help MATCHES "c\\+\\+20")
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(HANSIFT_NVCC nvcc HINTS ENV CUDA_PATH /usr/local/cuda PATH_SUFFIXES bin VALIDATOR hansift_knows_cpp20)
set(HANSIFT_GPU_ARCHITECTURES 75 80 90 120 CACHE STRING "Machine code in the fatbin; other cards get the PTX")

set(source ${CMAKE_CURRENT_SOURCE_DIR}/kernels.cu)
set(inputs ${source} checks.h hot_counts.h intrinsics.h slice.h)
foreach(header choose text trie types utf8 walker)
    list(APPEND inputs ${PROJECT_SOURCE_DIR}/core/${header}.h)
endforeach()

foreach(bits 32 64)
    add_custom_command(
        OUTPUT kernels${bits}.ptx
        COMMAND ${HANSIFT_CLANG} -x cuda -std=c++20 -m${bits} --cuda-device-only -nocudainc -nocudalib --cuda-path=none
                --cuda-gpu-arch=sm_50 -Xclang -target-feature -Xclang +ptx60 -O3 -Wall -Werror -S
                -I${PROJECT_SOURCE_DIR} ${source} -o kernels${bits}.ptx
        DEPENDS ${inputs} VERBATIM)
endforeach()
add_custom_target(hansift_ptx ALL DEPENDS kernels32.ptx kernels64.ptx)

math(EXPR bits "${CMAKE_SIZEOF_VOID_P} * 8")
set(fatbin "")
if(HANSIFT_NVCC AND bits EQUAL 64)
    execute_process(COMMAND ${HANSIFT_NVCC} --list-gpu-code OUTPUT_VARIABLE known)
    foreach(architecture ${HANSIFT_GPU_ARCHITECTURES})
        if(known MATCHES "sm_${architecture}\n")
            list(APPEND targets -gencode=arch=compute_${architecture},code=sm_${architecture})
        endif()
    endforeach()
    set(fatbin kernels.fatbin)
    # Older drivers can't read a compressed one.
    add_custom_command(
        OUTPUT ${fatbin}
        COMMAND ${HANSIFT_NVCC} -std=c++20 -fatbin -Xfatbin=-compress=false ${targets} -I${PROJECT_SOURCE_DIR} ${source}
                -o ${fatbin}
        DEPENDS ${inputs} VERBATIM)
endif()

add_custom_command(
    OUTPUT device_code.cpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=device_code.cpp -DPTX=kernels${bits}.ptx -DFATBIN=${fatbin}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS embed.cmake kernels${bits}.ptx ${fatbin} VERBATIM)
add_library(hansift_device_code STATIC device_code.cpp)
add_dependencies(hansift_device_code hansift_ptx)
