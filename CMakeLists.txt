cmake_minimum_required(VERSION 3.25)
project(HanSift VERSION 0.3.0 DESCRIPTION "Matches dictionaries against Chinese text" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include_directories(${PROJECT_SOURCE_DIR})

include(cmake/compiler.cmake)
include(CTest)

find_package(Threads REQUIRED)
include(cmake/windows.cmake)

# Qt 6 has no 32-bit Windows version, so a 32-bit build makes only the GPU worker.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    add_subdirectory(gpu)
    if(BUILD_TESTING)
        add_subdirectory(tests/gpu/stand_in)
    endif()
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Test)

add_subdirectory(core)
add_subdirectory(gpu)
add_subdirectory(pdf)
add_subdirectory(app)
add_subdirectory(tools/dictionary)
add_subdirectory(ui)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(cmake/install.cmake)
