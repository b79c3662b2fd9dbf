cmake_minimum_required(VERSION 3.25)
project(HanSift VERSION 0.1.0 DESCRIPTION "Matches dictionaries against Chinese text" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include_directories(${PROJECT_SOURCE_DIR})

include(cmake/compiler.cmake)
include(CTest)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Test)

add_subdirectory(core)
add_subdirectory(gpu)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(ui)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
