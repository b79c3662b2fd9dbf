target_sources(hansift_app PRIVATE syllables.cpp)
