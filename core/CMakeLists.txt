find_package(hwy REQUIRED)

add_library(hansift_core STATIC
    alphabet.cpp
    batch/batch.cpp
    batch/candidate_finder.cpp
    batch/longest_finder.cpp
    batch/vector_loops.cpp
    counters.cpp
    cpu_matcher.cpp
    key_tree.cpp
    large_buffer.cpp
    packing.cpp
    scanner.cpp
    table.cpp
    table_builder.cpp)
target_link_libraries(hansift_core PRIVATE hwy::hwy)
# Every x64 processor that runs Windows 10 has the scalar version at least; the rest are worth their build time.
target_compile_definitions(hansift_core PRIVATE HWY_DISABLED_TARGETS=HWY_SSSE3)
hansift_vectorize(hansift_core)
