if(TARGET hansift_recipe)
    add_executable(accuracy_bench accuracy_bench.cpp)
    target_link_libraries(accuracy_bench PRIVATE hansift_recipe)
    target_compile_definitions(accuracy_bench PRIVATE SOURCES_FOLDER="${PROJECT_BINARY_DIR}/tools/dictionary"
                                                      RECIPE_FOLDER="${PROJECT_SOURCE_DIR}/resources/dictionary")
    add_dependencies(accuracy_bench hansift_dictionary)
endif()

add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE hansift_test_user)

if(LINUX)
    add_subdirectory(speed)
endif()
