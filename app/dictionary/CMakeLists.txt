target_sources(hansift_app PRIVATE dictionary_file.cpp word_list.cpp)
add_subdirectory(formats)
