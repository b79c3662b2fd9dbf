target_sources(hansift_app PRIVATE dictionary_file.cpp word_list.cpp)
add_subdirectory(formats)

include(${PROJECT_SOURCE_DIR}/cmake/fold_data.cmake)
hansift_write_fold_data(${CMAKE_CURRENT_BINARY_DIR})
target_sources(hansift_app PRIVATE builtin.cpp character_rules.cpp lexicon.cpp)
target_include_directories(hansift_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
