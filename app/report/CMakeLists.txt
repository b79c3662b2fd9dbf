target_sources(hansift_app PRIVATE pieces.cpp)
