target_sources(hansift_app PRIVATE word_list.cpp)
