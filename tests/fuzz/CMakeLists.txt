# The preset "fuzz" compiles the whole project with coverage, so these link the layers as any other program does.
foreach(fuzzer readers_fuzzer scanner_fuzzer)
    add_executable(${fuzzer} ${fuzzer}.cpp)
    target_link_libraries(${fuzzer} PRIVATE hansift_test_support)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
