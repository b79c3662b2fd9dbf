find_package(ICU REQUIRED COMPONENTS uc)

add_library(hansift_test_packing STATIC packing.cpp)
target_link_libraries(hansift_test_packing PRIVATE hansift_test_support libzip::zip ZLIB::ZLIB ICU::uc
                      LibLZMA::LibLZMA ${ZSTD_LIBRARY})

foreach(test encoding extraction text_formats text_reader)
    hansift_add_test(${test} hansift_test_packing)
endforeach()
