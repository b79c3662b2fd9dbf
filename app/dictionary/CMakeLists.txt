target_sources(hansift_app PRIVATE dictionary_file.cpp word_list.cpp)
add_subdirectory(formats)

include(${PROJECT_SOURCE_DIR}/cmake/fold_data.cmake)
hansift_write_fold_data(${CMAKE_CURRENT_BINARY_DIR})
target_sources(hansift_app PRIVATE builtin.cpp character_rules.cpp edited_text.cpp gap_search.cpp gaps.cpp lexicon.cpp)
set_source_files_properties(gap_search.cpp TARGET_DIRECTORY hansift_app PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>)

# Only its header is used, which a cross build can share as long as no other header of this system comes with it.
find_file(XXHASH_HEADER xxhash.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${XXHASH_HEADER} xxhash/xxhash.h COPYONLY)
target_include_directories(hansift_app SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/xxhash)
target_include_directories(hansift_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
