add_library(hansift_core INTERFACE)
